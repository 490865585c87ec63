// Indents as the games are written: one step for a line that opens blocks, however many it opens.

import { indentService } from "@codemirror/language";
import { Prec } from "@codemirror/state";
import { type EditorView, keymap } from "@codemirror/view";
import { LONGEST_SCRIPT, Script } from "./script";

const indentByBlock = indentService.of((context, position) => {
  const { doc } = context.state;
  if (doc.length > LONGEST_SCRIPT) return null;
  const script = new Script(doc.sliceString(0, position));
  const opener = script.code[script.unclosed.at(-1) ?? -1];
  if (!opener) return 0;
  const isClosing = /^\s*(?:(?:end|else|elseif|until)\b|[})])/.test(context.textAfterPos(position));
  return context.lineIndent(opener.from, -1) + (isClosing ? 0 : context.unit);
});

/** Enter at the head of a block that has no `end` writes one, so the code stays whole as it is typed. */
function closeBlock(view: EditorView): boolean {
  const { doc, selection } = view.state;
  const { head, empty } = selection.main;
  if (!empty || doc.length > LONGEST_SCRIPT) return false;

  const line = doc.lineAt(head);
  const before = new Script(doc.sliceString(line.from, head));
  const isBlockOpen = ["function", "if", "do"].includes(before.text(before.unclosed.at(-1) ?? -1));
  const isHeadComplete = /^(?:then|do|\))$/.test(before.text(before.code.length - 1));
  const isAtLineEnd = /^[\s)},]*$/.test(doc.sliceString(head, line.to));
  if (!isBlockOpen || !isHeadComplete || !isAtLineEnd) return false;
  if (new Script(doc.toString()).unclosed.length === 0) return false;

  const margin = /^\s*/.exec(line.text)?.[0] ?? "";
  const body = `\n${margin}  `;
  view.dispatch({
    changes: { from: head, insert: `${body}\n${margin}end` },
    selection: { anchor: head + body.length },
    scrollIntoView: true,
    userEvent: "input",
  });
  return true;
}

export const luaIndentation = [
  indentByBlock,
  Prec.high(keymap.of([{ key: "Enter", run: closeBlock }])),
];
