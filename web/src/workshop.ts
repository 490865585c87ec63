// How the editor and Share reach the arcade. `src/host/workshop.ts` implements it.
//
// The page calls `openEditor(element, workshop)` of `editor/index.ts` once, when the player first asks
// for the editor, and afterwards only hides and shows the element. It calls `openShare(workshop)` of
// `share/index.ts` at each press of Share.

/** What is being played, or else what the menu has chosen. */
export interface Playing {
  /** The game's id, such as `tetris`. */
  game: string;
  title: string;
  /** The mode's id. The plain game's is `standard`. */
  mode: string;
  mods: string[];
  /** False in the menu. */
  hasRun: boolean;
  /** The run is being watched. It has its own copy of the files, which no edit reaches. */
  isReplay: boolean;
  /** It came from a link or a dropped pack, and its edits last only if the player keeps it. */
  isGuest: boolean;
}

export interface GameFile {
  /** As a script would name it: `rules.lua`, `mods/tiny.lua` or `lib/hud.lua`. */
  path: string;
  /** The arcade, or the published game, comes with a file of this name. */
  isShipped: boolean;
  /** It differs from the shipped one. A file that is not shipped always counts as changed. */
  isChanged: boolean;
}

export interface ScriptError {
  /** As in `GameFile`, or null if the error names none of the game's files. */
  path: string | null;
  /** From 1. */
  line: number | null;
  /** A stranger may have written it, so show it only as text. */
  message: string;
}

export interface PackFile {
  /** Such as `tetris.arcade`. */
  name: string;
  bytes: Uint8Array<ArrayBuffer>;
}

export interface Shared {
  /** The paths of the changed files that are in play. Null for a pack that a screen has made. */
  changes: string[] | null;
  /** However long it is. Null for a changed game on a site that shows only its own. */
  link: string | null;
  pack: PackFile;
}

export interface WorkshopEvents {
  /** Any part of `playing` has changed. */
  playing: Playing | null;
  /** Files have changed other than by this page's `write` and `restore`: by an import, say. */
  files: undefined;
  /** A line from a script's `print`. */
  print: string;
  /** The error screen is up, or now shows another error. */
  error: ScriptError;
  /** The error screen has gone. */
  mended: undefined;
}

/**
 * Every promise is rejected with an `Error` whose message is for the player to read. While a script is
 * stuck, promises wait for the host's restart, which takes a few seconds, and no write is lost.
 */
export interface Workshop {
  /** Null until the host has started, and if there are no games. */
  readonly playing: Playing | null;
  /** What the error screen shows now. */
  readonly error: ScriptError | null;
  /** The last 200 printed lines, oldest first, for an editor that opens late. */
  readonly printed: readonly string[];

  /** Gives a function that stops the listening. */
  on<Name extends keyof WorkshopEvents>(
    name: Name,
    listener: (detail: WorkshopEvents[Name]) => void,
  ): () => void;

  /** The game's own files and those of `lib/`, sorted by path. */
  files(game: string): Promise<GameFile[]>;
  read(game: string, path: string): Promise<Uint8Array<ArrayBuffer>>;
  /**
   * Saves a file, new or old, and the running game takes it up. Any file may be written: the workshop
   * sees to it that a changed `main.lua` has the rest of its game beside it.
   */
  write(game: string, path: string, contents: string | Uint8Array): Promise<void>;
  /** Puts the shipped file back, or deletes a file that is not shipped. */
  restore(game: string, path: string): Promise<void>;

  /** Writes a mod from the template. It is not turned on: `start` does that. */
  newMod(game: string, name: string): Promise<{ id: string; path: string }>;
  /** Writes a game from the template. Its script is `main.lua`. */
  newGame(name: string): Promise<{ id: string }>;
  /** Starts a new run. The one in progress waits in the menu. */
  start(run: { game: string; mode?: string; mods?: string[] }): Promise<void>;
  /** Goes on with a run that is paused. */
  resume(): Promise<void>;
  /** Gives the keyboard to the game. */
  focusGame(): void;

  /** What a friend needs to play the present game as it is here, with its mode and mods. */
  share(): Promise<Shared>;
  /** The same for a pack that one of the arcade's screens has made, of a level or a mod. */
  sharePack(pack: PackFile): Promise<Shared>;
  /** Hands the player a file as a download. */
  download(file: PackFile): void;
}
