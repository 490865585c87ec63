// The last step of a build: node finish-site.mjs SITE_FOLDER adds the licences and the service worker.

import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const site = process.argv[2];
const source = (path) => readFileSync(new URL(path, import.meta.url), "utf8");

function writeLicences() {
  const parts = [
    source("../../LICENSE"),
    source("../../src/canvas/fonts/OFL.txt"),
    "Sound files are decoded by the Symphonia crates, which are under the MPL 2.0.\n" +
      "Their source is at https://github.com/pdeljanov/Symphonia.\n",
    `The editor is CodeMirror.\n\n${source("../node_modules/@codemirror/view/LICENSE")}`,
  ];
  writeFileSync(join(site, "licences.txt"), parts.join(`\n${"-".repeat(80)}\n\n`));
}

/** Its text changes whenever a file does, which is how a browser learns of a new version. */
function writeServiceWorker() {
  const isFile = (path) => statSync(join(site, path)).isFile();
  const files = readdirSync(site, { recursive: true }).filter(isFile).sort();
  const hash = createHash("sha256");
  for (const file of files) hash.update(file).update(readFileSync(join(site, file)));
  const description = JSON.stringify({ version: hash.digest("hex").slice(0, 16), files });
  const text = `const SITE = ${description};\n\n${source("../service-worker.js")}`;
  writeFileSync(join(site, "service-worker.js"), text);
}

writeLicences();
writeServiceWorker();
