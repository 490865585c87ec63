// Reads the `---@` comments that lua-language-server reads on the desktop.

import type { Script } from "../lua/script";
import { unquote } from "../lua/tokens";
import { entryIn, type Glossary } from "./glossary";
import { alternatives, parseSignature, typeAndWords } from "./types";

/** Real annotations are one short line. The cut bounds the work that a strange one can cause. */
const LONGEST_LINE = 400;

/** `---@field x integer` has the tag "field" and the body "x integer", which is a name and the rest. */
function parseTag(comment: string): { tag: string; body: string; name: string; rest: string } {
  const [, tag = "", body = ""] = /^--- ?@(\w+) *(.*)/.exec(comment.slice(0, LONGEST_LINE)) ?? [];
  const [, name = "", rest = ""] = /^([^ :]*)[ :]*(.*)/.exec(body) ?? [];
  return { tag, body, name, rest };
}

/** `fun(event: "a"|"b", handler: fun(e: Type))` declares two events, and the type of their `e`. */
function readEvents(overload: string, glossary: Glossary): void {
  const [event, handler] = parseSignature(overload)?.parameters ?? [];
  if (event?.name !== "event" || !handler) return;
  for (const name of alternatives(event.type)) {
    entryIn(glossary.events, unquote(name)).type =
      parseSignature(handler.type)?.parameters[0]?.type ?? "";
  }
}

/** Adds a file's classes, aliases and events to the glossary. */
export function readAnnotations(script: Script, glossary: Glossary): void {
  let className = "";
  for (const comment of script.comments.values()) {
    const { tag, body, name, rest } = parseTag(comment);
    if (tag === "class") {
      className = name;
      entryIn(glossary.classes, name).type ||= rest.replaceAll(",", "|");
    } else if (tag === "field" && /^\w+\??$/.test(name)) {
      const { type, words } = typeAndWords(rest);
      const field = entryIn(entryIn(glossary.classes, className).fields, name.replace("?", ""));
      field.type = type;
      field.doc ||= words;
    } else if (tag === "alias") {
      glossary.aliases.set(name, typeAndWords(rest).type);
    } else if (tag === "overload") {
      readEvents(body, glossary);
    }
  }
}

/** What the comments above a statement say about it. */
export interface Notes {
  doc: string;
  className?: string;
  type?: string;
  parameterTypes: Map<string, string>;
  results: string[];
}

export function readNotes(comments: string[]): Notes {
  const notes: Notes = { doc: "", parameterTypes: new Map(), results: [] };
  const prose: string[] = [];
  const parameterDocs: string[] = [];
  for (const comment of comments) {
    const { tag, body, name, rest } = parseTag(comment);
    if (tag === "") prose.push(comment.replace(/^-+\s*/, ""));
    else if (tag === "class") notes.className = name;
    else if (tag === "type") notes.type = typeAndWords(body).type;
    else if (tag === "return") notes.results.push(typeAndWords(body).type);
    else if (tag === "param") {
      const { type, words } = typeAndWords(rest);
      notes.parameterTypes.set(name.replace("?", ""), type);
      if (words) parameterDocs.push(`${name}: ${words}`);
    }
  }
  notes.doc = [prose.join(" "), ...parameterDocs].join("\n").trim();
  return notes;
}
