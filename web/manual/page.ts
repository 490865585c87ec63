// The frame around every page: the bar at the top, and the list of pages.

import { escapeHtml, titleHtml } from "./html";
import type { Article } from "./markdown";

export interface Page extends Article {
  address: string;
}

export interface Shelf {
  name: string;
  pages: Page[];
}

function listItem(page: Page, current: Page): string {
  if (page !== current) return `<li><a href="${page.address}">${escapeHtml(page.title)}</a></li>`;
  const sections = page.sections.map(
    ({ anchor, html }) => `<li><a href="#${anchor}">${html}</a></li>`,
  );
  return `<li><a href="${page.address}" aria-current="page">${escapeHtml(page.title)}</a><ul class="sections">${sections.join("")}</ul></li>`;
}

export function pageHtml(page: Page, shelves: Shelf[]): string {
  const lists = shelves.map(
    ({ name, pages }) =>
      `<h2>${escapeHtml(name)}</h2>\n<ul>${pages.map((other) => listItem(other, page)).join("\n")}</ul>`,
  );
  return `<!doctype html>
<html lang="en" class="workshop">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHtml(page.title)} · Arcade manual</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="manual.css">
</head>
<body>
<header>
<a class="home" href="index.html">${titleHtml("Manual")}</a>
<a class="key to-contents" href="#all-pages">Contents</a>
<a class="key main" href="../">${titleHtml("Play")}</a>
</header>
<main>
${page.html}</main>
<nav id="all-pages" aria-label="Contents">
${lists.join("\n")}
</nav>
</body>
</html>
`;
}
