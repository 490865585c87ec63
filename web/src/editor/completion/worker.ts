// Answers the editor's questions about code. It runs in a Worker because a stranger's game may be
// any size and shape: however long the reading takes, typing goes on.

import type { Entry } from "./glossary";
import { Library } from "./library";
import { explain, suggest } from "./suggestions";
import { parseSignature } from "./types";

export interface Question {
  kind: "suggest" | "explain";
  path: string;
  text: string;
  cursor: number;
}

export type Request =
  { kind: "forget" } | { kind: "learn"; path: string; text: string } | (Question & { id: number });

/** A name, as the player is shown it. */
export interface Hint {
  name: string;
  /** What follows the name: `(x, y)` for a function, ` = 10` for a rule, or else its type. */
  outline: string;
  /** The same, with the types of a function's parameters. */
  signature: string;
  doc: string;
}

export interface Answer {
  hints: Hint[];
  from: number;
  isPrompted: boolean;
}

const MOST_HINTS = 1000;
const LONGEST_TEXT = 400;

const library = new Library();

function hintFor({ name, type, value, doc }: Entry): Hint {
  let signature = type && `: ${type}`;
  if (value) signature = ` = ${value}`;
  else if (type.startsWith("fun(")) signature = type.slice("fun".length);
  signature = signature.slice(0, LONGEST_TEXT);

  const parameters = parseSignature(type)?.parameters.map((parameter) => parameter.name);
  const outline = parameters ? `(${parameters.join(", ")})` : signature;
  return { name: name.slice(0, LONGEST_TEXT), outline, signature, doc: doc.slice(0, LONGEST_TEXT) };
}

function answer({ kind, path, text, cursor }: Question): Answer | undefined {
  const before = text.slice(0, cursor);
  if (kind === "explain") {
    const entry = explain(before, library.glossaryFor(path, text));
    return entry && { hints: [hintFor(entry)], from: cursor, isPrompted: false };
  }
  // The line that is being typed is left out, or its half-written names would suggest themselves.
  const otherLines =
    before.slice(0, before.lastIndexOf("\n") + 1) + text.slice(cursor).replace(/.*/, "");
  const found = suggest(before, library.glossaryFor(path, otherLines));
  if (!found) return undefined;
  return {
    hints: found.entries.slice(0, MOST_HINTS).map(hintFor),
    from: found.from,
    isPrompted: found.isPrompted,
  };
}

addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
  if (request.kind === "forget") library.clear();
  else if (request.kind === "learn") library.set(request.path, request.text);
  else postMessage({ id: request.id, answer: answer(request) });
});
