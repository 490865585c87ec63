// The keyboard is the game's only while the canvas has the focus.

import type { Host } from "../host/host.ts";
import { keyName } from "./key-names.ts";

/** Ctrl is a key of Tetris, so these stay the game's while it is held. Ctrl+R and the rest don't. */
const GAMES_WITH_CTRL = /^(Arrow|Control|Shift|Space|Key[ZXCA]$)/;

export function watchKeyboard(host: Host, canvas: HTMLElement): void {
  const held = new Set<string>();
  const send = (code: string, strength: number) =>
    host.send({ type: "control", name: keyName(code), pad: 0, strength });

  canvas.addEventListener("keydown", (event) => {
    if (isBrowsers(event, host.status?.playing?.hasRun ?? false)) return;
    // Tab still leads to the page's buttons, for those who have no mouse.
    if (event.code !== "Tab") event.preventDefault();
    if (event.repeat) return;
    held.add(event.code);
    send(event.code, 1);
  });
  canvas.addEventListener("keyup", (event) => {
    if (held.delete(event.code)) send(event.code, 0);
    // On a Mac, keys that go up while Command is down are never reported.
    if (event.key === "Meta") {
      for (const code of held) send(code, 0);
      held.clear();
    }
  });

  const tellFocus = () => {
    const isGained = document.activeElement === canvas && document.hasFocus() && !document.hidden;
    host.send({ type: "focus", isGained });
    document.body.classList.toggle("is-away", !isGained);
  };
  canvas.addEventListener("focus", tellFocus);
  canvas.addEventListener("blur", tellFocus);
  host.on("opened", tellFocus);
  // A hidden tab gets no frames, and may be closed without another word.
  const leave = () => {
    host.send({ type: "focus", isGained: false });
    host.settle().catch(() => {});
  };
  document.addEventListener("visibilitychange", () => (document.hidden ? leave() : tellFocus()));
  addEventListener("beforeunload", leave);
}

function isBrowsers(event: KeyboardEvent, hasRun: boolean): boolean {
  // F5 restarts a run. With none, it reloads the page as usual.
  if (event.code === "F5" && !hasRun) return true;
  if (event.metaKey) return true;
  if (event.altKey) return !event.code.startsWith("Alt");
  if (event.ctrlKey && event.shiftKey && event.code === "KeyC") return true;
  return event.ctrlKey && !GAMES_WITH_CTRL.test(event.code);
}
