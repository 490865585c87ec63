// A strip of words across the editor, with a heading in the title font and room for buttons.

import { button, element, shorten } from "./dom";
import { title } from "./lettering";

const LONGEST_MESSAGE = 1000;

export class Banner {
  readonly element: HTMLElement;

  constructor(className: string, role: "status" | "alert") {
    this.element = element("div", { className: `banner ${className}`, role });
  }

  show(heading: string, message: string, ...buttons: HTMLElement[]): void {
    const words = element(
      "div",
      { className: "words" },
      element("h3", {}, title(heading)),
      element("p", {}, shorten(message, LONGEST_MESSAGE)),
    );
    this.element.replaceChildren(words, ...buttons);
  }

  /** Shows words that stay until the player has read them. */
  say(heading: string, message: string, onRead?: () => void): void {
    const read = () => {
      this.hide();
      onRead?.();
    };
    this.show(heading, message, button("OK", read, "quiet"));
  }

  hide(): void {
    this.element.replaceChildren();
  }
}
