// The sheet that slides over the code, with the game's files and the buttons that make new things.

import type { GameFile } from "../workshop";
import { button, element, shorten } from "./dom";
import { FileList } from "./file-list";
import { title } from "./lettering";
import { ACCEPTED_FILES } from "./media";

export interface DrawerActions {
  open(path: string): void;
  newMod(): void;
  newGame(): void;
  newFile(): void;
  addFiles(files: File[]): void;
}

export class Drawer {
  readonly toggle = button(title("Files"), () => this.setOpen(this.toggle.ariaExpanded !== "true"));
  readonly element = element("div", { className: "drawer" });

  private readonly heading = element("h2");
  private readonly list: FileList;
  private files: GameFile[] = [];

  constructor(actions: DrawerActions) {
    this.list = new FileList(actions.open);
    // A phone has nothing to drag a file with.
    const picker = element("input", {
      type: "file",
      accept: ACCEPTED_FILES,
      multiple: true,
      hidden: true,
    });
    picker.addEventListener("change", () => {
      actions.addFiles([...(picker.files ?? [])]);
      picker.value = "";
    });
    const makers = element(
      "div",
      { className: "makers" },
      button("New mod", actions.newMod, "main"),
      button("New game", actions.newGame),
      button("New file", actions.newFile),
      button("Add picture or sound", () => picker.click()),
    );
    this.element.append(this.heading, makers, picker, this.list.element);
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      this.close();
      this.toggle.focus();
    });
    this.close();
  }

  setTitle(game: string): void {
    this.heading.replaceChildren(title(shorten(game, 24)));
  }

  setFiles(files: GameFile[]): void {
    this.files = files;
    if (!this.element.hidden) this.list.show(files);
  }

  close(): void {
    this.setOpen(false);
  }

  private setOpen(isOpen: boolean): void {
    this.element.hidden = !isOpen;
    this.toggle.ariaExpanded = String(isOpen);
    if (isOpen) this.list.show(this.files);
  }
}
