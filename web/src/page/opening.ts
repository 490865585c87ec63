// What the arcade opens with: a published game, the address, or a file that the player brings.

import { packFragment, readAddress } from "../host/address.ts";
import type { Host } from "../host/host.ts";
import type { Bytes } from "../protocol.ts";
import { warn } from "./notices.ts";

/** No pack or replay is larger, and the file has to fit in memory several times. */
const LARGEST_FILE = 256 * 2 ** 20;
/** Every browser takes an address that holds this much. */
const LARGEST_IN_ADDRESS = 48_000;

export async function openFirst(host: Host): Promise<void> {
  document.body.classList.toggle("is-published", (await host.site).published !== null);
  addEventListener("hashchange", () => openAddress(host).catch(warn));
  await openAddress(host).catch(warn);
  keepAddressTrue(host);
}

/** So that a reload brings back a guest with its edits, or a match, and not a run that the player has left. */
function keepAddressTrue(host: Host): void {
  const setFragment = (fragment: string) =>
    history.replaceState(null, "", location.pathname + location.search + fragment);
  host.on("news", (news) => {
    if (news.type !== "guest" || !location.hash.startsWith("#pack=")) return;
    const fits = news.pack && news.pack.length <= LARGEST_IN_ADDRESS;
    setFragment(news.pack && fits ? packFragment(news.pack) : "");
  });
  let [hadRun, wasOnline] = [false, false];
  host.on("status", ({ playing, error, isOnline }) => {
    if (wasOnline && !isOnline && location.hash.startsWith("#join=")) setFragment("");
    wasOnline = isOnline;
    if (hadRun && !playing?.hasRun && !error && location.hash.startsWith("#game=")) setFragment("");
    hadRun = playing?.hasRun ?? false;
  });
}

async function openAddress(host: Host): Promise<void> {
  const address = readAddress(location.hash);
  if (!address) return;
  if ("invite" in address) await host.ask("join", address);
  // A site that publishes one game shows no other.
  else if ((await host.site).published) return;
  else if ("run" in address) await host.start(address.run);
  else await host.tryPack(address.pack);
}

export async function bytesOf(file: File): Promise<Bytes> {
  if (file.size > LARGEST_FILE)
    throw new Error(`The file ${file.name} is too large for the arcade.`);
  return new Uint8Array(await file.arrayBuffer());
}

/** A pack, a mod, a replay, or a file that one of the games takes, such as a set of levels. */
export async function openFile(host: Host, file: File): Promise<void> {
  await host.ask("openFile", { name: file.name, input: await bytesOf(file) });
}

/** The editor takes what is dropped on it for itself. */
export function watchDrops(host: Host, canvas: HTMLElement, editor: HTMLElement): void {
  const isOurs = (event: DragEvent) => !event.composedPath().includes(editor);
  const hasFiles = (event: DragEvent) => event.dataTransfer?.types.includes("Files");
  const showTarget = (isShown: boolean) => document.body.classList.toggle("is-target", isShown);
  addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    // Or the browser would leave the page to show the file.
    event.preventDefault();
    showTarget(isOurs(event));
  });
  addEventListener("dragleave", () => showTarget(false));
  addEventListener("drop", (event) => {
    showTarget(false);
    if (!hasFiles(event)) return;
    event.preventDefault();
    const file = event.dataTransfer?.files[0];
    if (!file || !isOurs(event)) return;
    canvas.focus();
    openFile(host, file).catch(warn);
  });
}
