import type { Bytes } from "../protocol.ts";
import { say } from "./notices.ts";

/** Long enough for a player who is asked where to put the file. */
const KEEP_MS = 120_000;

export function download(name: string, bytes: Bytes): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_MS);
  say(`Downloading ${name}`);
}
