// The list of a game's files, by folder, with the changed ones first.

import type { GameFile } from "../workshop";
import { element, shorten } from "./dom";

/** A stranger's game may have any number of files. The search reaches the rest. */
const MOST_ROWS = 400;
/** The folders that someone new is likely to want. The others start closed. */
const OPEN_FOLDERS = ["", "mods", "modes"];

function folderOf(path: string): string {
  return path.slice(0, Math.max(path.indexOf("/"), 0));
}

function rank(folder: string): number {
  if (OPEN_FOLDERS.includes(folder)) return OPEN_FOLDERS.indexOf(folder);
  return OPEN_FOLDERS.length + (folder === "lib" || folder === "tests" ? 1 : 0);
}

/** A button for a file, which says whether it is new or changed. */
export function fileButton(file: GameFile, label: string, onclick: () => void): HTMLButtonElement {
  const made = element(
    "button",
    { type: "button", className: "file", title: file.path, onclick },
    element("span", {}, shorten(label, 80)),
  );
  if (file.isChanged) made.append(" ", element("small", {}, file.isShipped ? "changed" : "new"));
  return made;
}

export class FileList {
  private files: GameFile[] = [];
  private readonly choose: (path: string) => void;
  private readonly search = element("input", {
    type: "search",
    placeholder: "Find a file",
    ariaLabel: "Find a file",
    autocapitalize: "off",
    oninput: () => this.draw(),
  });
  private readonly groups = element("div");
  readonly element = element(
    "nav",
    { className: "file-list", ariaLabel: "Files" },
    this.search,
    this.groups,
  );

  constructor(choose: (path: string) => void) {
    this.choose = choose;
    this.search.addEventListener("keydown", (event) => {
      if (event.key !== "Enter") return;
      event.preventDefault();
      this.groups.querySelector("button")?.click();
    });
  }

  show(files: GameFile[]): void {
    this.files = files;
    this.search.value = "";
    this.draw();
  }

  private draw(): void {
    const wanted = this.search.value.toLowerCase();
    const found = this.files.filter(({ path }) => path.toLowerCase().includes(wanted));
    const listed = found.slice(0, MOST_ROWS);
    const changed = listed.filter((file) => file.isChanged);
    const folders = [...new Set(listed.map(({ path }) => folderOf(path)))].sort(
      (a, b) => rank(a) - rank(b),
    );

    this.groups.replaceChildren();
    // In a game of the player's own every file is new, and listing them twice would say nothing.
    if (
      !wanted &&
      changed.length > 0 &&
      listed.some((file) => file.path === "main.lua" && file.isShipped)
    ) {
      this.addGroup("Your changes", changed, "", true);
    }
    for (const folder of folders) {
      const files = listed.filter(({ path }) => folderOf(path) === folder);
      this.addGroup(
        folder || "The game",
        files,
        `${folder}/`,
        wanted !== "" || OPEN_FOLDERS.includes(folder),
      );
    }
    if (found.length === 0) this.groups.append(element("p", {}, "No file has that in its name."));
    if (found.length > listed.length) {
      this.groups.append(
        element("p", {}, `Search to see the other ${found.length - listed.length}.`),
      );
    }
  }

  private addGroup(heading: string, files: GameFile[], prefix: string, open: boolean): void {
    const buttons = files.map((file) => {
      const label = file.path.startsWith(prefix) ? file.path.slice(prefix.length) : file.path;
      return fileButton(file, label, () => this.choose(file.path));
    });
    this.groups.append(
      element(
        "details",
        { open },
        element("summary", {}, shorten(heading, 80)),
        element("div", {}, ...buttons),
      ),
    );
  }
}
