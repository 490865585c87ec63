// What passes between the page and the Worker. src/browser/requests.rs is the host's side of it.

import type { GameFile, Playing, ScriptError } from "./workshop.ts";

export type Bytes = Uint8Array<ArrayBuffer>;

export const WIDTH = 640;
export const HEIGHT = 360;
export const SAMPLE_RATE = 48_000;

/** Positions are in the picture's pixels. Keys and buttons have their names from the config. */
export type PageEvent =
  | { type: "control"; name: string; pad: number; strength: number }
  | { type: "action"; index: number; isDown: boolean }
  | { type: "pointer"; x: number; y: number }
  | { type: "finger"; id: number; x: number; y: number; isDown: boolean }
  | { type: "typed"; text: string }
  | { type: "pasted"; text: string }
  | { type: "wheel"; notches: number }
  | { type: "focus"; isGained: boolean }
  | { type: "padUnplugged"; pad: number }
  | { type: "layout"; characters: Record<string, string> };

/** A button for a touch screen. It holds one of the game's actions or a key, or gives a command. */
export type PadButton = {
  label: string;
  /** The way that it points, if it is a direction. */
  arrow?: [x: number, y: number] | null;
  /** It stands out of the thumbs' way, since pressing it by mistake would hurt. */
  isSmall?: boolean;
} & ({ action: number } | { control: string } | { command: Command });

export type Command = "screenshot" | "clip" | "mute" | "pause" | "save" | "load";

export interface Status {
  /** Names the screen, as the desktop's title bar does. */
  title: string;
  /** The few words that stand over the picture. */
  note: string | null;
  /** The row or button that the menu's cursor is on. */
  chosenLabel: string | null;
  /** The key for fullscreen flips this. */
  isFullscreen: boolean;
  /** The setting that enlarges the picture only by whole numbers. */
  wantsWholePixels: boolean;
  /** The game's time is passing. */
  isRunning: boolean;
  /** A screen or the game wants text. */
  isTyping: boolean;
  /** A room is open, so frames must go on even while nobody sees them. */
  isOnline: boolean;
  /** The config asks for the touch controls. */
  wantsPad: boolean;
  playing: Playing | null;
  runId: string | null;
  /** Each pack that is tried has another. */
  guestId: string | null;
  error: ScriptError | null;
  buttons: PadButton[];
}

export interface WantedRun {
  game: string;
  mode?: string;
  mods?: string[];
  seed?: string;
  /** Under which it may have been suspended. */
  id?: string | null;
  /** It is a run of the pack that is being tried. Any other run sends that pack away. */
  isGuest?: boolean;
}

/** A script's error, as `Fault` in Rust. The page only hands it from one host to the next. */
export interface Fault {
  game: string;
  message: string;
  excerpt: unknown[];
  traceback: string[];
  is_wrong_call: boolean;
}

/** What the shell asks of the page. Pictures, clips and replays come as `News`. */
export type Errand =
  | { type: "edit"; game: string; path: string; line: number | null }
  | { type: "copy"; text: string }
  | { type: "share"; name: string; pack: number[] }
  | { type: "listFiles" };

/** A part of the picture, in its pixels. */
export type Area = [x: number, y: number, width: number, height: number];

export interface Frame {
  /** How many sixtieths of a second have passed. */
  steps: number;
  /** How far the run has come, if there is one. */
  ticks: number | null;
  /** Null where the last picture still stands. */
  pixels: Uint8ClampedArray<ArrayBuffer> | null;
  /** A game's whole picture, which `pixels` shows small in this area. */
  inset: { area: Area; pixels: Uint8ClampedArray<ArrayBuffer> } | null;
  /** Left and right in turn. */
  samples: Float32Array<ArrayBuffer>;
  errands: Errand[];
  status: Status;
}

/** Files by their paths. Null stands for one that was deleted. */
export type FileChanges = Map<string, Bytes | null>;

export interface Opening {
  storageName: string;
  /** The same for each Worker of this tab. */
  tab: string;
  /** The pack that is the site's only game. */
  published: Bytes | null;
  /** The page's own address, for a link to a match. */
  site: string;
  /** Where a match is hosted unless the config says otherwise. */
  relay: string | null;
  /** The rest is what earlier hosts left when they were ended. */
  stuck: Fault[];
  unstored: FileChanges;
  guest: Bytes | null;
}

type Nothing = Record<never, never>;
type InGame = { game: string; path: string };

/** Each request's arguments, and its answer. */
export interface Requests {
  open: [Opening, null];
  frame: [
    { time: number; events: PageEvent[]; soundFrames: number; isAnimationFrame: boolean },
    Frame,
  ];
  /** Answered once the storage has had its chance to take all that has changed. */
  store: [Nothing, null];
  startSound: [Nothing, null];
  press: [{ action: Command }, null];
  start: [WantedRun, null];
  resume: [Nothing, null];
  join: [{ invite: string }, null];
  awaitFix: [WantedRun, null];
  /** The run's Lua table `state`. */
  state: [Nothing, unknown];
  /** The run's hash, as `arcade run` prints it. */
  hash: [Nothing, string];
  openFile: [{ name: string; input: Bytes }, null];
  tryPack: [{ input: Bytes }, null];
  /** The paths of the files that `packChanges` would hold. */
  changedFiles: [Nothing, string[]];
  packChanges: [Nothing, Bytes];
  packGame: [Nothing, Bytes];
  files: [{ game: string }, GameFile[]];
  read: [InGame, Bytes];
  write: [InGame & { input: Bytes }, null];
  restore: [InGame, null];
  /** Gives the path of its script. */
  newMod: [{ game: string; name: string }, string];
  newGame: [{ name: string }, null];
  export: [Nothing, Bytes];
  import: [{ input: Bytes }, null];
  makeClip: [{ input: Bytes }, Bytes];
  verify: [{ input: Bytes }, { ticks: number; hash: string; firstMismatch: number | null }];
  /** The milliseconds that each stretch of `depth` ticks of a replay takes to roll back and play again. */
  timeRollbacks: [{ input: Bytes; depth: number }, number[]];
}

export type RequestType = keyof Requests;
export type Arguments<Type extends RequestType> = Requests[Type][0];
export type Answer<Type extends RequestType> = Requests[Type][1];
export type Request = { [Type in RequestType]: { type: Type } & Arguments<Type> }[RequestType];

/** What the Worker says unasked. */
export type News =
  | { type: "printed"; lines: string[] }
  | { type: "download"; name: string; bytes: Bytes }
  /** A replay, which is to be turned into a clip of this name. */
  | { type: "clip"; name: string; bytes: Bytes }
  /** A frame of a match is due, and the page has not asked for one. */
  | { type: "beat" }
  /** A page that came over HTTPS has tried a relay that is not encrypted. */
  | { type: "plainRelay" }
  /** Another tab has changed the games. */
  | { type: "filesChanged" }
  /** Why nothing can be stored, or null once it can be again. */
  | { type: "storage"; trouble: "refused" | "full" | null }
  /** The pack that is being tried, with its edits, or null once it has gone. */
  | { type: "guest"; pack: Bytes | null }
  /** What the next host needs beyond the storage, should this one have to be ended. */
  | { type: "unstored"; files: FileChanges };

/** Requests are answered in the order that they were sent. */
export type FromWorker =
  | { type: "answer"; value: unknown }
  | { type: "refusal"; message: string }
  | { type: "loaded" }
  /** A load, tick or draw has begun. */
  | { type: "alive"; game: string }
  /** A script has entered a built-in function that may never return. */
  | { type: "slowCall"; fault: Fault }
  | { type: "crashed"; message: string }
  | News;
