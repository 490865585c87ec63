// The buttons above the picture.

import type { Host } from "../host/host.ts";
import type { HostWorkshop } from "../host/workshop.ts";
import { download } from "./downloads.ts";
import { element } from "./elements.ts";
import { say, warn } from "./notices.ts";
import { bytesOf, openFile } from "./opening.ts";
import type { Panels } from "./panels.ts";
import { pasteFromMenu } from "./typing.ts";

const IMPORT_QUESTION =
  "Importing replaces the scores, saves and settings in this browser with those in the file. Go on?";

export function connectToolbar(host: Host, workshop: HostWorkshop, panels: Panels): void {
  const on = (id: string, act: () => unknown) =>
    element(id).addEventListener("click", async () => {
      element("more").hidePopover();
      try {
        await act();
      } catch (error) {
        warn(error);
      }
    });
  /** For a button after which the player goes on playing. */
  const inPassing = (id: string, act: () => unknown) =>
    on(id, () => {
      workshop.focusGame();
      return act();
    });

  on("change", () => panels.toggleEditor());
  on("share", () => panels.share());
  inPassing("fullscreen", toggleFullscreen);
  for (const action of ["screenshot", "clip", "mute"] as const) {
    inPassing(action, () => host.ask("press", { action }));
  }
  inPassing("paste", () => pasteFromMenu(host));
  inPassing("open", () => chooseFile("open-file", (file) => openFile(host, file)));
  inPassing("export", async () => download("arcade-saves.zip", await host.ask("export", {})));
  inPassing("import", () => chooseFile("import-file", (file) => importSaves(host, workshop, file)));

  // A click that takes the focus would pause the game.
  for (const id of ["toolbar", "notices"]) {
    element(id).addEventListener("mousedown", (event) => event.preventDefault());
  }
  element("fullscreen").hidden = !document.fullscreenEnabled;
  obeyFullscreenKey(host);
}

function chooseFile(id: string, use: (file: File) => Promise<void>): void {
  const input = element<HTMLInputElement>(id);
  input.value = "";
  input.onchange = () => input.files?.[0] && use(input.files[0]).catch(warn);
  input.click();
}

async function importSaves(host: Host, workshop: HostWorkshop, file: File): Promise<void> {
  if (!confirm(IMPORT_QUESTION)) return;
  await host.import(await bytesOf(file));
  workshop.announceFiles();
  say(`Imported ${file.name}`);
}

async function toggleFullscreen(): Promise<void> {
  if (document.fullscreenElement) await document.exitFullscreen();
  else await document.documentElement.requestFullscreen();
}

/** The browser leaves fullscreen without telling the host, so only the host's flips count. */
function obeyFullscreenKey(host: Host): void {
  let wasFullscreen: boolean | null = null;
  host.on("opened", () => {
    wasFullscreen = null;
  });
  host.on("status", ({ isFullscreen }) => {
    // The browser refuses where no key or click came just before, as with a pad's button.
    if (wasFullscreen === !isFullscreen) toggleFullscreen().catch(() => {});
    wasFullscreen = isFullscreen;
  });
}
