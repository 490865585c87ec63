// Turns one Markdown page into HTML.

import { Marked, Renderer, type Token } from "marked";
import { codeHtml, escapeHtml, titleHtml } from "./html";

export interface Section {
  anchor: string;
  html: string;
}

export interface Article {
  title: string;
  html: string;
  sections: Section[];
}

/** The anchor that GitHub gives a heading, so that one link works in both places. */
function anchorFor(heading: string, taken: Set<string>): string {
  const plain = heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N}_ -]/gu, "")
    .replaceAll(" ", "-");
  let anchor = plain;
  for (let count = 1; taken.has(anchor); count++) anchor = `${plain}-${count}`;
  taken.add(anchor);
  return anchor;
}

/** `addressOf` gives the manual's address for a link's target, or undefined if it has no such page. */
export function renderArticle(
  tokens: Token[],
  addressOf: (href: string) => string | undefined,
): Article {
  const article: Article = { title: "", html: "", sections: [] };
  const anchors = new Set<string>();
  const marked = new Marked({
    renderer: {
      heading({ tokens, text, depth }) {
        const anchor = anchorFor(text, anchors);
        const html = this.parser.parseInline(tokens);
        if (depth === 1) {
          article.title = text;
          return `<h1 id="${anchor}">${titleHtml(text)}</h1>\n`;
        }
        if (depth === 2) article.sections.push({ anchor, html });
        return `<h${depth} id="${anchor}"><a href="#${anchor}">${html}</a></h${depth}>\n`;
      },
      link({ href, tokens }) {
        const address = addressOf(href);
        const html = this.parser.parseInline(tokens);
        return address === undefined ? html : `<a href="${escapeHtml(address)}">${html}</a>`;
      },
      image: ({ href, text }) =>
        `<img src="${escapeHtml(addressOf(href) ?? "")}" alt="${escapeHtml(text)}" loading="lazy">`,
      code: ({ text, lang }) => codeHtml(text, lang),
      html: ({ text }) => escapeHtml(text),
      table(token) {
        return `<div class="table" tabindex="0">${Renderer.prototype.table.call(this, token)}</div>\n`;
      },
    },
  });
  article.html = marked.parser(tokens);
  return article;
}
