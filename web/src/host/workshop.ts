// The editor's and Share's way to the host. ../workshop.ts documents it.

import { download } from "../page/downloads.ts";
import type { Status } from "../protocol.ts";
import type {
  PackFile,
  Playing,
  ScriptError,
  Shared,
  Workshop,
  WorkshopEvents,
} from "../workshop.ts";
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

  async newMod(game: string, name: string) {
    return { id: name.toLowerCase(), path: await this.#host.ask("newMod", { game, name }) };
  }

  async newGame(name: string) {
    await this.#host.ask("newGame", { name });
    return { id: name.toLowerCase() };
  }

  async start({ game, mode, mods }: { game: string; mode?: string; mods?: string[] }) {
    const isGuest = this.playing?.game === game && this.playing.isGuest;
    await this.#host.start({ game, mode, mods, isGuest });
  }

  async resume() {
    await this.#host.ask("resume", {});
  }

  focusGame(): void {
    this.#canvas.focus();
  }

  async share(): Promise<Shared> {
    const { playing } = this;
    if (!playing) throw new Error("There is no game to share yet.");
    const { address, published } = await this.#host.site;
    const files = await this.files(playing.game);
    const changes = await this.#host.ask("changedFiles", {});
    const least = await this.#host.ask("packChanges", {});
    // A link has no room to spare, but the file of a player's own game should hold all its modes.
    const isOwn = !files.some((file) => file.path === "main.lua" && file.isShipped);
    const bytes = isOwn ? await this.#host.ask("packGame", {}) : least;
    const pack = { name: `${playing.game}.arcade`, bytes };

    if (published) {
      const edits = files.filter((file) => file.isChanged).map((file) => file.path);
      return { changes: edits, link: edits.length === 0 ? address : null, pack };
    }
    const fragment = changes.length === 0 ? runFragment(playing) : packFragment(least);
    return { changes, link: address + fragment, pack };
  }

  async sharePack(pack: PackFile): Promise<Shared> {
    const { address, published } = await this.#host.site;
    return { changes: null, link: published ? null : address + packFragment(pack.bytes), pack };
  }

  download(file: PackFile): void {
    download(file.name, file.bytes);
  }
}
