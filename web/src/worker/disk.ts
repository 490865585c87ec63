// The file system that the host sees, which is all in memory.

import type { FileSystem } from "arcade-wasm";
import type { Bytes } from "../protocol.ts";

/** As in src/browser/mod.rs. */
export const HOME = "/arcade";

export class Disk {
  readonly #fs: FileSystem;

  constructor(fs: FileSystem) {
    this.#fs = fs;
  }

  exists(path: string): boolean {
    return this.#fs.analyzePath(path).exists;
  }

  read(path: string): Bytes {
    return this.#fs.readFile(path);
  }

  /** Null deletes the file. */
  write(path: string, bytes: Uint8Array | null): void {
    if (bytes) {
      this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
      this.#fs.writeFile(path, bytes);
    } else if (this.exists(path)) {
      this.#fs.unlink(path);
    }
  }

  /** Reads a file and deletes it. */
  take(path: string): Bytes | null {
    if (!this.exists(path)) return null;
    const bytes = this.read(path);
    this.#fs.unlink(path);
    return bytes;
  }

  names(folder: string): string[] {
    if (!this.exists(folder)) return [];
    return this.#fs.readdir(folder).filter((name) => name !== "." && name !== "..");
  }

  /** The file at `path`, or all those beneath it, each with the time that it was written. */
  *walk(path: string): Generator<[path: string, written: number]> {
    if (!this.exists(path)) return;
    const { mode, mtime } = this.#fs.stat(path);
    if (!this.#fs.isDir(mode)) {
      yield [path, mtime.getTime()];
      return;
    }
    for (const name of this.names(path)) yield* this.walk(`${path}/${name}`);
  }
}
