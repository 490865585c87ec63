// What the manual takes from the README: its front page, and the order of the other pages.

import type { Token, Tokens } from "marked";

export interface Group {
  name: string;
  /** Such as `docs/api.md`. */
  paths: string[];
}

/** The README without the commands that build the arcade, which its reader here is already running. */
export function frontPage(readme: Token[]): Token[] {
  const commands = readme.findIndex((token) => token.type === "code");
  const firstSection = readme.findIndex((token) => token.type === "heading" && token.depth === 2);
  if (commands < 0 || commands > firstSection) return readme;
  return [...readme.slice(0, commands), ...readme.slice(firstSection)];
}

function linkedPages(cell: Tokens.TableCell | undefined): string[] {
  return (
    cell?.tokens.flatMap((token) => (token.type === "link" ? token.href.replace(/#.*/, "") : [])) ??
    []
  );
}

/** Each column of the README's table of pages is a group. Pages that it leaves out come last. */
export function groupPages(readme: Token[], paths: string[]): Group[] {
  const left = new Set(paths);
  const groups: Group[] = [];
  const table = readme.findLast((token): token is Tokens.Table => token.type === "table");
  for (const [column, { text }] of table?.header.entries() ?? []) {
    const linked = table?.rows.flatMap((row) => linkedPages(row[column])) ?? [];
    groups.push({ name: text, paths: linked.filter((path) => left.delete(path)) });
  }
  groups.push({ name: "More", paths: [...left] });
  return groups.filter((group) => group.paths.length > 0);
}
