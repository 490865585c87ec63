// Decides how long an edit waits before the game gets it. An edit that looks finished should answer at
// once, but code is wrong for most of the time that it is being typed, and an error at every key is no help.

import { LONGEST_SCRIPT, Script } from "./lua/script";

export const WAIT_MS = { finished: 50, midWord: 1200, unfinished: 5000 };

/** What a line can't end with. */
const TRAILS_OFF = /^(?:[=.:+\-*/%^<>#]|[=~<>]=|\.\.|and|or|not|local|for|while|in)$/;
/** What a statement often does end with. */
const ENDS_WELL = /(?:[)}\]"',]|\b(?:end|true|false|nil))$/;

/** "0" and "1." are most often on their way to "0.3" and "1.5". */
function isWholeNumber(text: string): boolean {
  return /^\.?\d/.test(text) && /[1-9]/.test(text) && !text.endsWith(".");
}

/** The code without its comments and the values of its numbers. */
function shapeOf(script: Script): string {
  return script.code.map(({ text }) => (isWholeNumber(text) ? "1" : text)).join(" ");
}

/** `sent` is what the game has now. */
export function waitBeforeSending(sent: string, text: string, cursor: number): number {
  if (Math.max(sent.length, text.length) > LONGEST_SCRIPT) return WAIT_MS.midWord;
  const script = new Script(text);
  if (shapeOf(script) === shapeOf(new Script(sent))) return WAIT_MS.finished;

  const before = text.slice(0, cursor).split("\n").at(-1) ?? "";
  const after = /.*/.exec(text.slice(cursor))?.[0] ?? "";
  const line = new Script(before + after);
  const last = line.text(line.code.length - 1);
  const endsWell = last === "" || ENDS_WELL.test(last) || isWholeNumber(last);
  const isOnlyAName = line.names(0, [".", ":"]).end === line.code.length && !endsWell;
  if (script.unclosed.length > 0 || TRAILS_OFF.test(last) || isOnlyAName) return WAIT_MS.unfinished;

  // The editor closes brackets and quotes by itself, so a line looks whole while the cursor is still in them.
  const isAtAnEnd = before.trim() === "" || new Script(after).code.length === 0;
  return endsWell && isAtAnEnd ? WAIT_MS.finished : WAIT_MS.midWord;
}
