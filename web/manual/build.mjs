// Writes the manual as static pages: node build.mjs OUT_DIR

import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";

const [folder] = process.argv.slice(2);
if (!folder) {
  console.error("usage: node build.mjs OUT_DIR");
  process.exit(2);
}

// Vite runs the TypeScript, which shares the editor's lettering and Lua colours.
const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const { module } = await runnerImport(here("site.ts"), { root: here("..") });
module.writeManual(here("../.."), folder);
