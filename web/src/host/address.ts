// What an address's fragment asks for. Links are passed around for ever, so a form is never changed:
// a new one gets a new version. docs/browser.md describes them.

import type { Bytes, WantedRun } from "../protocol.ts";

const PACK_VERSION = "1";
const CUT_OFF =
  "This link is cut off: part of it was lost on the way. Ask for the whole link, or for the pack as a file.";
const DAMAGED = "This link is damaged. Ask for it again, or for the pack as a file.";
const NEWER = "This link was made by a newer arcade than this one.";

export type Address = { run: WantedRun } | { pack: Bytes } | { invite: string } | null;

/** Throws an error for the player to read if the link is not whole. */
export function readAddress(fragment: string): Address {
  const fields = new URLSearchParams(fragment.replace(/^#/, ""));
  const [invite, pack, game] = [fields.get("join"), fields.get("pack"), fields.get("game")];
  if (invite !== null) return { invite };
  if (pack !== null) return { pack: decodePack(pack) };
  if (!game) return null;
  const [mode, seed] = [fields.get("mode") || undefined, fields.get("seed") || undefined];
  return { run: { game, mode, seed, mods: fields.getAll("mod") } };
}

export function runFragment({ game, mode, mods = [] }: WantedRun): string {
  const fields = new URLSearchParams({ game });
  if (mode && mode !== "standard") fields.set("mode", mode);
  for (const mod of mods) fields.append("mod", mod);
  return `#${fields}`;
}

/** The version, the pack's length in bytes, and the pack in base64url, with dots between. */
export function packFragment(pack: Bytes): string {
  const base64 = btoa(Array.from(pack, (byte) => String.fromCharCode(byte)).join(""));
  const data = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `#pack=${PACK_VERSION}.${pack.length}.${data}`;
}

function decodePack(text: string): Bytes {
  const [version = "", length, rest] = text.split(".");
  if (version !== PACK_VERSION && version !== "") {
    throw new Error(/^\d+$/.test(version) ? NEWER : DAMAGED);
  }
  if (!length || rest === undefined) throw new Error(CUT_OFF);
  const characters = Math.ceil((Number(length) * 4) / 3);
  // Whatever follows is ignored, such as the bracket after a link in a sentence.
  const data = rest.slice(0, characters);
  if (data.length < characters) throw new Error(CUT_OFF);
  if (!/^[\w-]+$/.test(data)) throw new Error(DAMAGED);
  const binary = atob(data.replaceAll("-", "+").replaceAll("_", "/"));
  return Uint8Array.from(binary, (character) => character.charCodeAt(0));
}
