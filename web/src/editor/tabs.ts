// The row of recently opened files.

import type { GameFile } from "../workshop";
import { element } from "./dom";
import { fileButton } from "./file-list";

export class Tabs {
  readonly element = element("nav", { className: "tabs", ariaLabel: "Open files" });
  private readonly choose: (path: string) => void;
  private shown = "";

  constructor(choose: (path: string) => void) {
    this.choose = choose;
  }

  show(files: GameFile[], current: string): void {
    // Pressing a tab saves the open file. Were the tabs redrawn for that, the press would be lost.
    const wanted = JSON.stringify([files, current]);
    if (wanted === this.shown) return;
    this.shown = wanted;

    const hadFocus = this.element.contains(document.activeElement);
    this.element.replaceChildren();
    for (const file of files) {
      const label = file.path.split("/").slice(-2).join("/");
      const tab = fileButton(file, label, () => this.choose(file.path));
      this.element.append(tab);
      if (file.path !== current) continue;
      tab.ariaCurrent = "page";
      this.element.scrollLeft = tab.offsetLeft - this.element.offsetLeft;
      if (hadFocus) tab.focus();
    }
  }
}
