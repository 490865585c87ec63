// Decides how long an edit waits before the game gets it. A tuned number should answer at once, but
// code is wrong for most of the time that it is being typed, and an error at every key is no help.

import { LONGEST_SCRIPT, Script } from "./lua/script";

export const WAIT_MS = { tweak: 200, code: 1200, unfinished: 5000 };

/** The code without its comments and the values of its numbers. */
function shapeOf(script: Script): string {
  // "0" and "1." are most often on their way to "0.3" and "1.5", so they don't count as numbers yet.
  const isSettled = (text: string) => /[1-9]/.test(text) && !text.endsWith(".");
  return script.code
    .map(({ kind, text }) => (kind === "number" && isSettled(text) ? "1" : text))
    .join(" ");
}

/** `sent` is what the game has now. */
export function waitBeforeSending(sent: string, text: string, cursor: number): number {
  if (Math.max(sent.length, text.length) > LONGEST_SCRIPT) return WAIT_MS.code;
  const script = new Script(text);
  if (shapeOf(script) === shapeOf(new Script(sent))) return WAIT_MS.tweak;

  const line = new Script(
    text.slice(text.lastIndexOf("\n", cursor - 1) + 1, cursor) + /.*/.exec(text.slice(cursor)),
  );
  const trailsOff = /^(?:[=.:+\-*/<>]|[=~<>]=|\.\.|and|or|not|local)$/.test(
    line.text(line.code.length - 1),
  );
  const isOnlyAName =
    line.names(0, [".", ":"]).end === line.code.length && /[.:]/.test(line.text(1));
  return script.unclosed.length > 0 || trailsOff || isOnlyAName ? WAIT_MS.unfinished : WAIT_MS.code;
}
