// Pictures and sounds: taking them in, and showing them in place of code.

import { element } from "./dom";

const SOUND = /\.(?:wav|ogg|mp3)$/i;
const PNG = /\.png$/i;
const MOST_MEGABYTES = 16;
/** The host's limit on a picture's sides. */
const MOST_PIXELS = 4096;

export const ACCEPTED_FILES = "image/*,.wav,.ogg,.mp3";

export function isMedia(path: string): boolean {
  return SOUND.test(path) || PNG.test(path);
}

/** The line of Lua that uses a picture or a sound. */
export function usage(path: string): string {
  const name = JSON.stringify(path.replace(/^(?:mods|modes)\/[^/]+\//, ""));
  return SOUND.test(path) ? `sound.play(${name})` : `gfx.image(${name}, x, y)`;
}

/** A dropped file as the host can use it. It draws only PNG, so other pictures are converted. */
export async function prepareMedia(file: File): Promise<{ name: string; bytes: Uint8Array }> {
  if (file.size > MOST_MEGABYTES * 1024 * 1024)
    throw new Error(`${file.name} is over ${MOST_MEGABYTES} MB.`);
  const name = file.name.replace(/[^\p{L}\p{N}_.-]+/gu, "_").replace(/^\.+/, "");
  if (SOUND.test(name)) return { name, bytes: new Uint8Array(await file.arrayBuffer()) };

  const picture = await createImageBitmap(file).catch(() => {
    throw new Error(`${file.name} is not a picture, or a WAV, Ogg or MP3 sound.`);
  });
  if (Math.max(picture.width, picture.height) > MOST_PIXELS) {
    throw new Error(`${file.name} is over ${MOST_PIXELS} pixels wide or high.`);
  }
  const isPng = (await file.slice(1, 4).text()) === "PNG";
  const png = isPng ? file : await toPng(picture);
  return {
    name: `${name.replace(/\.\w+$/, "")}.png`,
    bytes: new Uint8Array(await png.arrayBuffer()),
  };
}

function toPng(picture: ImageBitmap): Promise<Blob> {
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  canvas.getContext("2d")?.drawImage(picture, 0, 0);
  return canvas.convertToBlob({ type: "image/png" });
}

/** Stands in for the code while a file that can't be edited is open. */
export class Preview {
  readonly element = element("div", { className: "preview", hidden: true });
  private address = "";

  show(path: string, bytes: Uint8Array<ArrayBuffer>): void {
    this.hide();
    this.element.hidden = false;
    if (!isMedia(path)) {
      this.element.append(element("p", {}, "This file is too large to edit here, or is not text."));
      return;
    }
    // With a fixed type, a web page that a stranger has named "cat.png" is never opened as a page.
    const isPicture = PNG.test(path);
    this.address = URL.createObjectURL(
      new Blob([bytes], { type: isPicture ? "image/png" : "audio/*" }),
    );
    this.element.append(
      isPicture
        ? element("img", { src: this.address, alt: path })
        : element("audio", { src: this.address, controls: true }),
      element("code", {}, usage(path)),
    );
  }

  hide(): void {
    URL.revokeObjectURL(this.address);
    this.element.hidden = true;
    this.element.replaceChildren();
  }
}
