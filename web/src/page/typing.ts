// Typed and pasted text. While the host wants text, an empty field has the keyboard in the picture's
// stead: only a field brings up a phone's keyboard, and takes dead keys and input methods.

import type { Host } from "../host/host.ts";
import { element } from "./elements.ts";
import { hasKeyboard } from "./keyboard.ts";

export function watchTyping(host: Host, canvas: HTMLElement): void {
  const field = element<HTMLInputElement>("typing");
  /** The word that an input method is still making, as far as the host has heard it. */
  let composed: string[] = [];

  const takeOver = () => {
    if (host.status?.isTyping && document.activeElement === canvas) field.focus();
  };
  canvas.addEventListener("focus", takeOver);
  host.on("status", ({ isTyping }) => {
    if (!isTyping && document.activeElement === field) canvas.focus();
    field.hidden = !isTyping;
    takeOver();
  });

  const passOn = (isComposing: boolean) => {
    const letters = [...field.value];
    let same = 0;
    while (same < composed.length && composed[same] === letters[same]) same++;
    for (const _ of composed.slice(same)) {
      for (const strength of [1, 0])
        host.send({ type: "control", name: "Backspace", pad: 0, strength });
    }
    if (same < letters.length) host.send({ type: "typed", text: letters.slice(same).join("") });
    composed = isComposing ? letters : [];
    if (!isComposing) field.value = "";
  };
  field.addEventListener("input", (event) => passOn((event as InputEvent).isComposing));
  field.addEventListener("compositionend", () => passOn(false));

  document.addEventListener("paste", (event) => {
    if (!hasKeyboard()) return;
    event.preventDefault();
    host.send({ type: "pasted", text: event.clipboardData?.getData("text") ?? "" });
  });
}

/** For a player who has no Ctrl+V. */
export async function pasteFromMenu(host: Host): Promise<void> {
  let text: string | null;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    // The player may have refused it, and a page that isn't served over HTTPS has no clipboard.
    text = prompt("The browser won't hand over the clipboard. Paste it here:");
  }
  if (text) host.send({ type: "pasted", text });
}
