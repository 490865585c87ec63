// Loading the Rust host, and calling it.

import load, { type Module } from "arcade-wasm";
import wideFontAddress from "../../../src/canvas/fonts/wide.bin?url";
import { type Area, type Arguments, type Frame, HEIGHT, WIDTH } from "../protocol.ts";
import { Disk } from "./disk.ts";
import { post } from "./post.ts";
import { type SocketOrder, Sockets } from "./sockets.ts";

/** As in src/browser/requests.rs. */
const OUTPUT = "/tmp/output";
/** Of one request. A script may print millions. */
const MOST_LINES = 200;
const LONGEST_LINE = 2000;
const HEARTBEAT_MS = 250;

/** As the host gives it, with the picture and the sound as addresses in its memory. */
type RawFrame = Omit<Frame, "pixels" | "inset" | "samples"> & {
  pixels: number | null;
  inset: { area: Area; pixels: number } | null;
  samples: number;
  socketOrders: SocketOrder[];
};

/** The host said no, and is still sound. Any other error means that it has crashed. */
export class Refusal extends Error {}

/** Half of a surrogate pair is no text to Rust, which would refuse the whole request for it. */
function wellFormed(_: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

export class Wasm {
  readonly disk: Disk;
  readonly #module: Module;
  readonly #printed: string[];
  readonly #sockets = new Sockets();
  #wideFont: Promise<void> | undefined;

  static async load(): Promise<Wasm> {
    const printed: string[] = [];
    let beat = { game: "", time: Number.NEGATIVE_INFINITY };
    const module = await load({
      print(line) {
        if (printed.push(line.slice(0, LONGEST_LINE)) > MOST_LINES) printed.shift();
      },
      printErr: (line) => console.warn(line),
      onScriptBegan(game) {
        const time = performance.now();
        if (game === beat.game && time - beat.time < HEARTBEAT_MS) return;
        beat = { game, time };
        post({ type: "alive", game });
      },
      onSlowCall(fault) {
        // The page must hear at once when the script has got past this call.
        beat.time = Number.NEGATIVE_INFINITY;
        post({ type: "slowCall", fault: JSON.parse(fault) });
      },
    });
    return new Wasm(module, printed);
  }

  private constructor(module: Module, printed: string[]) {
    this.#module = module;
    this.#printed = printed;
    this.disk = new Disk(module.FS);
  }

  /** Bytes pass as files: those among the request's arguments, and the answer if the host writes one. */
  ask(request: object): unknown {
    const files = Object.entries(request).filter(([, value]) => value instanceof Uint8Array);
    const paths = Object.fromEntries(files.map(([name]) => [name, `/tmp/${name}`]));
    for (const [name, bytes] of files) this.disk.write(`/tmp/${name}`, bytes);
    const answer = this.#call({ ...request, ...paths });
    for (const path of Object.values(paths)) this.disk.write(path, null);
    return this.disk.take(OUTPUT) ?? answer;
  }

  /** The Chinese characters are a tenth of the download, so the first frame doesn't wait for them. */
  fetchWideFont(): Promise<void> {
    this.#wideFont ??= fetch(wideFontAddress)
      .then(async (response) => {
        const input = new Uint8Array(await response.arrayBuffer());
        if (response.ok) this.ask({ type: "useWideFont", input });
      })
      .catch((error) => console.warn("Chinese characters will be boxes:", error));
    return this.#wideFont;
  }

  frame(request: Arguments<"frame">): Frame {
    const socketNews = this.#sockets.takeNews();
    const { socketOrders, ...frame } = this.#call({
      ...request,
      socketNews,
      type: "frame",
    }) as RawFrame;
    for (const order of socketOrders) this.#sockets.carryOut(order);
    const copy = (address: number, length: number) =>
      this.#module.HEAPU8.buffer.slice(address, address + length);
    const picture = (address: number) => new Uint8ClampedArray(copy(address, WIDTH * HEIGHT * 4));
    return {
      ...frame,
      pixels: frame.pixels ? picture(frame.pixels) : null,
      inset: frame.inset ? { area: frame.inset.area, pixels: picture(frame.inset.pixels) } : null,
      samples: new Float32Array(copy(frame.samples, request.soundFrames * 8)),
    };
  }

  #call(request: object): unknown {
    const address = this.#module.stringToNewUTF8(JSON.stringify(request, wellFormed));
    const answer = JSON.parse(this.#module.UTF8ToString(this.#module._arcade_ask(address)));
    this.#module._free(address);
    if (this.#printed.length > 0) post({ type: "printed", lines: this.#printed.splice(0) });
    if ("error" in answer) throw new Refusal(answer.error);
    return answer.value;
  }
}
