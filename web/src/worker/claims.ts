// Keeping two tabs from playing the same suspended run.
//
// The host claims a run with a file `ID.lock` (src/store/claim.rs). Each such file becomes a lock that
// all tabs can see, and each of their locks becomes a file `ID.elsewhere` here.

import { type Disk, HOME } from "./disk.ts";

const FOLDER = `${HOME}/playing`;

export class Claims {
  readonly #prefix: string;
  /** A stuck Worker keeps its locks for seconds after it is ended, so each lock names its tab. */
  readonly #suffix: string;
  readonly #disk: Disk;
  /** By run, the function that lets its lock go. */
  readonly #held = new Map<string, () => void>();

  constructor(storageName: string, tab: string, disk: Disk) {
    this.#prefix = `${storageName} run `;
    this.#suffix = ` in ${tab}`;
    this.#disk = disk;
  }

  async sync(): Promise<void> {
    // A site that is served without HTTPS has no locks, and nor has one whose storage is refused.
    const locks = await navigator.locks?.query().catch(() => null);
    if (!locks) return;
    const own = this.#runsMarked(".lock");
    const elsewhere = (locks.held ?? [])
      .map((lock) => lock.name ?? "")
      .filter((name) => name.startsWith(this.#prefix) && !name.endsWith(this.#suffix))
      .map((name) => name.slice(this.#prefix.length, name.lastIndexOf(" in ")));

    for (const run of this.#runsMarked(".elsewhere")) {
      this.#disk.write(`${FOLDER}/${run}.elsewhere`, null);
    }
    for (const run of elsewhere) this.#disk.write(`${FOLDER}/${run}.elsewhere`, new Uint8Array());

    for (const [run, release] of this.#held) {
      if (own.includes(run)) continue;
      release();
      this.#held.delete(run);
    }
    for (const run of own.filter((run) => !this.#held.has(run))) {
      const released = new Promise<void>((release) => this.#held.set(run, release));
      void navigator.locks.request(this.#prefix + run + this.#suffix, () => released);
    }
  }

  #runsMarked(ending: string): string[] {
    const names = this.#disk.names(FOLDER).filter((name) => name.endsWith(ending));
    return names.map((name) => name.slice(0, -ending.length));
  }
}
