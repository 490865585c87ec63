// Playing the host's samples. Each frame brings a few, which are queued right behind the last.

import { SAMPLE_RATE } from "../protocol.ts";

/** How far ahead the queue is filled, in seconds. It grows when the queue runs dry, and shrinks slowly. */
const SHORTEST_LEAD = 0.05;
const LONGEST_LEAD = 0.2;
const LEAD_GROWTH = 0.02;
const LEAD_DECAY = 0.00002;
/** After a gap this long it was the page that stopped, and a longer queue would not have helped. */
const STALL = 0.25;

export class Speaker {
  #context: AudioContext | null = null;
  /** Where the queue ends, in frames of the context's clock. */
  #end = 0;
  #lead = SHORTEST_LEAD;

  /** Browsers allow sound only after a click or a key. `onStart` is called whenever it begins. */
  constructor(onStart: () => void) {
    const wake = () => {
      if (!this.#context) {
        this.#context = new AudioContext({ sampleRate: SAMPLE_RATE, latencyHint: "interactive" });
        this.#context.onstatechange = onStart;
      }
      if (this.#context.state !== "running") this.#context.resume().catch(() => {});
    };
    for (const type of ["keydown", "mousedown", "touchend"]) addEventListener(type, wake, true);
  }

  /** How many frames of sound the queue has room for. */
  room(): number {
    if (this.#context?.state !== "running") return 0;
    const queued = Math.max(0, this.#end / SAMPLE_RATE - this.#context.currentTime);
    return Math.max(0, Math.round((this.#lead - queued) * SAMPLE_RATE));
  }

  play(samples: Float32Array): void {
    const [context, length] = [this.#context, samples.length / 2];
    if (!context || length === 0) return;
    const gap = context.currentTime - this.#end / SAMPLE_RATE;
    if (gap > 0) {
      if (gap < STALL && this.#end > 0)
        this.#lead = Math.min(LONGEST_LEAD, this.#lead + LEAD_GROWTH);
      this.#end = Math.ceil((context.currentTime + context.baseLatency) * SAMPLE_RATE);
    }
    this.#lead = Math.max(SHORTEST_LEAD, this.#lead - LEAD_DECAY);

    if (samples.some((sample) => sample !== 0)) {
      const buffer = context.createBuffer(2, length, SAMPLE_RATE);
      for (const side of [0, 1]) {
        const channel = buffer.getChannelData(side);
        for (let frame = 0; frame < length; frame++)
          channel[frame] = samples[2 * frame + side] ?? 0;
      }
      const source = new AudioBufferSourceNode(context, { buffer });
      source.connect(context.destination);
      source.start(this.#end / SAMPLE_RATE);
    }
    this.#end += length;
  }
}
