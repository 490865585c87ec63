// Builds the glossary that one file sees from all the scripts of its game.

import { Script } from "../lua/script";
import { readAnnotations } from "./annotations";
import { readDefinitions } from "./definitions";
import { entryIn, Glossary } from "./glossary";

/** `mods/zone` for `mods/zone/main.lua`, and `mods/tiny.lua` for itself. Undefined for the game's own files. */
function ownerOf(path: string): string | undefined {
  return /^(?:mods|modes|tests)\/[^/]+/.exec(path)?.[0];
}

/** The first to describe a name wins, so the annotations and the rules are read before the rest. */
function readingOrder(path: string): number {
  if (path.startsWith("lib/types/")) return 0;
  if (path === "types.lua") return 1;
  return path === "rules.lua" ? 2 : 3;
}

export class Library {
  private readonly scripts = new Map<string, Script>();

  set(path: string, text: string): void {
    this.scripts.set(path, new Script(text));
  }

  clear(): void {
    this.scripts.clear();
  }

  /** What the file at `path` can use, if it reads `text`. Other mods are left out, as they may be off. */
  glossaryFor(path: string, text: string): Glossary {
    const owner = ownerOf(path);
    const scripts = [...new Map(this.scripts).set(path, new Script(text))]
      .filter(([other]) => [undefined, owner].includes(ownerOf(other)))
      .sort(([a], [b]) => readingOrder(a) - readingOrder(b));

    const glossary = new Glossary();
    entryIn(glossary.globals, "rules");
    entryIn(glossary.globals, "state");
    for (const [, script] of scripts) readAnnotations(script, glossary);
    for (const [file, script] of scripts) {
      const returned = readDefinitions(script, glossary);
      const name = file.replace(`${owner}/`, "").replace(/(\/init)?\.lua$/, "");
      if (returned) glossary.modules.set(name.replaceAll("/", "."), returned);
    }
    return glossary;
  }
}
