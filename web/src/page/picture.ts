// Showing the host's picture as large as fits, with even, sharp pixels.

import { type Area, type Frame, HEIGHT, WIDTH } from "../protocol.ts";
import { element } from "./elements.ts";

export class Picture {
  readonly #room = element("room");
  readonly #whole = new Layer(element("picture"));
  /** A game that a screen shows small, drawn again over that place with all the display's pixels. */
  readonly #inset = new Layer(element("inset"));
  #insetArea: Area | null = null;
  #wantsWholePixels = false;

  constructor() {
    new ResizeObserver(() => this.#fit()).observe(this.#room);
    // Zooming changes the size of a pixel, and not always that of the room.
    addEventListener("resize", () => this.#fit());
  }

  show({ pixels, inset, status }: Frame): void {
    if (!pixels) return;
    const area = inset?.area ?? null;
    const hasMoved = String(area) !== String(this.#insetArea);
    if (hasMoved || status.wantsWholePixels !== this.#wantsWholePixels) {
      this.#insetArea = area;
      this.#wantsWholePixels = status.wantsWholePixels;
      this.#fit();
    }
    this.#whole.show(pixels);
    if (inset) this.#inset.show(inset.pixels);
  }

  #fit(): void {
    const room = this.#room.getBoundingClientRect();
    const most = Math.min(room.width / WIDTH, room.height / HEIGHT) * devicePixelRatio;
    const scale = this.#wantsWholePixels && most >= 1 ? Math.floor(most) : most;
    this.#whole.place([0, 0, WIDTH, HEIGHT], scale);
    this.#inset.place(this.#insetArea, scale);
  }
}

/** A canvas that shows one of the host's pictures. */
class Layer {
  readonly #canvas: HTMLCanvasElement;
  readonly #original = new OffscreenCanvas(WIDTH, HEIGHT);

  constructor(canvas: HTMLCanvasElement) {
    this.#canvas = canvas;
  }

  show(pixels: Uint8ClampedArray<ArrayBuffer>): void {
    this.#original.getContext("2d")?.putImageData(new ImageData(pixels, WIDTH, HEIGHT), 0, 0);
    this.#paint();
  }

  /**
   * Between whole multiples some pixels would come out wider than others. So there the picture is enlarged
   * to the next multiple, and the browser shrinks that smoothly, which softens only the pixels' edges.
   */
  place(area: Area | null, wholeScale: number): void {
    this.#canvas.hidden = area === null;
    if (area === null) return;
    const [x, y, width, height] = area;
    const scale = (wholeScale * width) / WIDTH;
    const isEven = Number.isInteger(scale);
    const enlargement = isEven ? 1 : Math.ceil(scale);
    if (this.#canvas.width !== WIDTH * enlargement) {
      this.#canvas.width = WIDTH * enlargement;
      this.#canvas.height = HEIGHT * enlargement;
      this.#paint();
    }
    const length = (pixels: number) => `${(pixels * wholeScale) / devicePixelRatio}px`;
    Object.assign(this.#canvas.style, {
      width: length(width),
      height: length(height),
      translate: `${length(x + (width - WIDTH) / 2)} ${length(y + (height - HEIGHT) / 2)}`,
      imageRendering: isEven ? "pixelated" : "auto",
    });
  }

  #paint(): void {
    const context = this.#canvas.getContext("2d", { alpha: false });
    if (!context) return;
    context.imageSmoothingEnabled = false;
    context.drawImage(this.#original, 0, 0, this.#canvas.width, this.#canvas.height);
  }
}
