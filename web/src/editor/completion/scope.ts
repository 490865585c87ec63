// Works out what the names mean at the end of a piece of code, which is where the cursor stands.

import type { Script } from "../lua/script";
import { functionType, requiredModule } from "./definitions";
import { type Entry, type Fields, type Glossary, newEntry } from "./glossary";
import { type Named, parseSignature } from "./types";

export class Scope {
  readonly locals: Fields = new Map();
  readonly script: Script;
  readonly glossary: Glossary;

  constructor(script: Script, glossary: Glossary) {
    this.script = script;
    this.glossary = glossary;
    // Blocks that have ended are stepped over, so only the locals that are still in reach are met.
    for (
      let at = 0;
      at < script.code.length;
      at = script.partner(at) === undefined ? at + 1 : script.after(at)
    ) {
      if (script.text(at) === "local") this.readLocal(at);
      else if (script.text(at) === "for") this.readLoop(at);
      else if (script.text(at) === "function" && script.partner(at) === undefined)
        this.readParameters(at);
    }
  }

  /** What an expression such as `state.snakes[1].body` is, given its first token and the position after it. */
  private evaluate(start: number, end = this.script.code.length): Entry | undefined {
    const { script, glossary } = this;
    if (script.text(start) === "require" && start + 1 < end) {
      return { ...newEntry(""), module: requiredModule(script, start) };
    }
    let entry = this.locals.get(script.text(start)) ?? glossary.globals.get(script.text(start));
    let at = start + 1;
    while (entry && at < end) {
      const text = script.text(at);
      if (text === "." || text === ":") entry = glossary.fieldOf(entry, script.text(++at));
      else if (text === "[") entry = glossary.elementOf(entry);
      else if (text === "(") entry = glossary.resultOf(entry);
      else break;
      at = script.after(at);
    }
    return entry;
  }

  /** What the expression that ends just before this position is. */
  expressionBefore(end: number): Entry | undefined {
    const { script } = this;
    let start = end - 1;
    while (start > 0) {
      if ([")", "]"].includes(script.text(start))) start = (script.partner(start) ?? 0) - 1;
      else if ([".", ":"].includes(script.text(start - 1))) start -= 2;
      else break;
    }
    return this.evaluate(start, end);
  }

  private declare(name: string, like?: Entry): void {
    this.locals.set(name, { ...(like ?? newEntry(name)), name });
  }

  private readLocal(at: number): void {
    const { script } = this;
    if (script.text(at + 1) === "function") {
      this.declare(script.text(at + 2), newEntry("", functionType(script, at, at + 3)));
      return;
    }
    const { names, end } = script.names(at + 1, [","]);
    const first = script.text(end) === "=" ? this.evaluate(end + 1) : undefined;
    for (const [index, name] of names.entries())
      this.declare(name, index === 0 ? first : undefined);
  }

  private readLoop(at: number): void {
    const { script } = this;
    const { names, end } = script.names(at + 1, [","]);
    let body = end;
    while (body < script.code.length && !["do", "for"].includes(script.text(body)))
      body = script.after(body);
    if (script.partner(body) !== undefined) return; // the loop has ended

    const list = ["ipairs", "pairs"].includes(script.text(end + 1))
      ? this.evaluate(end + 3)
      : undefined;
    for (const [index, name] of names.entries()) {
      this.declare(name, list && index === 1 ? this.glossary.elementOf(list) : undefined);
    }
  }

  private readParameters(at: number): void {
    const { script, glossary } = this;
    const opener = script.names(at + 1, [".", ":"]).end;
    const statement = script.text(at - 1) === "local" ? at - 1 : at;
    const annotated = parseSignature(functionType(script, statement, opener))?.parameters ?? [];
    const expected = this.expectedParameters(at, opener);
    const event =
      script.text(at - 1) === "," ? glossary.events.get(script.string(at - 2) ?? "") : undefined;

    for (const [index, { name, type }] of annotated.entries()) {
      this.declare(
        name,
        index === 0 && event ? event : newEntry(name, type || expected[index]?.type),
      );
    }
  }

  /** A function that replaces a known one, such as a layer in `rules.draw`, takes the same parameters. */
  private expectedParameters(at: number, opener: number): Named[] {
    const replaced = this.expressionBefore(this.script.text(at - 1) === "=" ? at - 1 : opener);
    return (replaced && this.glossary.signatureOf(replaced)?.parameters) ?? [];
  }
}
