// A Lua file as tokens, with the few questions about its shape that the editor needs to ask.

import { type Token, tokenize, unquote } from "./tokens";

/** A longer file can still be edited, but gets no help that depends on reading it at every key. */
export const LONGEST_SCRIPT = 200_000;

const OPENERS = new Set(["(", "[", "{", "function", "if", "do", "repeat"]);
const CLOSERS = new Set([")", "]", "}", "end", "until"]);

export class Script {
  readonly source: string;
  /** All but the comments. The methods below take and give positions in this list. */
  readonly code: Token[] = [];
  /** The comments that have a line to themselves, by line. */
  readonly comments = new Map<number, string>();
  /** The last token of all, which may be a comment. */
  readonly last: Token | undefined;
  /** The brackets and blocks that are still open at the end, outermost first. */
  readonly unclosed: number[] = [];

  private readonly trailingComments = new Map<number, string>();
  private readonly partners = new Map<number, number>();

  constructor(source: string) {
    this.source = source;
    const tokens = tokenize(source);
    this.last = tokens.at(-1);
    for (const token of tokens) {
      if (token.kind !== "comment") this.addCode(token);
      else if (this.code.at(-1)?.line === token.line)
        this.trailingComments.set(token.line, token.text);
      else this.comments.set(token.line, token.text);
    }
  }

  private addCode(token: Token): void {
    const at = this.code.push(token) - 1;
    if (OPENERS.has(token.text)) this.unclosed.push(at);
    const opener = CLOSERS.has(token.text) ? this.unclosed.pop() : undefined;
    if (opener !== undefined) this.partners.set(opener, at).set(at, opener);
  }

  text(at: number): string {
    return this.code[at]?.text ?? "";
  }

  isName(at: number): boolean {
    return this.code[at]?.kind === "name";
  }

  /** The contents of the token, if it is a string. */
  string(at: number): string | undefined {
    return this.code[at]?.kind === "string" ? unquote(this.text(at)) : undefined;
  }

  opens(at: number): boolean {
    return OPENERS.has(this.text(at));
  }

  /** The other end of a bracket or a block. */
  partner(at: number): number | undefined {
    return this.partners.get(at);
  }

  /** The position after a token or, if it opens a bracket or block, after all of that. */
  after(at: number): number {
    return this.opens(at) ? (this.partner(at) ?? this.code.length) + 1 : at + 1;
  }

  /** Where each of the items between a pair of brackets begins. */
  items(opener: number): number[] {
    const end = this.partner(opener) ?? this.code.length;
    const starts = [opener + 1];
    for (let at = opener + 1; at < end; at = this.after(at)) {
      if (this.text(at) === ",") starts.push(at + 1);
    }
    return starts;
  }

  /** The names in `a.b.c` or `a, b, c`, and the position after them. */
  names(start: number, separators: string[]): { names: string[]; end: number } {
    if (!this.isName(start)) return { names: [], end: start };
    const names = [this.text(start)];
    let end = start + 1;
    while (separators.includes(this.text(end)) && this.isName(end + 1)) {
      names.push(this.text(end + 1));
      end += 2;
    }
    return { names, end };
  }

  startsLine(at: number): boolean {
    return this.code[at - 1]?.line !== this.code[at]?.line;
  }

  /** Whether the token stands in the first column, as a statement at the top level of a file does. */
  isUnindented(at: number): boolean {
    const from = this.code[at]?.from ?? 0;
    return from === 0 || this.source[from - 1] === "\n";
  }

  /** The lines of comment directly above the token's line. */
  commentsAbove(at: number): string[] {
    const lines: string[] = [];
    for (let line = (this.code[at]?.line ?? 0) - 1; this.comments.has(line); line--) {
      lines.push(this.comments.get(line) ?? "");
    }
    return lines.reverse();
  }

  commentBeside(at: number): string | undefined {
    return this.trailingComments.get(this.code[at]?.line ?? 0);
  }
}
