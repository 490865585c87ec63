// Takes apart the types that annotations are written in, such as `(fun(well: Well): number)|false`.
// A type stays as text, which is also how it is shown, and is taken apart only as far as is needed.

export interface Named {
  name: string;
  type: string;
}

/** Splits at a character wherever it is outside all brackets. */
function split(text: string, separator: string): string[] {
  const parts: string[] = [];
  let depth = 0;
  let start = 0;
  for (let at = 0; at < text.length; at++) {
    const character = text.charAt(at);
    if ("([{<".includes(character)) depth++;
    else if (")]}>".includes(character)) depth--;
    else if (character === separator && depth === 0) {
      parts.push(text.slice(start, at));
      start = at + 1;
    }
  }
  return [...parts, text.slice(start)].map((part) => part.trim());
}

/** Parts the type that a text begins with from the words that describe it. */
export function typeAndWords(text: string): { type: string; words: string } {
  const parts = split(text, " ");
  // A function's results come after a colon and a space, and may be a list.
  const last = parts.findIndex((part) => !/[:,|]$/.test(part));
  const count = last < 0 ? parts.length : last + 1;
  return { type: parts.slice(0, count).join(" "), words: parts.slice(count).join(" ") };
}

/** What a type may be: `(A|B)?` gives A and B. */
export function alternatives(type: string): string[] {
  if (type.startsWith("fun(")) return [type];
  return split(type, "|").flatMap((part) => {
    const required = part.replace(/\?$/, "");
    return required.startsWith("(") && required.endsWith(")")
      ? alternatives(required.slice(1, -1))
      : [required];
  });
}

function namedList(text: string): Named[] {
  return split(text, ",")
    .filter((item) => item !== "")
    .map((item) => {
      const [name = "", ...type] = split(item, ":");
      return { name: name.replace(/\?$/, ""), type: type.join(": ") };
    });
}

/** The fields of `{ x: integer, y: integer }`. */
export function inlineFields(type: string): Named[] {
  return type.startsWith("{") && type.endsWith("}") ? namedList(type.slice(1, -1)) : [];
}

/** What `Cell[]` or `table<string, Cell>` holds. */
export function elementType(type: string): string | undefined {
  if (type.startsWith("fun(")) return undefined;
  if (type.endsWith("[]")) return type.slice(0, -2);
  return type.startsWith("table<") ? split(type.slice("table<".length, -1), ",")[1] : undefined;
}

export interface Signature {
  parameters: Named[];
  results: string;
}

/** The parts of `fun(x: number): string`. */
export function parseSignature(type: string): Signature | undefined {
  if (!type.startsWith("fun(")) return undefined;
  const [head = "", ...results] = split(type, ":");
  return { parameters: namedList(head.slice("fun(".length, -1)), results: results.join(": ") };
}

/** The first of a function's results. */
export function firstResult(signature: Signature): string {
  return split(signature.results, ",")[0] ?? "";
}
