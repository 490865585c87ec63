// The running arcade, as the page sees it. When its Worker hangs, another takes its place.

import type {
  Answer,
  Arguments,
  Bytes,
  Fault,
  FileChanges,
  Frame,
  News,
  PageEvent,
  RequestType,
  Status,
  WantedRun,
} from "../protocol.ts";
import { Connection, Ended } from "./connection.ts";
import { Emitter } from "./emitter.ts";

/** Restarts in a row, with no frame between them, after which there is no hope. */
const MOST_RESTARTS = 8;
/** Starting the clock between two ticks keeps a display's jitter from giving a frame two, or none. */
const HALF_A_TICK_MS = 8;

interface HostEvents {
  frame: Frame;
  /** Only when it has changed. */
  status: Status;
  news: News;
  /** A new Worker has opened the arcade. It knows nothing of the keyboard yet. */
  opened: undefined;
  /** The arcade can't run, for this reason. */
  failed: string;
}

/** What the place that the page came from offers. */
export interface Site {
  /** The page's address, without a fragment. */
  address: string;
  /** The pack that is the site's only game, if it has one. */
  published: Bytes | null;
  relay: string | null;
}

export class Host extends Emitter<HostEvents> {
  status: Status | null = null;
  readonly site: Promise<Site>;
  readonly #storageName: string;
  readonly #tab = String(Math.random());
  #connection: Promise<Connection>;
  #events: PageEvent[] = [];
  #unstored: FileChanges = new Map();
  #guest: Bytes | null = null;
  #stuck: Fault[] = [];
  #restarts = 0;
  /** The latest run, which goes on in the next Worker once it is mended. */
  #run: WantedRun | null = null;
  #isFrameDue = false;
  #firstFrameTime: number | null = null;

  constructor(storageName: string, site: Promise<Site>) {
    super();
    this.site = site;
    this.#storageName = storageName;
    this.#connection = this.#connect();
  }

  /** A request that was waiting behind a stuck script goes to the next Worker. */
  async ask<Type extends RequestType>(type: Type, details: Arguments<Type>): Promise<Answer<Type>> {
    for (;;) {
      const connection = this.#connection;
      try {
        return await (await connection).ask(type, details);
      } catch (error) {
        const isInnocent = error instanceof Ended && error.wasWaiting;
        if (!isInnocent || connection === this.#connection) throw error;
      }
    }
  }

  /** Starts a new run. The one in progress waits in the menu. */
  async start(run: WantedRun): Promise<void> {
    this.#run = run;
    try {
      await this.ask("start", run);
    } catch (error) {
      if (!(error instanceof Ended)) throw error; // if it hung, the next Worker shows why
    }
  }

  /** Starts a pack as a guest. */
  async tryPack(pack: Bytes): Promise<void> {
    const former = this.#guest;
    // It may hang as it loads, before the Worker can tell of it.
    this.#guest = pack;
    this.#run = null;
    try {
      await this.ask("tryPack", { input: pack });
    } catch (error) {
      if (error instanceof Ended) return; // the next Worker shows why
      this.#guest = former;
      throw error;
    }
  }

  /** Takes in what Export made. A host reads its store only as it opens, so a new one follows. */
  async import(input: Bytes): Promise<void> {
    await this.ask("import", { input });
    await this.ask("store", {});
    (await this.#connection).end();
    this.#run = null;
    this.#connection = this.#connect();
    await this.#connection;
  }

  /** For the next frame. */
  send(event: PageEvent): void {
    this.#events.push(event);
  }

  /** Lets time pass until `now`, unless the last frame is still being made. */
  async frame(now: number, soundFrames: number, isAnimationFrame = true): Promise<void> {
    if (this.#isFrameDue) return;
    this.#isFrameDue = true;
    try {
      const connection = await this.#connection;
      this.#firstFrameTime ??= now;
      const time = now - this.#firstFrameTime + HALF_A_TICK_MS;
      const events = this.#events.splice(0);
      this.#show(await connection.ask("frame", { time, events, soundFrames, isAnimationFrame }));
    } catch (error) {
      if (!(error instanceof Ended)) throw error;
    } finally {
      this.#isFrameDue = false;
    }
  }

  /** Hands over the waiting events and stores their results, for when no more frames may come. */
  async settle(): Promise<void> {
    const events = this.#events.splice(0);
    this.#show(
      await this.ask("frame", { time: 0, events, soundFrames: 0, isAnimationFrame: false }),
    );
    await this.ask("store", {});
  }

  #show(frame: Frame): void {
    this.#restarts = 0;
    // First, since an errand may be about a game that has just been chosen.
    this.#takeStatus(frame.status);
    this.emit("frame", frame);
  }

  #takeStatus(status: Status): void {
    if (JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    const { playing, runId, error, isOnline } = status;
    if (playing?.hasRun && !playing.isReplay && !isOnline) this.#run = { ...playing, id: runId };
    else if (!error) this.#run = null;
    else if (!this.#run && playing?.isGuest && playing.game === this.#stuck.at(-1)?.game) {
      // A link hung as it loaded, so only the new host can tell which run it was to start.
      this.#run = playing;
      this.ask("awaitFix", playing).catch(() => {});
    }
    this.emit("status", status);
  }

  async #connect(): Promise<Connection> {
    const connection = new Connection({
      onNews: (news) => {
        if (news.type === "guest") this.#guest = news.pack;
        if (news.type === "unstored") this.#unstored = news.files;
        else this.emit("news", news);
      },
      onFailure: (fault) => this.#restart(fault),
    });
    try {
      const { address, published, relay } = await this.site;
      await connection.ask("open", {
        storageName: this.#storageName,
        tab: this.#tab,
        published,
        site: address,
        relay,
        stuck: this.#stuck,
        unstored: this.#unstored,
        guest: this.#guest,
      });
      if (this.#run && this.#run.game === this.#stuck.at(-1)?.game) {
        await connection.ask("awaitFix", this.#run);
      }
      this.#firstFrameTime = null;
      this.emit("opened", undefined);
    } catch (error) {
      if (error instanceof Ended) return connection;
      connection.end((error as Error).message);
      this.emit("failed", (error as Error).message);
    }
    return connection;
  }

  #restart(fault: Fault): void {
    if (fault.game === "" || ++this.#restarts > MOST_RESTARTS) {
      this.emit("failed", fault.message);
      return;
    }
    this.#stuck.push(fault);
    this.#events = [];
    this.#connection = this.#connect();
  }

  /** Call when a game is edited: what hung it before may have been mended. */
  forgive(game: string): void {
    this.#stuck = this.#stuck.filter((fault) => fault.game !== game);
  }
}
