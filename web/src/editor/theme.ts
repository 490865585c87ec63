// Dresses CodeMirror in the colours of `look.css`.

import { EditorView } from "@codemirror/view";

export const theme = EditorView.theme(
  {
    "&": { flex: "1", minHeight: "0" },
    "&.cm-focused": { outline: "none" },
    ".cm-scroller": { fontFamily: "inherit", lineHeight: "1.55" },
    ".cm-content": { padding: "8px 0" },
    // The rest of a wrapped line is set in, so that it doesn't pass for a new one.
    ".cm-line": { paddingLeft: "calc(6px + 4ch)", textIndent: "-4ch" },
    ".cm-cursor": { borderLeft: "2px solid var(--accent)" },
    ".cm-gutters": { background: "var(--ground)", color: "var(--faint)", border: "none" },
    "&.cm-focused .cm-gutters": { boxShadow: "inset 2px 0 var(--accent)" },
    ".cm-lineNumbers .cm-gutterElement": { paddingLeft: "10px" },
    ".cm-activeLine": { background: "#ffffff0a" },
    ".cm-selectionBackground, &.cm-focused > .cm-scroller > .cm-selectionLayer .cm-selectionBackground":
      {
        background: "#2f56e866",
      },
    "&.cm-focused .cm-matchingBracket": { background: "var(--raised)" },
    ".cm-line.at-fault": { background: "#f5404f38", boxShadow: "inset 4px 0 var(--red)" },
    ".try-me": { outline: "2px solid var(--accent)", outlineOffset: "2px" },
    ".cm-panels": { background: "var(--panel)", color: "var(--text)" },
    ".cm-tooltip": {
      background: "var(--panel)",
      color: "var(--text)",
      border: "2px solid var(--raised)",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul": {
      fontFamily: "inherit",
      maxWidth: "min(26em, 80vw)",
    },
    ".cm-tooltip.cm-tooltip-autocomplete > ul > li": { padding: "4px 8px" },
    ".cm-tooltip-autocomplete ul li[aria-selected]": {
      background: "var(--accent)",
      color: "var(--ground)",
    },
    ".cm-completionMatchedText": { textDecoration: "none", fontWeight: "bold" },
    ".cm-completionDetail": { margin: "0", fontStyle: "normal", opacity: "0.75" },
  },
  { dark: true },
);
