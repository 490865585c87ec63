// Colours Lua, in the editor and in the manual alike. `look.css` gives each class its colour.

import { StreamLanguage } from "@codemirror/language";
import { lua } from "@codemirror/legacy-modes/mode/lua";
import { tagHighlighter, tags } from "@lezer/highlight";

export const luaLanguage = StreamLanguage.define({
  ...lua,
  token(stream, state) {
    const style = lua.token(stream, state);
    if (style !== "variable" && style !== "builtin") return style;
    return stream.match(/^(?:\(| [{"])/, false) ? "variableName.function" : null;
  },
  languageData: {
    commentTokens: { line: "--" },
    indentOnInput: /^\s*(?:end|else|until|[})])$/,
  },
});

export const luaClasses = tagHighlighter([
  { tag: tags.keyword, class: "lua-keyword" },
  { tag: tags.string, class: "lua-string" },
  { tag: tags.number, class: "lua-number" },
  { tag: tags.comment, class: "lua-comment" },
  { tag: tags.function(tags.variableName), class: "lua-call" },
]);
