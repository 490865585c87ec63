// The page's side of completion: it asks the Worker, and hands the answers to CodeMirror.

import type { Completion, CompletionContext, CompletionResult } from "@codemirror/autocomplete";
import type { EditorState } from "@codemirror/state";
import { element } from "../dom";
import { LONGEST_SCRIPT } from "../lua/script";
import type { Answer, Hint, Question, Request } from "./worker";

export type { Hint };

export class Completer {
  private readonly worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  private readonly waiting = new Map<number, (answer: Answer | undefined) => void>();
  private lastId = 0;

  constructor() {
    this.worker.addEventListener(
      "message",
      ({ data }: MessageEvent<{ id: number; answer?: Answer }>) => {
        this.waiting.get(data.id)?.(data.answer);
        this.waiting.delete(data.id);
      },
    );
  }

  /** Makes way for another game's scripts. */
  forget(): void {
    this.send({ kind: "forget" });
  }

  learn(path: string, text: string): void {
    if (path.endsWith(".lua") && text.length <= LONGEST_SCRIPT)
      this.send({ kind: "learn", path, text });
  }

  async complete(path: string, context: CompletionContext): Promise<CompletionResult | null> {
    const answer = await this.ask("suggest", path, context.state, context.pos);
    if (!answer || (answer.from === context.pos && !answer.isPrompted && !context.explicit))
      return null;
    return { from: answer.from, options: answer.hints.map(completionFor), validFor: /^\w*$/ };
  }

  /** What to say about the word or the call that the cursor is in. */
  async explain(path: string, state: EditorState): Promise<Hint | undefined> {
    const { head } = state.selection.main;
    return (await this.ask("explain", path, state, state.wordAt(head)?.to ?? head))?.hints[0];
  }

  private async ask(kind: Question["kind"], path: string, state: EditorState, cursor: number) {
    if (!path.endsWith(".lua") || state.doc.length > LONGEST_SCRIPT) return undefined;
    const id = ++this.lastId;
    this.send({ kind, id, path, text: state.doc.toString(), cursor });
    return new Promise<Answer | undefined>((resolve) => this.waiting.set(id, resolve));
  }

  private send(request: Request): void {
    this.worker.postMessage(request);
  }
}

/** A line of CodeMirror's list, which carries its hint for the line of help. */
export interface HintedCompletion extends Completion {
  hint?: Hint;
}

function completionFor(hint: Hint): HintedCompletion {
  return { label: hint.name, detail: hint.outline, hint };
}

export function showHint({ name, signature, doc }: Hint): HTMLElement {
  return element(
    "div",
    { className: "hint" },
    element("code", {}, element("b", {}, name), signature),
    " ",
    doc,
  );
}
