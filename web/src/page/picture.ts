// Showing the host's picture as large as fits, with crisp pixels.

import { HEIGHT, WIDTH } from "../protocol.ts";

/** A whole multiple is chosen if it gives at least this share of the width that would fit. */
const WORTH_SNAPPING = 0.85;
const LARGEST_ENLARGEMENT = 3;

export class Picture {
  readonly #canvas: HTMLCanvasElement;
  readonly #original = new OffscreenCanvas(WIDTH, HEIGHT);

  /** `room` is the element that the canvas may fill. */
  constructor(canvas: HTMLCanvasElement, room: HTMLElement) {
    this.#canvas = canvas;
    const fit = () => this.#fit(room.getBoundingClientRect());
    new ResizeObserver(fit).observe(room);
    // Zooming changes the size of a pixel, and not always that of the room.
    addEventListener("resize", fit);
  }

  show(pixels: Uint8ClampedArray<ArrayBuffer>): void {
    this.#original.getContext("2d")?.putImageData(new ImageData(pixels, WIDTH, HEIGHT), 0, 0);
    this.#paint();
  }

  #paint(): void {
    const context = this.#canvas.getContext("2d", { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#original, 0, 0, this.#canvas.width, this.#canvas.height);
  }

  /**
   * Between whole multiples some pixels would come out wider than others. So there the picture is enlarged
   * to the next multiple, and the browser shrinks that smoothly, which softens only the pixels' edges.
   */
  #fit(room: DOMRect): void {
    const most = Math.min(room.width / WIDTH, room.height / HEIGHT) * devicePixelRatio;
    const isWhole = Math.floor(most) >= most * WORTH_SNAPPING;
    const scale = isWhole ? Math.floor(most) : most;
    const isSharp = isWhole || scale > LARGEST_ENLARGEMENT;
    const enlargement = isSharp ? 1 : Math.ceil(scale);

    this.#canvas.width = WIDTH * enlargement;
    this.#canvas.height = HEIGHT * enlargement;
    this.#canvas.style.width = `${(WIDTH * scale) / devicePixelRatio}px`;
    this.#canvas.style.height = `${(HEIGHT * scale) / devicePixelRatio}px`;
    this.#canvas.style.imageRendering = isSharp ? "pixelated" : "auto";
    this.#paint();
  }
}
