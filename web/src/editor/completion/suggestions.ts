// Decides what may be typed at the cursor, and what to say about the code there.

import { Script } from "../lua/script";
import { type Entry, type Glossary, newEntry } from "./glossary";
import { Scope } from "./scope";

const LUA_WORDS = (
  "and break do else elseif end false for function if in local nil not or repeat return then true until while " +
  "assert error ipairs pairs pcall print require select setmetatable tonumber tostring type"
).split(" ");

export interface Suggestions {
  /** Where the word that they would replace begins. */
  from: number;
  entries: Entry[];
  /** The cursor follows a dot or a quote, so the list is worth showing before a letter is typed. */
  isPrompted: boolean;
}

/** The code before the word that ends at the cursor, and what sort of place that is. */
function readPlace(before: string, glossary: Glossary) {
  const { last } = new Script(before);
  const isAtLast = last !== undefined && last.from + last.text.length === before.length;
  const kind = isAtLast ? last.kind : "symbol";
  const start = isAtLast && kind !== "symbol" ? last.from : before.length;
  return {
    kind,
    start,
    word: before.slice(start),
    scope: new Scope(new Script(before.slice(0, start)), glossary),
  };
}

export function suggest(before: string, glossary: Glossary): Suggestions | undefined {
  const { kind, start, word, scope } = readPlace(before, glossary);
  if (kind === "comment" || kind === "number") return undefined;
  if (kind === "string") {
    return /^["'][\w.]*$/.test(word)
      ? { from: start + 1, entries: stringsFor(scope), isPrompted: true }
      : undefined;
  }

  const { script } = scope;
  const previous = script.code.length - 1;
  if ([".", ":"].includes(script.text(previous))) {
    const owner = scope.expressionBefore(previous);
    return {
      from: start,
      entries: owner ? [...glossary.fieldsOf(owner).values()] : [],
      isPrompted: true,
    };
  }
  if (isNamingSomethingNew(script)) return undefined;

  const keys = keysFor(scope);
  const names = new Map([...glossary.globals, ...scope.locals]);
  const words = LUA_WORDS.filter((name) => !names.has(name)).map((name) => newEntry(name));
  return {
    from: start,
    entries: keys.length > 0 ? keys : [...names.values(), ...words],
    isPrompted: false,
  };
}

/** The entry to explain: the word that ends the code, or else the function whose arguments are being typed. */
export function explain(before: string, glossary: Glossary): Entry | undefined {
  const found = suggest(before, glossary);
  const entry = found?.entries.find(({ name }) => name === before.slice(found.from));
  if (entry && (entry.type || entry.doc)) return entry;
  const { scope } = readPlace(before, glossary);
  const opener = scope.script.unclosed.at(-1) ?? -1;
  const callee = scope.script.text(opener) === "(" ? scope.expressionBefore(opener) : undefined;
  return callee?.name ? callee : undefined;
}

function isNamingSomethingNew(script: Script): boolean {
  const opener = script.unclosed.at(-1) ?? -1;
  const isInParameters =
    script.text(opener) === "(" &&
    script.text(script.unclosed.at(-2) ?? -1) === "function" &&
    script.names((script.unclosed.at(-2) ?? 0) + 1, [".", ":"]).end === opener;
  return isInParameters || ["local", "for"].includes(script.text(script.code.length - 1));
}

/** What is wanted at a position: the target of `x =` or `x ==`, or the parameter of the call around it. */
function wantedAt(scope: Scope, at: number, outer: number[]): Entry | undefined {
  const { script, glossary } = scope;
  const opener = outer.at(-1) ?? -1;
  if (["=", "==", "~="].includes(script.text(at - 1))) {
    const isKey = script.text(opener) === "{" && script.text(at - 1) === "=";
    const table = isKey ? wantedAt(scope, opener, outer.slice(0, -1)) : undefined;
    if (!table) return isKey ? undefined : scope.expressionBefore(at - 1);
    return glossary.fieldOf(table, script.text(at - 2));
  }

  // Lua lets a call with one table or string leave out its brackets, as in `mod { … }`.
  const isBare = script.isName(at - 1);
  if (!isBare && script.text(opener) !== "(") return undefined;
  const calleeEnd = isBare ? at : opener;
  if (script.text(calleeEnd - 1) === "require") return newEntry("module");

  const callee = scope.expressionBefore(calleeEnd);
  const index = isBare ? 0 : script.items(opener).indexOf(at);
  const parameter = callee && glossary.signatureOf(callee)?.parameters[index];
  if (parameter?.name === "e") return glossary.events.get(script.string(at - 2) ?? "");
  return parameter && newEntry(parameter.name, parameter.type);
}

/** More open brackets and blocks than this are not looked through. */
const DEEPEST = 8;

function stringsFor(scope: Scope): Entry[] {
  const { script, glossary } = scope;
  const wanted = wantedAt(scope, script.code.length, script.unclosed.slice(-DEEPEST));
  if (!wanted) return [];
  if (wanted.name === "event")
    return [...glossary.events.values()].map((event) => describeEvent(event, glossary));

  let names = glossary.choicesOf(wanted);
  if (wanted.name === "module") names = [...glossary.modules.keys()];
  if (["action", "less", "more"].includes(wanted.name)) names = [...glossary.actions];
  return names.map((name) => newEntry(name));
}

function describeEvent(event: Entry, glossary: Glossary): Entry {
  const fields = [...glossary.fieldsOf(event).keys()].map((name) => `e.${name}`);
  return {
    ...newEntry(event.name),
    doc: fields.length > 0 ? `An event with ${fields.join(", ")}.` : "An event.",
  };
}

/** The keys of the table that is being written, if its type is known. */
function keysFor(scope: Scope): Entry[] {
  const { script, glossary } = scope;
  const opener = script.unclosed.at(-1) ?? -1;
  if (script.text(opener) !== "{" || !["{", ","].includes(script.text(script.code.length - 1)))
    return [];
  const table = wantedAt(scope, opener, script.unclosed.slice(-DEEPEST, -1));
  return table ? [...glossary.fieldsOf(table).values()] : [];
}
