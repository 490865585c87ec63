// Learns names from the code itself, so that a game with no annotations is completed too:
// what it assigns to `rules` and `state`, its functions, and the events, actions and options that it names.

import type { Script } from "../lua/script";
import { readNotes } from "./annotations";
import { type Entry, entryIn, type Fields, type Glossary } from "./glossary";

const DEEPEST_TABLE = 8;
const LUA_LIBRARIES = new Set(["math", "string", "table", "utf8", "coroutine"]);

/** Adds what a file defines to the glossary, and gives the entry for what the file returns. */
export function readDefinitions(script: Script, glossary: Glossary): Entry | undefined {
  return new DefinitionReader(script, glossary).read();
}

class DefinitionReader {
  private readonly locals: Fields = new Map();
  private readonly script: Script;
  private readonly glossary: Glossary;

  constructor(script: Script, glossary: Glossary) {
    this.script = script;
    this.glossary = glossary;
  }

  read(): Entry | undefined {
    const { script } = this;
    for (let at = 0; at < script.code.length; at++) {
      if (!script.isName(at) || [".", ":"].includes(script.text(at - 1))) continue;
      if (script.text(at) === "function") this.readFunction(at);
      else this.readUse(at);
    }
    const last = script.code.length - 1;
    return script.text(last - 1) === "return" ? this.locals.get(script.text(last)) : undefined;
  }

  /** The entry for `a.b.c`. Its first name must be known already, unless the statement is one that makes it. */
  private entryFor([first = "", ...rest]: string[], statement: number): Entry | undefined {
    const { script, glossary } = this;
    let entry = this.locals.get(first) ?? glossary.globals.get(first);
    if (script.isUnindented(statement)) {
      if (script.text(statement) === "local") entry = entryIn(this.locals, first);
      else if (rest.length === 0) entry ??= entryIn(glossary.globals, first);
    }
    for (const name of rest) entry &&= entryIn(entry.fields, name);
    return entry;
  }

  private statementStart(at: number): number {
    return this.script.text(at - 1) === "local" ? at - 1 : at;
  }

  private readFunction(at: number): void {
    const { names, end } = this.script.names(at + 1, [".", ":"]);
    const statement = this.statementStart(at);
    const entry = names.length > 0 ? this.entryFor(names, statement) : undefined;
    if (!entry) return;
    entry.type ||= functionType(this.script, statement, end);
    entry.doc ||= readNotes(this.script.commentsAbove(statement)).doc;
  }

  /** Looks at a name that may be the target of an assignment, or be called. */
  private readUse(at: number): void {
    const { script } = this;
    const { names, end } = script.names(at, ["."]);
    if (script.text(end) === "(") {
      this.readCall(names, end);
    } else if (script.text(end) === "=" && script.text(at - 1) !== ",") {
      this.readAssignment(names, this.statementStart(at), end + 1);
    } else if (
      ["=", ","].includes(script.text(end)) &&
      names.length === 2 &&
      names[0] === "state"
    ) {
      this.entryFor(names, at); // one of `state.x, state.y = 0, 0`
    }
  }

  private readAssignment(names: string[], statement: number, value: number): void {
    const entry = this.entryFor(names, statement);
    if (!entry) return;
    // An assignment inside a function shows that the field exists, but not what it starts as or is for.
    if (this.script.isUnindented(statement)) this.describe(entry, statement, value, 0);
    else if (this.script.text(value) === "{") this.readTable(entry, value, 1);
  }

  private describe(entry: Entry, statement: number, value: number, depth: number): void {
    const { script } = this;
    if (script.startsLine(statement)) {
      const beside = script.commentBeside(statement);
      const notes = readNotes(beside ? [beside] : script.commentsAbove(statement));
      entry.doc ||= notes.doc;
      entry.type ||= notes.className ?? notes.type ?? "";
      // One shared map makes the functions that are defined on this table the methods of its class.
      if (notes.className) entry.fields = entryIn(this.glossary.classes, notes.className).fields;
    }

    const text = script.text(value);
    if (text === "{") this.readTable(entry, value, depth + 1);
    else if (text === "function") entry.type ||= functionType(script, statement, value + 1);
    else if (text === "require") entry.module ??= requiredModule(script, value);
    else if (isPlainValue(script, value)) entry.value ??= text;
  }

  private readTable(table: Entry, opener: number, depth: number): void {
    if (depth > DEEPEST_TABLE) return;
    for (const item of this.script.items(opener)) {
      if (!this.script.isName(item) || this.script.text(item + 1) !== "=") continue;
      this.describe(entryIn(table.fields, this.script.text(item)), item, item + 2, depth);
    }
  }

  private readCall(names: string[], opener: number): void {
    const { script, glossary } = this;
    const [library = "", member] = names;
    if (member && LUA_LIBRARIES.has(library))
      entryIn(entryIn(glossary.globals, library).fields, member);

    const callee = names.join(".");
    const nameIndex = callee === "timer.after" || callee === "timer.every" ? 1 : 0;
    const [nameAt = -1, tableAt = -1] = script.items(opener).slice(nameIndex);
    const name = script.string(nameAt);
    if (!name || script.text(nameAt + 1) === "..") return;

    if (callee === "action") {
      glossary.actions.add(name);
    } else if (callee === "option") {
      entryIn(entryIn(glossary.globals, "options").fields, name);
    } else if (callee === "emit" || nameIndex === 1) {
      const event = entryIn(glossary.events, name);
      if (script.text(tableAt) === "{") this.readTable(event, tableAt, 1);
    }
  }
}

function isPlainValue(script: Script, at: number): boolean {
  const isLiteral = /^(?:[\d"']|true$|false$)/.test(script.text(at));
  return isLiteral && (script.startsLine(at + 1) || [",", "}"].includes(script.text(at + 1)));
}

/** The name in `require("name")`, unless only a part of the module is taken. */
export function requiredModule(script: Script, at: number): string | undefined {
  return script.text(script.after(at + 1)) === "."
    ? undefined
    : (script.string(at + 2) ?? script.string(at + 1));
}

/** A function's type, from its list of parameters and the annotations above its statement. */
export function functionType(script: Script, statement: number, opener: number): string {
  const { parameterTypes, results } = readNotes(
    script.startsLine(statement) ? script.commentsAbove(statement) : [],
  );
  const parameters = script
    .names(opener + 1, [","])
    .names.map((name) =>
      parameterTypes.has(name) ? `${name}: ${parameterTypes.get(name)}` : name,
    );
  return `fun(${parameters.join(", ")})${results.length > 0 ? `: ${results.join(", ")}` : ""}`;
}
