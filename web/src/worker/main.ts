// The Worker: it runs the host, and answers the page's requests one by one.

import type { Bytes, Frame, Opening, Request, RequestType } from "../protocol.ts";
import { Claims } from "./claims.ts";
import { type Disk, HOME } from "./disk.ts";
import { Metronome } from "./metronome.ts";
import { post } from "./post.ts";
import { Storage } from "./storage.ts";
import { Refusal, Wasm } from "./wasm.ts";

/** As often as the desktop writes its store. */
const SYNC_MS = 250;
const EDITS: RequestType[] = ["write", "restore", "newMod", "newGame", "import"];
/** These may change the pack that is being tried, or how it starts. */
const CHANGES_GUEST: RequestType[] = [...EDITS, "tryPack", "start"];

const loading = Wasm.load();
const metronome = new Metronome();
let storage: Storage | undefined;
let guestId: string | null = null;
let queue = loading.then(() => post({ type: "loaded" })).catch(reportCrash);

self.onmessage = ({ data: request }: MessageEvent<Request>) => {
  queue = queue.then(async () => {
    try {
      const value = await answer(await loading, request);
      post({ type: "answer", value }, request.type === "frame" ? buffersOf(value as Frame) : []);
    } catch (error) {
      if (error instanceof Refusal) post({ type: "refusal", message: error.message });
      else reportCrash(error);
    }
  });
};

async function answer(wasm: Wasm, request: Request): Promise<unknown> {
  switch (request.type) {
    case "open":
      return open(wasm, request);
    case "frame": {
      const frame = wasm.frame(request);
      if (frame.pixels) void wasm.fetchWideFont();
      sendDownloads(wasm.disk);
      metronome.follow(frame.status.isOnline, request.isAnimationFrame);
      const hasNewFiles = frame.errands.some((errand) => errand.type === "listFiles");
      if (hasNewFiles || frame.status.guestId !== guestId) sendGuest(wasm);
      guestId = frame.status.guestId;
      return frame;
    }
    case "makeClip":
      await wasm.fetchWideFont();
      return wasm.ask(request);
    case "store":
      return store(wasm);
    case "export":
      await store(wasm);
      return wasm.ask(request);
    default: {
      const value = wasm.ask(request);
      if (EDITS.includes(request.type)) storage?.scan();
      if (CHANGES_GUEST.includes(request.type)) sendGuest(wasm);
      return value;
    }
  }
}

async function open(wasm: Wasm, { storageName, tab, unstored, ...opening }: Opening) {
  storage = new Storage(storageName, wasm.disk, unstored);
  await storage.sync(() => {});
  wasm.ask({ ...opening, type: "open" });
  keepStoring(wasm, new Claims(storageName, tab, wasm.disk)).catch(reportCrash);
  return null;
}

/** A guest is never stored, so the page holds a copy in case the host hangs. */
function sendGuest(wasm: Wasm): void {
  post({ type: "guest", pack: wasm.ask({ type: "packGuest" }) as Bytes | null });
}

async function keepStoring(wasm: Wasm, claims: Claims): Promise<never> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, SYNC_MS));
    await store(wasm);
    await claims.sync();
  }
}

async function store(wasm: Wasm): Promise<null> {
  await storage?.sync(() => wasm.ask({ type: "flush" }));
  return null;
}

/** The host writes these as it does on a desktop (src/shell/arcade/camera.rs). */
function sendDownloads(disk: Disk): void {
  for (const folder of ["pictures", "replays", "clips"]) {
    for (const name of disk.names(`${HOME}/${folder}`)) {
      const bytes = disk.take(`${HOME}/${folder}/${name}`);
      if (!bytes) continue;
      if (folder === "clips")
        post({ type: "clip", name: name.replace(/\.replay$/, ".gif"), bytes });
      else post({ type: "download", name, bytes });
    }
  }
}

function buffersOf({ pixels, inset, samples }: Frame): Transferable[] {
  return [pixels, inset?.pixels, samples].flatMap((array) => array?.buffer ?? []);
}

function reportCrash(error: unknown): void {
  post({ type: "crashed", message: error instanceof Error ? error.message : "an internal error" });
}
