// The editor and Share. Each is fetched when it is first wanted, so that neither delays the game.

import type { Editor } from "../editor/editor.ts";
import type { PackFile, Workshop } from "../workshop.ts";
import { element } from "./elements.ts";

export class Panels {
  readonly #workshop: Workshop;
  readonly #panel = element("editor");
  #editor: Editor | undefined;

  constructor(workshop: Workshop) {
    this.#workshop = workshop;
    // On a phone the editor has taken the place of the touch controls, which playing needs back.
    element("picture").addEventListener("focus", () => {
      const isPadHidden = element("pad-left").offsetParent === null;
      if (document.body.classList.contains("has-pad") && isPadHidden) this.#setOpen(false);
    });
  }

  async toggleEditor(): Promise<void> {
    if (this.#panel.hidden) {
      await this.openEditor();
    } else {
      this.#setOpen(false);
      this.#workshop.focusGame();
    }
  }

  async openEditor(): Promise<Editor> {
    const { openEditor } = await import("../editor/index.ts");
    this.#setOpen(true);
    this.#panel.focus();
    this.#editor ??= openEditor(this.#panel, this.#workshop);
    return this.#editor;
  }

  async share(pack?: PackFile): Promise<void> {
    const { openShare } = await import("../share/index.ts");
    await openShare(this.#workshop, pack);
  }

  #setOpen(isOpen: boolean): void {
    this.#panel.hidden = !isOpen;
    element("change").ariaExpanded = String(isOpen);
  }
}
