// The keyboard is the game's only while the picture has the focus, or the field for its text does.

import type { Host } from "../host/host.ts";
import { element } from "./elements.ts";
import { keyName } from "./key-names.ts";

/** Ctrl is a key of Tetris, so these stay the game's while it is held. Ctrl+R and the rest don't. */
const GAMES_WITH_CTRL = /^(Arrow|Control|Shift|Space|Key[ZXCAY]$)/;

const [canvas, field] = [element("picture"), element("typing")];
const isGames = (target: EventTarget | null) => target === canvas || target === field;

export function hasKeyboard(): boolean {
  return isGames(document.activeElement);
}

export function watchKeyboard(host: Host): void {
  const held = new Set<string>();
  const send = (code: string, strength: number) =>
    host.send({ type: "control", name: keyName(code), pad: 0, strength });

  addEventListener("keydown", (event) => {
    if (!isGames(event.target) || isBrowsers(event, host.status?.playing?.hasRun ?? false)) return;
    const isText = event.target === field && ([...event.key].length === 1 || event.key === "Dead");
    if (!isText) event.preventDefault();
    if (event.repeat) return;
    held.add(codeOf(event));
    send(codeOf(event), 1);
  });
  addEventListener("keyup", (event) => {
    if (held.delete(codeOf(event))) send(codeOf(event), 0);
    // On a Mac, keys that go up while Command is down are never reported.
    if (event.key === "Meta") {
      for (const code of held) send(code, 0);
      held.clear();
    }
  });

  const tellFocus = () => {
    const isGained = hasKeyboard() && document.hasFocus() && !document.hidden;
    host.send({ type: "focus", isGained });
    document.body.classList.toggle("is-away", !isGained);
  };
  for (const holder of [canvas, field]) {
    holder.addEventListener("focus", tellFocus);
    holder.addEventListener("blur", (event) => isGames(event.relatedTarget) || tellFocus());
  }
  host.on("opened", tellFocus);
  // A hidden tab gets no frames, and may be closed without another word.
  const leave = () => {
    host.send({ type: "focus", isGained: false });
    host.settle().catch(() => {});
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : tellFocus()));
  addEventListener("beforeunload", leave);
}

/** A phone's Enter and Backspace have no position, only a name. */
function codeOf({ code, key }: KeyboardEvent): string {
  return code || key;
}

function isBrowsers(event: KeyboardEvent, hasRun: boolean): boolean {
  if (event.isComposing || event.key === "Process" || event.key === "Unidentified") return true;
  // F5 restarts a run. With none, it reloads the page as usual.
  if (event.code === "F5" && !hasRun) return true;
  // The first leads to the page's buttons, for those who have no mouse, and the second pastes.
  if (event.shiftKey && (event.code === "Tab" || event.code === "Insert")) return true;
  if (event.metaKey) return true;
  if (event.altKey) return !event.code.startsWith("Alt");
  if (event.ctrlKey && event.shiftKey && event.code === "KeyC") return true;
  return event.ctrlKey && !GAMES_WITH_CTRL.test(event.code);
}
