// Writes the README and docs/ as one flat folder of pages, with every file that they link to.

import {
  copyFileSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join, posix } from "node:path";
import { lexer, type Token } from "marked";
import { frontPage, groupPages } from "./contents";
import { codeHtml, escapeHtml } from "./html";
import { renderArticle } from "./markdown";
import { type Page, pageHtml } from "./page";

const README = "README.md";
const PICTURE = /\.(?:png|gif|jpg|svg)$/;
const STYLES = ["web/src/editor/look.css", "web/manual/manual.css"];

function isManualPage(path: string): boolean {
  return path === README || /^docs\/[^/]+\.md$/.test(path);
}

/** Where a file of the repository is found in the manual. */
function addressOf(path: string): string {
  if (path === README) return "index.html";
  if (isManualPage(path)) return `${posix.basename(path, ".md")}.html`;
  // Some static hosts hide names that begin with a dot, so other files get a prefix.
  const flat = `file-${path.replaceAll("/", "-")}`;
  return PICTURE.test(path) ? flat : `${flat}.html`;
}

export function writeManual(repository: string, folder: string): void {
  const read = (path: string) => readFileSync(join(repository, path), "utf8");
  const linkedFiles = new Set<string>();

  function followLink(from: string, href: string): string | undefined {
    if (/^(?:[a-z]+:|#)/.test(href)) return href;
    const [target = "", anchor] = href.split("#");
    const path = posix.join(posix.dirname(from), target);
    const found = statSync(join(repository, path), { throwIfNoEntry: false });
    if (!found) throw new Error(`${from} links to ${href}, which is not there`);
    if (found.isDirectory()) return undefined;
    if (isManualPage(path)) return addressOf(path) + (anchor ? `#${anchor}` : "");
    linkedFiles.add(path);
    return addressOf(path);
  }

  function manualPage(path: string, tokens: Token[] = lexer(read(path))): Page {
    return { address: addressOf(path), ...renderArticle(tokens, (href) => followLink(path, href)) };
  }

  function sourcePage(path: string): Page {
    const html = `<h1>${escapeHtml(path)}</h1>\n${codeHtml(read(path), posix.extname(path).slice(1))}`;
    return { address: addressOf(path), title: path, html, sections: [] };
  }

  const readme = lexer(read(README));
  const docs = readdirSync(join(repository, "docs"))
    .map((name) => `docs/${name}`)
    .filter(isManualPage)
    .sort();
  const shelves = groupPages(readme, docs).map(({ name, paths }) => ({
    name,
    pages: paths.map((path) => manualPage(path)),
  }));
  const pages = [manualPage(README, frontPage(readme)), ...shelves.flatMap((shelf) => shelf.pages)];

  mkdirSync(folder, { recursive: true });
  for (const path of linkedFiles) {
    if (PICTURE.test(path)) copyFileSync(join(repository, path), join(folder, addressOf(path)));
    else pages.push(sourcePage(path));
  }
  for (const page of pages) writeFileSync(join(folder, page.address), pageHtml(page, shelves));
  writeFileSync(join(folder, "manual.css"), STYLES.map(read).join("\n"));
}
