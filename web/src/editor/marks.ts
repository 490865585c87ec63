// The two things that are pointed out in the code: the line at fault, and a first visitor's number.

import { type EditorState, type Range, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";

/** A mark that moves with the text around it, until it is set again. */
function movingMark() {
  const set = StateEffect.define<Range<Decoration>[]>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update(marks, transaction) {
      const effect = transaction.effects.findLast((candidate) => candidate.is(set));
      return effect ? Decoration.set(effect.value) : marks.map(transaction.changes);
    },
    provide: (self) => EditorView.decorations.from(self),
  });
  return { set, field };
}

const fault = movingMark();
const tip = movingMark();

export const marks = [fault.field, tip.field];

/** Where a line begins. An error at the very end of a file may name the line after its last. */
export function lineStart(state: EditorState, line: number): number {
  return state.doc.line(Math.min(Math.max(line, 1), state.doc.lines)).from;
}

export function markFault(state: EditorState, line: number | null): StateEffect<unknown> {
  return fault.set.of(
    line === null ? [] : [Decoration.line({ class: "at-fault" }).range(lineStart(state, line))],
  );
}

export function markTip(range: { from: number; to: number } | null): StateEffect<unknown> {
  const mark = Decoration.mark({ class: "try-me", inclusive: true });
  return tip.set.of(range ? [mark.range(range.from, range.to)] : []);
}
