// Cuts Lua into tokens. The code is usually half typed, so nothing here ever fails.

export interface Token {
  kind: "name" | "string" | "number" | "symbol" | "comment";
  text: string;
  /** Where it begins in the source. */
  from: number;
  /** Counted from 1. */
  line: number;
}

const LONG_OPENING = /(--)?\[(=*)\[/y;
const PATTERNS: [Token["kind"] | "space", RegExp][] = [
  ["space", /\s+/y],
  ["name", /[A-Za-z_]\w*/y],
  ["comment", /--[^\n]*/y],
  ["number", /\.?\d[\w.]*/y],
  ["string", /"(?:\\.|[^"\\\n])*"?|'(?:\\.|[^'\\\n])*'?/y],
  ["symbol", /[=~<>]=|\.{1,3}|::|./sy],
];

function tokenAt(source: string, from: number): [Token["kind"] | "space", string] {
  LONG_OPENING.lastIndex = from;
  const opening = LONG_OPENING.exec(source);
  if (opening) {
    const closing = `]${opening[2]}]`;
    const end = source.indexOf(closing, from);
    return [
      opening[1] ? "comment" : "string",
      source.slice(from, end < 0 ? undefined : end + closing.length),
    ];
  }
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = from;
    const match = pattern.exec(source);
    if (match) return [kind, match[0]];
  }
  return ["symbol", source.charAt(from)];
}

export function tokenize(source: string): Token[] {
  const tokens: Token[] = [];
  let line = 1;
  let from = 0;
  while (from < source.length) {
    const [kind, text] = tokenAt(source, from);
    if (kind !== "space") tokens.push({ kind, text, from, line });
    if (text.includes("\n")) line += text.split("\n").length - 1;
    from += text.length;
  }
  return tokens;
}

/** A string's text without its quotes. */
export function unquote(text: string): string {
  return text.replace(/^["']|["']$/g, "");
}
