// All the names that a game's scripts can use, and what lies inside each.

import {
  alternatives,
  elementType,
  firstResult,
  inlineFields,
  parseSignature,
  type Signature,
} from "./types";

/** A variable, field or function. */
export interface Entry {
  name: string;
  /** As an annotation writes it; empty if unknown. */
  type: string;
  doc: string;
  /** The value that the game gives it, if that is a plain one. */
  value?: string;
  /** The name given to `require`, if that is where it comes from. */
  module?: string;
  /** The fields that code was seen to give it. Its type may bring more. */
  fields: Fields;
}

export type Fields = Map<string, Entry>;

export function newEntry(name: string, type = ""): Entry {
  return { name, type, doc: "", fields: new Map() };
}

/** The entry of this name, which is added if it is new. */
export function entryIn(fields: Fields, name: string): Entry {
  const entry = fields.get(name) ?? newEntry(name);
  fields.set(name, entry);
  return entry;
}

export class Glossary {
  readonly globals: Fields = new Map();
  /** The type of a class's entry lists its parents, as `A|B`. */
  readonly classes: Fields = new Map();
  readonly aliases = new Map<string, string>();
  /** Each entry describes the `e` of that event. */
  readonly events: Fields = new Map();
  readonly actions = new Set<string>();
  /** What each file returns, by the name that `require` knows it by. */
  readonly modules: Fields = new Map();

  /** Everything that a type may be, with aliases and parent classes followed. */
  private expand(type: string): string[] {
    // A loop over a set also visits what is added on the way, and nothing twice: a circle of aliases ends.
    const found = new Set(alternatives(type));
    for (const name of found) {
      const meaning = this.aliases.get(name) ?? this.classes.get(name)?.type;
      for (const alternative of meaning ? alternatives(meaning) : []) found.add(alternative);
    }
    return [...found];
  }

  fieldsOf(entry: Entry): Fields {
    const fields: Fields = new Map(this.modules.get(entry.module ?? "")?.fields);
    for (const type of this.expand(entry.type).reverse()) {
      for (const field of inlineFields(type))
        fields.set(field.name, newEntry(field.name, field.type));
      for (const [name, field] of this.classes.get(type)?.fields ?? []) fields.set(name, field);
    }
    const element = this.elementOf(entry);
    for (const [name, seen] of entry.fields) {
      const declared = fields.get(name) ?? element;
      fields.set(name, {
        ...seen,
        type: declared.type || seen.type,
        doc: seen.doc || declared.doc,
      });
    }
    return fields;
  }

  /** A name that is not known yet, such as a new kind of item, is taken to be like the others. */
  fieldOf(entry: Entry, name: string): Entry {
    return this.fieldsOf(entry).get(name) ?? this.elementOf(entry);
  }

  /** What indexing it gives. */
  elementOf(entry: Entry): Entry {
    const types = this.expand(entry.type).flatMap((type) => elementType(type) ?? []);
    return newEntry("", types.join("|"));
  }

  signatureOf(entry: Entry): Signature | undefined {
    return parseSignature(this.expand(entry.type).find((type) => type.startsWith("fun(")) ?? "");
  }

  /** What calling it gives. */
  resultOf(entry: Entry): Entry {
    const signature = this.signatureOf(entry);
    return newEntry("", signature ? firstResult(signature) : "");
  }

  /** The strings that it may be, where its type lists them. */
  choicesOf(entry: Entry): string[] {
    return this.expand(entry.type)
      .filter((type) => type.startsWith('"'))
      .map((type) => type.slice(1, -1));
  }
}
