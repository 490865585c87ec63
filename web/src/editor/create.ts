// Adds things: a mod, a game, a script, and pictures and sounds. Each gives what there is to open next.

import type { Playing, Workshop } from "../workshop";
import { askForName, confirm } from "./dialog";
import { prepareMedia } from "./media";
import type { Project } from "./project";

/** People type "My mod", and an id has no spaces. */
function idFrom(name: string): string {
  return name.replace(/\s+/g, "_");
}

export async function createMod(
  workshop: Workshop,
  { game, mode, mods }: Playing,
): Promise<string | undefined> {
  let path: string | undefined;
  await askForName({
    heading: "New mod",
    about: "A mod is one file that changes this game. A new run starts with it switched on.",
    example: "turbo",
    async create(name) {
      const mod = await workshop.newMod(game, idFrom(name));
      await workshop.start({ game, mode, mods: [...mods, mod.id] });
      path = mod.path;
    },
  });
  return path;
}

export async function createGame(workshop: Workshop): Promise<string | undefined> {
  const isMade = await askForName({
    heading: "New game",
    about: "You begin with a small game that works, and it gets a cabinet in the menu.",
    example: "moon_miner",
    async create(name) {
      const { id } = await workshop.newGame(idFrom(name));
      await workshop.start({ game: id });
      // The editor learns of the new game only with the next frame.
      if (workshop.playing?.game !== id)
        await new Promise((resolve) => workshop.on("playing", resolve));
    },
  });
  return isMade ? "main.lua" : undefined;
}

export async function createFile(
  workshop: Workshop,
  project: Project,
): Promise<string | undefined> {
  let path = "";
  const isMade = await askForName({
    heading: "New file",
    about: "An empty file in this game: a script to require, a mode in modes/, or a level.",
    example: "enemies.lua",
    async create(name) {
      path = /\.\w+$/.test(name) ? idFrom(name) : `${idFrom(name)}.lua`;
      if (existing(project, path)) throw new Error(`There is already a file called ${path}.`);
      await workshop.write(project.game, path, "");
    },
  });
  return isMade ? path : undefined;
}

/** The host ignores letter case in file names. */
function existing(project: Project, path: string): string | undefined {
  return project.files.find((file) => file.path.toLowerCase() === path.toLowerCase())?.path;
}

/** Puts a picture or sound where the script that is open will find it. */
export async function addMedia(
  workshop: Workshop,
  project: Project,
  openPath: string,
  file: File,
): Promise<string | undefined> {
  const { name, bytes } = await prepareMedia(file);
  const folder = /^(?:mods|modes)\/[^/]+\//.exec(openPath)?.[0] ?? "";
  const old = existing(project, folder + name);
  if (old && !(await confirm("Replace", `There is already a file called ${old}.`)))
    return undefined;
  const path = old ?? folder + name;
  await workshop.write(project.game, path, bytes);
  return path;
}
