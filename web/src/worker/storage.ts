// Keeping the host's files in IndexedDB, which every tab shares.
//
// Each sync is one transaction: take the files that other tabs have changed, let the host write what it
// has queued, and put back what then differs. The host's store notices a replaced file and writes row by
// row, so two tabs keep each other's scores just as two desktop windows do.

import type { Bytes, FileChanges } from "../protocol.ts";
import { type Disk, HOME } from "./disk.ts";
import { post } from "./post.ts";

const STORE_FILE = `${HOME}/arcade.db`;
const GAMES = `${HOME}/games`;
const KEPT = [STORE_FILE, `${HOME}/config.toml`, `${HOME}/tickets.txt`, GAMES];

/** The one table. It has each file's bytes under its path, and `Versions` under this key. */
const TABLE = "files";
const VERSIONS = "versions";
/** A browser that neither opens the database nor refuses must not keep the game from starting. */
const PATIENCE_MS = 10_000;

/** A random number for each file, which changes when the file does. */
type Versions = Map<string, number>;

export class Storage {
  readonly #name: string;
  readonly #disk: Disk;
  #database: IDBDatabase | null = null;
  /** What the database had when we last read or wrote it. */
  #versions: Versions = new Map();
  /** Each file as it was at the last scan. */
  readonly #seen = new Map<string, Bytes>();
  #lastScan = 0;
  readonly #unstored: FileChanges;
  #trouble: "refused" | "full" | null = null;
  #latestSync = Promise.resolve();

  /** `unstored` is what an earlier host changed but could not store. */
  constructor(name: string, disk: Disk, unstored: FileChanges) {
    this.#name = name;
    this.#disk = disk;
    this.#unstored = unstored;
    for (const [path, bytes] of unstored) this.#adopt(path, bytes);
  }

  /** `flush` has the host write what it has queued. This never fails: the page is told instead. */
  sync(flush: () => void): Promise<void> {
    this.#latestSync = this.#latestSync.then(async () => {
      try {
        this.#database ??= await openDatabase(this.#name);
        await this.#exchange(this.#database, flush);
        this.#report(null);
      } catch (error) {
        this.#database?.close();
        this.#database = null;
        flush();
        this.scan();
        const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
        this.#report(isFull ? "full" : "refused");
      }
    });
    return this.#latestSync;
  }

  /** Finds what the host has changed, and gives the page a copy in case the host then hangs. */
  scan(): void {
    if (this.#findChanges()) post({ type: "unstored", files: this.#unstored });
  }

  async #exchange(database: IDBDatabase, flush: () => void): Promise<void> {
    const transaction = database.transaction(TABLE, "readwrite");
    const outcome = new Promise<DOMException | null>((resolve) => {
      transaction.oncomplete = () => resolve(null);
      transaction.onabort = () => resolve(transaction.error ?? new DOMException("Aborted"));
    });
    const table = transaction.objectStore(TABLE);
    const versions = (await result<Versions | undefined>(table.get(VERSIONS))) ?? new Map();
    await this.#takeNews(table, versions);

    flush();
    this.#findChanges();
    const sent = new Map(this.#unstored);
    for (const [path, bytes] of sent) {
      if (bytes) {
        table.put(bytes, path);
        versions.set(path, Math.random());
      } else {
        table.delete(path);
        versions.delete(path);
      }
    }
    if (sent.size > 0) table.put(versions, VERSIONS);

    const error = await outcome;
    if (error) throw error;
    this.#versions = versions;
    for (const [path, bytes] of sent) {
      if (this.#unstored.get(path) === bytes) this.#unstored.delete(path);
    }
    if (sent.size > 0) post({ type: "unstored", files: this.#unstored });
  }

  async #takeNews(table: IDBObjectStore, versions: Versions): Promise<void> {
    const paths = new Set([...versions.keys(), ...this.#versions.keys()]);
    const changed = [...paths].filter((path) => versions.get(path) !== this.#versions.get(path));
    if (changed.length === 0) return;
    const contents = await Promise.all(changed.map((path) => result<Bytes>(table.get(path))));

    this.#findChanges();
    for (const [index, path] of changed.entries()) {
      const bytes = contents[index] ?? null;
      // Our own edit is the later one. But another tab's store is taken, since the host adds its latest
      // scores to it. And if the player has cleared the site's data, what we have is all that is left.
      if (versions.size === 0) {
        this.#unstored.set(path, this.#seen.get(path) ?? null);
      } else if (!this.#unstored.has(path) || (path === STORE_FILE && this.#versions.has(path))) {
        this.#unstored.delete(path);
        this.#adopt(path, bytes);
      }
    }
    this.#versions = new Map(versions);
    if (changed.some((path) => path.startsWith(GAMES))) post({ type: "filesChanged" });
  }

  #adopt(path: string, bytes: Bytes | null): void {
    this.#disk.write(path, bytes);
    if (bytes) this.#seen.set(path, bytes);
    else this.#seen.delete(path);
  }

  /** Says whether it found any. */
  #findChanges(): boolean {
    const since = this.#lastScan;
    this.#lastScan = Date.now();
    const gone = new Set(this.#seen.keys());
    let hasFound = false;
    for (const [path, written] of KEPT.flatMap((top) => [...this.#disk.walk(top)])) {
      gone.delete(path);
      const old = this.#seen.get(path);
      // The second test is for a clock that has been put back.
      if (old && written < since && since <= this.#lastScan) continue;
      const bytes = this.#disk.read(path);
      if (old && areEqual(old, bytes)) continue;
      this.#seen.set(path, bytes);
      this.#unstored.set(path, bytes);
      hasFound = true;
    }
    for (const path of gone) {
      this.#seen.delete(path);
      this.#unstored.set(path, null);
    }
    return hasFound || gone.size > 0;
  }

  #report(trouble: "refused" | "full" | null): void {
    if (trouble !== this.#trouble) post({ type: "storage", trouble });
    this.#trouble = trouble;
  }
}

function openDatabase(name: string): Promise<IDBDatabase> {
  const request = indexedDB.open(name, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
  const timeout = new Promise<never>((_, reject) => setTimeout(reject, PATIENCE_MS));
  return Promise.race([result<IDBDatabase>(request), timeout]);
}

function result<Value>(request: IDBRequest): Promise<Value> {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

function areEqual(a: Bytes, b: Bytes): boolean {
  return a.length === b.length && a.every((byte, index) => byte === b[index]);
}
