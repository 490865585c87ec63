// Telling the host what is printed on the keys, for its labels.

import type { Host } from "../host/host.ts";
import { keyName } from "./key-names.ts";

interface Keyboard {
  getLayoutMap(): Promise<Map<string, string>>;
}

const US_KEYS = "`1234567890-=qwertyuiop[]\\asdfghjkl;'<zxcvbnm,./";

/** Chromium says what the layout is. In other browsers each key is learnt as it is pressed. */
export function watchLayout(host: Host): void {
  const characters = Object.fromEntries([...US_KEYS].map((key) => [key.toUpperCase(), key]));
  const tell = () => host.send({ type: "layout", characters: { ...characters } });
  const learn = (code: string, character: string) => {
    const name = keyName(code);
    const isNew = name in characters && character.length === 1 && characters[name] !== character;
    if (isNew) characters[name] = character;
    return isNew;
  };
  const askBrowser = async () => {
    const keyboard = (navigator as { keyboard?: Keyboard }).keyboard;
    // It refuses inside another site's frame.
    const layout = await keyboard?.getLayoutMap().catch(() => null);
    for (const [code, character] of layout ?? []) learn(code, character);
    tell();
  };

  host.on("opened", askBrowser);
  addEventListener("focus", askBrowser);
  addEventListener("keydown", (event) => {
    const modifiers = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock"];
    const isPlain = !modifiers.some((modifier) => event.getModifierState(modifier));
    if (isPlain && learn(event.code, event.key)) tell();
  });
}
