// A few words from the page itself. They may quote a stranger, and so are only ever set as text.

import { element } from "./elements.ts";

const GOOD_NEWS_MS = 5000;

/** It goes away by itself. */
export function say(text: string): void {
  const notice = show(text, "notice");
  setTimeout(() => notice.remove(), GOOD_NEWS_MS);
}

/** It stays until the player closes it, or the caller removes it. */
export function warn(problem: unknown): HTMLElement {
  const text = problem instanceof Error ? problem.message : String(problem);
  const notice = show(text.charAt(0).toUpperCase() + text.slice(1), "notice warning");
  const close = document.createElement("button");
  close.textContent = "OK";
  close.onclick = () => notice.remove();
  notice.append(close);
  return notice;
}

function show(text: string, className: string): HTMLElement {
  const notices = element("notices");
  for (const old of [...notices.children]) {
    if (old.firstChild?.textContent === text) old.remove();
  }
  const [notice, words] = [document.createElement("div"), document.createElement("p")];
  notice.className = className;
  words.textContent = text;
  notice.append(words);
  notices.append(notice);
  return notice;
}
