// The editor's and Share's way to the host. ../workshop.ts documents it.

import { download } from "../page/downloads.ts";
import type { Status } from "../protocol.ts";
import type { PackFile, Playing, ScriptError, Workshop, WorkshopEvents } from "../workshop.ts";
import { packFragment, runFragment } from "./address.ts";
import { Emitter } from "./emitter.ts";
import type { Host } from "./host.ts";

const MOST_PRINTED = 200;

export class HostWorkshop extends Emitter<WorkshopEvents> implements Workshop {
  playing: Playing | null = null;
  error: ScriptError | null = null;
  printed: string[] = [];
  readonly #host: Host;
  readonly #canvas: HTMLElement;

  constructor(host: Host, canvas: HTMLElement) {
    super();
    this.#host = host;
    this.#canvas = canvas;
    host.on("status", (status) => this.#update(status));
    host.on("news", (news) => {
      if (news.type === "filesChanged") this.announceFiles();
      if (news.type === "printed") {
        this.printed = [...this.printed, ...news.lines].slice(-MOST_PRINTED);
        for (const line of news.lines) this.emit("print", line);
      }
    });
  }

  #update({ playing, error }: Status): void {
    if (JSON.stringify(playing) !== JSON.stringify(this.playing)) {
      this.playing = playing;
      this.emit("playing", playing);
    }
    if (JSON.stringify(error) !== JSON.stringify(this.error)) {
      this.error = error;
      if (error) this.emit("error", error);
      else this.emit("mended", undefined);
    }
  }

  announceFiles(): void {
    this.emit("files", undefined);
  }

  files(game: string) {
    return this.#host.ask("files", { game });
  }

  read(game: string, path: string) {
    return this.#host.ask("read", { game, path });
  }

  readShipped(game: string, path: string) {
    return this.#host.ask("readShipped", { game, path });
  }

  async write(game: string, path: string, contents: string | Uint8Array) {
    const isText = typeof contents === "string";
    const input = isText ? new TextEncoder().encode(contents) : new Uint8Array(contents);
    await this.#host.ask("write", { game, path, input });
    this.#host.forgive(game);
  }

  async restore(game: string, path: string) {
    await this.#host.ask("restore", { game, path });
    this.#host.forgive(game);
  }

  newMod(game: string, name: string) {
    return this.#host.ask("newMod", { game, name });
  }

  newGame(name: string) {
    return this.#host.ask("newGame", { name });
  }

  async start(run: { game: string; mode?: string; mods?: string[] }) {
    await this.#host.start(run);
  }

  focusGame(): void {
    this.#canvas.focus();
  }

  async pack(): Promise<PackFile> {
    return { name: `${this.playing?.game}.arcade`, bytes: await this.#host.ask("pack", {}) };
  }

  async link(): Promise<string> {
    const site = location.href.split("#")[0] ?? "";
    const playing = this.playing;
    if (!playing) return site;
    const isChanged = (await this.files(playing.game)).some((file) => file.isChanged);
    return site + (isChanged ? packFragment((await this.pack()).bytes) : runFragment(playing));
  }

  download(file: PackFile): void {
    download(file.name, file.bytes);
  }
}
