// A text file that has been opened: its undo history, and its edits on their way to the game.

import type { EditorState, StateEffect } from "@codemirror/state";
import { LONGEST_SCRIPT } from "./lua/script";
import { waitBeforeSending } from "./pace";
import { recall, remember } from "./storage";

export class OpenFile {
  readonly path: string;
  state: EditorState;
  /** Where it was scrolled to when another file took its place. */
  scroll: StateEffect<unknown> | undefined;

  /** What the game has been given, or is being given. */
  private sent: string;
  /** What the workshop is known to hold. */
  private saved: string;
  private timer: number | undefined;
  private readonly write: (text: string) => Promise<boolean>;
  /** Where unsaved text is kept against a reload of the page, if anywhere. */
  private readonly draftKey: string | null;

  constructor(
    path: string,
    state: EditorState,
    draftKey: string | null,
    write: (text: string) => Promise<boolean>,
  ) {
    this.path = path;
    this.state = state;
    this.sent = this.saved = this.text;
    this.draftKey = draftKey;
    this.write = write;
    this.recoverDraft();
  }

  get text(): string {
    return this.state.doc.toString();
  }

  /** It has edits that the game has not been given. */
  get isWaiting(): boolean {
    return this.timer !== undefined;
  }

  edited(): void {
    clearTimeout(this.timer);
    const wait = waitBeforeSending(this.sent, this.text, this.state.selection.main.head);
    this.timer = window.setTimeout(() => this.send(), wait);
    this.keepDraft();
  }

  async send(): Promise<void> {
    this.cancel();
    const { text } = this;
    if (text === this.sent) return this.keepDraft();
    this.sent = text;
    if (await this.write(text)) this.saved = text;
    else this.sent = this.saved; // so that the next send tries again
    this.keepDraft();
  }

  cancel(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  /** Takes on what the workshop now holds, as a step that can be undone. */
  replace(text: string): void {
    this.cancel();
    this.setText(text);
    this.sent = this.saved = this.text;
    this.keepDraft();
  }

  /** Takes on a change that was made elsewhere. Text that the workshop had all along is no change. */
  refresh(text: string): void {
    if (text !== this.saved && text !== this.sent) this.replace(text);
  }

  private setText(text: string): void {
    const changes = { from: 0, to: this.state.doc.length, insert: text };
    const anchor = Math.min(this.state.selection.main.head, this.state.toText(text).length);
    this.state = this.state.update({ changes, selection: { anchor }, userEvent: "replace" }).state;
  }

  private keepDraft(): void {
    if (!this.draftKey) return;
    const { text, saved, sent } = this;
    const isNeeded = text !== saved && text.length <= LONGEST_SCRIPT;
    remember(this.draftKey, isNeeded ? JSON.stringify([text, saved, sent]) : null);
  }

  /** A draft is used only if the file is still the one that it was an edit of. */
  private recoverDraft(): void {
    const draft = this.draftKey && recall(this.draftKey);
    if (!draft) return;
    const [text, ...earlier]: string[] = JSON.parse(draft);
    if (text !== undefined && earlier.includes(this.saved)) this.setText(text);
    this.edited();
  }
}
