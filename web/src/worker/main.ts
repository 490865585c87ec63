// The Worker: it runs the host, and answers the page's requests one by one.

import type { Arguments, Frame, Request } from "../protocol.ts";
import { Claims } from "./claims.ts";
import { type Disk, HOME } from "./disk.ts";
import { post } from "./post.ts";
import { Storage } from "./storage.ts";
import { Refusal, Wasm } from "./wasm.ts";

/** As often as the desktop writes its store. */
const SYNC_MS = 250;
const DROPPED = "/tmp/dropped";

const loading = Wasm.load();
let storage: Storage | undefined;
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
      sendDownloads(wasm.disk);
      return frame;
    }
    case "store":
      return store(wasm);
    case "export":
      await store(wasm);
      return wasm.ask(request);
    case "drop": {
      // The host reads it during the next frame, and its messages name the file.
      for (const [old] of wasm.disk.walk(DROPPED)) wasm.disk.write(old, null);
      const path = `${DROPPED}/${request.name.replace(/^\.+$|\//g, "_")}`;
      wasm.disk.write(path, request.input);
      return wasm.ask({ type: "drop", path });
    }
    default: {
      const value = wasm.ask(request);
      storage?.scan();
      return value;
    }
  }
}

async function open(wasm: Wasm, { storageName, stuck, unstored }: Arguments<"open">) {
  storage = new Storage(storageName, wasm.disk, unstored);
  await storage.sync(() => {});
  wasm.ask({ type: "open", stuck });
  keepStoring(wasm, new Claims(storageName, wasm.disk)).catch(reportCrash);
  return null;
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
      if (folder === "clips") post({ type: "clip", name: name.replace(/\.replay$/, ".gif"), bytes });
      else post({ type: "download", name, bytes });
    }
  }
}

function buffersOf({ pixels, samples }: Frame): Transferable[] {
  return pixels ? [pixels.buffer, samples.buffer] : [samples.buffer];
}

function reportCrash(error: unknown): void {
  post({ type: "crashed", message: error instanceof Error ? error.message : "an internal error" });
}
