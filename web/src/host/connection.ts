// One Worker, from its start until it is ended.

import type {
  Answer,
  Arguments,
  Bytes,
  Fault,
  FromWorker,
  News,
  RequestType,
} from "../protocol.ts";

const PATROL_MS = 250;
/** How long a script may stay in a slow built-in function: its time limit, and a second's grace. */
const SLOW_CALL_MS = 2000;
/** How long anything else may take, such as decoding a long tune on a phone. */
const SILENCE_MS = 20_000;

/** The Worker was ended before it answered. */
export class Ended extends Error {
  /** False for the request that it was working on. */
  readonly wasWaiting: boolean;

  constructor(message: string, wasWaiting: boolean) {
    super(message);
    this.wasWaiting = wasWaiting;
  }
}

export interface Listener {
  onNews?(news: News): void;
  /** It hung or crashed, and has been ended. With no game, no script had yet run. */
  onFailure?(fault: Fault): void;
}

export class Connection {
  readonly #worker = new Worker(new URL("../worker/main.ts", import.meta.url), { type: "module" });
  readonly #listener: Listener;
  /** Oldest first. */
  readonly #unanswered: { resolve(value: never): void; reject(error: Error): void }[] = [];
  #patrol: number | undefined;
  /** Counted in patrols and not by the clock, which runs on while a computer sleeps. */
  #silentMs = 0;
  #game = "";
  #slowCall: Fault | null = null;
  #end: string | null = null;

  constructor(listener: Listener = {}) {
    this.#listener = listener;
    this.#worker.onmessage = (event) => this.#receive(event.data);
    this.#worker.onerror = (event) => this.#crash(event.message ?? "it could not be downloaded");
  }

  ask<Type extends RequestType>(type: Type, details: Arguments<Type>): Promise<Answer<Type>> {
    if (this.#end !== null) return Promise.reject(new Ended(this.#end, true));
    this.#worker.postMessage({ ...details, type });
    return new Promise((resolve, reject) => this.#unanswered.push({ resolve, reject }));
  }

  end(why = "The arcade was closed"): void {
    this.#end = why;
    this.#worker.terminate();
    clearInterval(this.#patrol);
    for (const [place, { reject }] of this.#unanswered.splice(0).entries()) {
      reject(new Ended(why, place > 0));
    }
  }

  #receive(message: FromWorker): void {
    if (this.#end !== null) return;
    switch (message.type) {
      case "loaded":
        // A download may take as long as it likes.
        this.#patrol = window.setInterval(() => this.#checkSilence(), PATROL_MS);
        break;
      case "answer":
        this.#noteProgress();
        this.#unanswered.shift()?.resolve(message.value as never);
        break;
      case "refusal":
        this.#noteProgress();
        this.#unanswered.shift()?.reject(new Error(message.message));
        break;
      case "alive":
        this.#noteProgress();
        this.#game = message.game;
        break;
      case "slowCall":
        this.#slowCall = message.fault;
        break;
      case "crashed":
        this.#crash(message.message);
        break;
      default:
        this.#listener.onNews?.(message);
    }
  }

  #noteProgress(): void {
    this.#silentMs = 0;
    this.#slowCall = null;
  }

  #checkSilence(): void {
    if (this.#unanswered.length === 0) return;
    this.#silentMs += PATROL_MS;
    if (this.#slowCall && this.#silentMs > SLOW_CALL_MS) this.#fail(this.#slowCall);
    else if (this.#silentMs > SILENCE_MS) this.#crash("it stopped answering");
  }

  #crash(why: string): void {
    const message = `the arcade could not go on: ${why}`;
    this.#fail({ game: this.#game, message, excerpt: [], traceback: [], is_wrong_call: false });
  }

  #fail(fault: Fault): void {
    this.end(fault.message);
    this.#listener.onFailure?.(fault);
  }
}

/** Has a Worker of its own make the clip, so that the game plays on meanwhile. */
export async function makeClipApart(replay: Bytes): Promise<Bytes> {
  const connection = new Connection();
  try {
    return await connection.ask("makeClip", { input: replay });
  } finally {
    connection.end();
  }
}
