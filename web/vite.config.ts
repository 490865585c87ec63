// scripts/web builds the host first, and says in ARCADE_WASM where it is.

import { resolve } from "node:path";
import { defineConfig } from "vite";

export default defineConfig({
  // So that the site works in any folder.
  base: "./",
  resolve: { alias: { "arcade-wasm": resolve(process.env.ARCADE_WASM ?? "", "arcade.js") } },
  // The relay on which the site's visitors host their matches.
  envPrefix: "ARCADE_RELAY",
  worker: { format: "es" },
  build: { target: "es2023", emptyOutDir: true, chunkSizeWarningLimit: 1000 },
});
