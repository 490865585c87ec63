// Small pieces of HTML.

import { highlightCode } from "@lezer/highlight";
import { letter } from "../src/editor/lettering";
import { luaClasses, luaLanguage } from "../src/editor/lua/highlight";

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** The text in the arcade's title font, where that has all its letters. */
export function titleHtml(text: string): string {
  const lettering = letter(text);
  if (!lettering) return escapeHtml(text);
  const attributes = `class="lettering" role="img" aria-label="${escapeHtml(text)}" viewBox="${lettering.viewBox}"`;
  return `<svg ${attributes}><path d="${lettering.outline}"/></svg>`;
}

function luaHtml(code: string): string {
  let html = "";
  highlightCode(
    code,
    luaLanguage.parser.parse(code),
    luaClasses,
    (text, classes) => {
      html += classes ? `<span class="${classes}">${escapeHtml(text)}</span>` : escapeHtml(text);
    },
    () => {
      html += "\n";
    },
  );
  return html;
}

/** It can take the focus, so that the keyboard can scroll a long line into view. */
export function codeHtml(code: string, language: string | undefined): string {
  return `<pre tabindex="0"><code>${language === "lua" ? luaHtml(code) : escapeHtml(code)}</code></pre>\n`;
}
