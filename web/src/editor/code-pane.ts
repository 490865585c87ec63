// CodeMirror, showing one open file at a time, with a line of help about the code at the cursor.

import {
  acceptCompletion,
  autocompletion,
  closeBrackets,
  closeBracketsKeymap,
  closeCompletion,
  selectedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab, undo } from "@codemirror/commands";
import { bracketMatching, indentOnInput, syntaxHighlighting } from "@codemirror/language";
import { searchKeymap } from "@codemirror/search";
import { type Extension, Prec } from "@codemirror/state";
import {
  drawSelection,
  EditorView,
  highlightActiveLine,
  keymap,
  lineNumbers,
  tooltips,
  type ViewUpdate,
} from "@codemirror/view";
import { type Completer, type HintedCompletion, showHint } from "./completion";
import { element } from "./dom";
import { luaClasses, luaLanguage } from "./lua/highlight";
import { luaIndentation } from "./lua/indent";
import { lineStart, markFault, marks, markTip } from "./marks";
import type { OpenFile } from "./open-file";
import { theme } from "./theme";

const HELP_DELAY_MS = 150;

/** Enter after a whole word, such as `then`, means a new line and not "take the same word from the list". */
function closeListIfTyped(view: EditorView): boolean {
  const { state } = view;
  const word = state.wordAt(state.selection.main.head);
  if (word && state.sliceDoc(word.from, word.to) === selectedCompletion(state)?.label)
    closeCompletion(view);
  return false;
}

export class CodePane {
  private readonly view = new EditorView();
  private readonly help = element("div", { className: "help" });
  readonly element = element("div", { className: "code" }, this.view.dom, this.help);
  file: OpenFile | undefined;

  private readonly completer: Completer;
  private readonly onEdit: () => void;
  private helpTimer: number | undefined;

  constructor(completer: Completer, onEdit: () => void) {
    this.completer = completer;
    this.onEdit = onEdit;
    // An error's banner, or a phone's keyboard, takes room from the code and could hide the cursor.
    new ResizeObserver(() => {
      if (this.hasFocus) this.view.dispatch({ scrollIntoView: true });
    }).observe(this.view.dom);
  }

  extensionsFor(path: string): Extension {
    const lua = [
      luaLanguage,
      syntaxHighlighting(luaClasses),
      luaIndentation,
      indentOnInput(),
      bracketMatching(),
      closeBrackets(),
      Prec.highest(keymap.of([{ key: "Enter", run: closeListIfTyped }])),
      autocompletion({
        icons: false,
        override: [(context) => this.completer.complete(path, context)],
      }),
    ];
    return [
      path.endsWith(".lua") ? lua : [],
      theme,
      marks,
      history(),
      // The list of completions must not cover the line of help that explains them.
      tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
      lineNumbers(),
      drawSelection(),
      highlightActiveLine(),
      EditorView.lineWrapping,
      EditorView.contentAttributes.of({
        "aria-label": path,
        "aria-description": "Press Escape and then Tab to leave.",
      }),
      EditorView.updateListener.of((update) => this.updated(update)),
      // The editor as a whole gives this key another job.
      Prec.highest(keymap.of([{ key: "Mod-Enter", run: () => true }])),
      keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
      keymap.of([{ key: "Tab", run: acceptCompletion }, indentWithTab]),
    ];
  }

  show(file: OpenFile | undefined): void {
    if (this.file && this.file !== file) this.file.scroll = this.view.scrollSnapshot();
    const scroll = this.file === file ? this.view.scrollSnapshot() : file?.scroll;
    this.file = file;
    this.element.hidden = !file;
    this.help.replaceChildren();
    if (!file || file.state === this.view.state) return;
    this.view.setState(file.state);
    this.view.dispatch({ effects: scroll ?? EditorView.scrollIntoView(0) });
  }

  get hasFocus(): boolean {
    return this.view.hasFocus;
  }

  /** On a touch screen this does nothing, since a keyboard would rise over the code being shown. */
  focus(): void {
    if (matchMedia("(pointer: fine)").matches) this.view.focus();
  }

  undo(): void {
    undo(this.view);
  }

  markFault(line: number | null): void {
    if (this.file) this.view.dispatch({ effects: markFault(this.view.state, line) });
  }

  goToLine(line: number): void {
    const anchor = lineStart(this.view.state, line);
    this.view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
  }

  /** Marks and selects a stretch of the code, so that typing replaces it. */
  pointOut(range: { from: number; to: number }): void {
    this.view.dispatch({
      selection: { anchor: range.from, head: range.to },
      effects: [markTip(range), EditorView.scrollIntoView(range.from, { y: "center" })],
    });
  }

  stopPointing(): void {
    if (this.file) this.view.dispatch({ effects: markTip(null) });
  }

  private updated(update: ViewUpdate): void {
    const { file } = this;
    if (!file || update.transactions.length === 0) return;
    file.state = update.state;
    if (update.docChanged) {
      file.edited();
      this.onEdit();
    }
    const hasChosen = selectedCompletion(update.state) !== selectedCompletion(update.startState);
    if (update.docChanged || update.selectionSet || hasChosen) {
      clearTimeout(this.helpTimer);
      this.helpTimer = window.setTimeout(() => this.explain(file), HELP_DELAY_MS);
    }
  }

  private async explain(file: OpenFile): Promise<void> {
    const chosen: HintedCompletion | null = selectedCompletion(file.state);
    const hint = chosen?.hint ?? (await this.completer.explain(file.path, file.state));
    if (file === this.file) this.help.replaceChildren(hint ? showHint(hint) : "");
  }
}
