// Doing what the shell asks of the page.

import type { Host } from "../host/host.ts";
import type { HostWorkshop } from "../host/workshop.ts";
import type { Errand } from "../protocol.ts";
import { warn } from "./notices.ts";
import type { Panels } from "./panels.ts";

export function runErrands(host: Host, workshop: HostWorkshop, panels: Panels): void {
  host.on("frame", ({ errands }) => {
    for (const errand of errands) run(errand, workshop, panels).catch(warn);
  });
}

async function run(errand: Errand, workshop: HostWorkshop, panels: Panels): Promise<void> {
  switch (errand.type) {
    case "edit":
      return (await panels.openEditor()).show(errand.path, errand.line);
    case "share":
      return panels.share({ name: errand.name, bytes: new Uint8Array(errand.pack) });
    case "listFiles":
      return workshop.announceFiles();
    case "copy":
      return copy(errand.text);
  }
}

async function copy(text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // The player may have refused it, and a page that isn't served over HTTPS has no clipboard.
    prompt("The browser won't copy this for you. Copy it from here:", text);
  }
}
