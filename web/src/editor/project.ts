// The files of the game that is being edited.

import { EditorState, type Extension } from "@codemirror/state";
import type { GameFile, Playing, Workshop } from "../workshop";
import type { Completer } from "./completion";
import { isMedia } from "./media";
import { OpenFile } from "./open-file";

/** The host's limit on a script. */
const MOST_TEXT_BYTES = 4 * 1024 * 1024;
const MOST_SCRIPTS_LEARNT = 400;

export interface ProjectContext {
  workshop: Workshop;
  completer: Completer;
  extensionsFor(path: string): Extension;
  /** A file has been written, so the list's marks may differ. */
  written(): void;
  failed(error: unknown): void;
}

function decode(bytes: Uint8Array): string | undefined {
  if (bytes.length > MOST_TEXT_BYTES || bytes.includes(0)) return undefined;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return undefined; // saving it again would damage the bytes that aren't UTF-8
  }
}

export class Project {
  readonly game: string;
  readonly isGuest: boolean;
  files: GameFile[] = [];
  /** The files that have tabs, in the order in which they were opened. */
  tabs: string[] = [];

  private readonly context: ProjectContext;
  private readonly opened = new Map<string, OpenFile>();

  constructor({ game, isGuest }: Playing, context: ProjectContext) {
    this.game = game;
    this.isGuest = isGuest;
    this.context = context;
  }

  file(path: string | null | undefined): GameFile | undefined {
    return this.files.find((file) => file.path === path);
  }

  async list(): Promise<void> {
    this.files = await this.context.workshop.files(this.game);
    this.tabs = this.tabs.filter((path) => this.file(path));
  }

  /** Catches up with whatever happened to the files while the editor wasn't looking. */
  async refresh(): Promise<void> {
    await this.list();
    for (const [path, file] of this.opened) {
      const text = this.file(path) && decode(await this.read(path));
      if (text === undefined) this.close(path);
      else file.refresh(text);
    }
  }

  /** Reads the scripts, for completion to learn from. */
  async scripts(): Promise<[path: string, text: string][]> {
    const isAnnotation = (path: string) =>
      Number(/^(?:lib\/types\/|types\.lua|rules\.lua)/.test(path));
    const paths = this.files
      .map(({ path }) => path)
      .filter((path) => path.endsWith(".lua") && !path.startsWith("tests/"))
      .sort((a, b) => isAnnotation(b) - isAnnotation(a))
      .slice(0, MOST_SCRIPTS_LEARNT);
    return Promise.all(paths.map(async (path) => [path, decode(await this.read(path)) ?? ""]));
  }

  /** The file ready for editing, or its bytes if it is not text. */
  async open(path: string): Promise<OpenFile | Uint8Array<ArrayBuffer>> {
    if (!this.opened.has(path)) {
      const bytes = await this.read(path);
      const doc = isMedia(path) ? undefined : decode(bytes);
      if (doc === undefined) return bytes;
      // Two requests may have waited for the same file, and it must have only one history.
      if (!this.opened.has(path)) this.opened.set(path, this.edit(path, doc));
    }
    return this.opened.get(path) as OpenFile;
  }

  /** Puts the shipped file back, or deletes one that is not shipped. */
  async restore(path: string): Promise<void> {
    const { workshop, completer } = this.context;
    const file = this.opened.get(path);
    file?.cancel();
    await workshop.restore(this.game, path);
    await this.list();
    const text = this.file(path) && decode(await this.read(path));
    if (text === undefined) this.close(path);
    else file?.replace(text);
    completer.learn(path, text ?? "");
  }

  private close(path: string): void {
    this.opened.get(path)?.cancel();
    this.opened.delete(path);
  }

  private read(path: string): Promise<Uint8Array<ArrayBuffer>> {
    return this.context.workshop.read(this.game, path);
  }

  private edit(path: string, doc: string): OpenFile {
    const { workshop, completer, extensionsFor, written, failed } = this.context;
    const state = EditorState.create({ doc, extensions: extensionsFor(path) });
    // A guest leaves nothing behind, and its draft must never turn up in the player's own game.
    const draftKey = this.isGuest ? null : `draft ${this.game}/${path}`;
    return new OpenFile(path, state, draftKey, async (text) => {
      try {
        completer.learn(path, text);
        await workshop.write(this.game, path, text);
        await this.list();
        written();
        return true;
      } catch (error) {
        failed(error);
        return false;
      }
    });
  }
}
