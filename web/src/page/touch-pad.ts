// The buttons for a touch screen. The host says which there are, and they stand beside the picture.

import type { Host } from "../host/host.ts";
import type { PadButton } from "../protocol.ts";
import { element } from "./elements.ts";
import { hasKeyboard } from "./keyboard.ts";

export class TouchPad {
  readonly #host: Host;
  #buttons = new Map<Element, PadButton>();
  #described = "";
  /** What each finger on the pad holds. It may slide from one button to another. */
  readonly #fingers = new Map<number, PadButton | undefined>();

  constructor(host: Host, canvas: HTMLElement) {
    this.#host = host;
    const show = () => document.body.classList.add("has-pad");
    if (matchMedia("(pointer: coarse)").matches) show();
    // Not as the finger comes down, or the picture would move from under it.
    canvas.addEventListener("touchend", show);
    host.on("status", ({ buttons, wantsPad }) => {
      if (wantsPad) show();
      this.#lay(buttons);
    });

    for (const side of [element("pad-left"), element("pad-right")]) {
      side.addEventListener("pointerdown", (event) => {
        event.preventDefault();
        if (!hasKeyboard()) canvas.focus();
        side.setPointerCapture(event.pointerId);
        this.#hold(event.pointerId, this.#buttonAt(event));
      });
      side.addEventListener("pointermove", (event) => this.#slide(event));
      side.addEventListener("lostpointercapture", (event) => {
        this.#hold(event.pointerId, undefined);
        this.#fingers.delete(event.pointerId);
      });
      side.addEventListener("contextmenu", (event) => event.preventDefault());
    }
  }

  #lay(buttons: PadButton[]): void {
    if (JSON.stringify(buttons) === this.#described) return;
    this.#described = JSON.stringify(buttons);
    // A finger that is down must not press whatever the next screen puts beneath it. One that holds a
    // key keeps it, since rewinding lasts only for as long as its key is held.
    for (const [finger, held] of this.#fingers) {
      if (held && "control" in held) continue;
      this.#hold(finger, undefined);
      this.#fingers.delete(finger);
    }
    for (const old of this.#buttons.keys()) old.remove();
    this.#buttons = new Map(buttons.map((button) => [place(button), button]));
  }

  #slide(event: PointerEvent): void {
    if (!this.#fingers.has(event.pointerId)) return;
    const [held, beneath] = [this.#fingers.get(event.pointerId), this.#buttonAt(event)];
    // Only the game's own buttons are slid between.
    if ([held, beneath].some((button) => button && !("action" in button))) return;
    this.#hold(event.pointerId, beneath);
  }

  #buttonAt({ clientX, clientY }: PointerEvent): PadButton | undefined {
    const beneath = document.elementFromPoint(clientX, clientY);
    return beneath ? this.#buttons.get(beneath) : undefined;
  }

  #hold(finger: number, button: PadButton | undefined): void {
    const before = new Set(this.#fingers.values());
    this.#fingers.set(finger, button);
    const after = new Set(this.#fingers.values());
    for (const old of before) if (old && !after.has(old)) this.#send(old, false);
    if (button && !before.has(button)) this.#send(button, true);
    for (const [shown, its] of this.#buttons) shown.classList.toggle("is-held", after.has(its));
  }

  #send(button: PadButton, isDown: boolean): void {
    if ("action" in button) this.#host.send({ type: "action", index: button.action, isDown });
    else if ("control" in button)
      this.#host.send({ type: "control", name: button.control, pad: 0, strength: +isDown });
    else if (isDown) this.#host.ask("press", { action: button.command }).catch(() => {});
  }
}

function place(button: PadButton): HTMLElement {
  const shown = document.createElement("div");
  shown.className = "pad-button";
  shown.role = "button";
  shown.ariaLabel = button.label;
  if (button.arrow) {
    const [x, y] = button.arrow;
    shown.style.gridArea = `${2 + y} / ${2 + x}`;
    shown.style.setProperty("--turn", `${Math.atan2(y, x)}rad`);
    element("pad-cross").append(shown);
  } else {
    shown.textContent = button.label;
    element(button.isSmall ? "pad-small" : "pad-actions").append(shown);
  }
  return shown;
}
