// A hidden tab gets no animation frames and few timers, and the other players would have to wait for it.
// A Worker's timers go on, so during a match this one tells the page when a frame is due.

import { post } from "./post.ts";

const TICK_MS = 1000 / 60;
/** With no animation frame for this long, the tab is hidden or covered. */
const MISSED_FRAMES_MS = 50;

export class Metronome {
  #timer: ReturnType<typeof setInterval> | undefined;
  #lastAnimationFrame = 0;

  /** Call for each frame. */
  follow(isOnline: boolean, isAnimationFrame: boolean): void {
    if (isAnimationFrame) this.#lastAnimationFrame = performance.now();
    if (isOnline) {
      this.#timer ??= setInterval(() => this.#beat(), TICK_MS);
    } else {
      clearInterval(this.#timer);
      this.#timer = undefined;
    }
  }

  #beat(): void {
    if (performance.now() - this.#lastAnimationFrame > MISSED_FRAMES_MS) post({ type: "beat" });
  }
}
