// A plain static server, on loopback only. Run by itself: node server.mjs FOLDER PORT.

import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join, normalize } from "node:path";
import { fileURLToPath } from "node:url";

const TYPES = {
  ".css": "text/css",
  ".gif": "image/gif",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".txt": "text/plain; charset=utf-8",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
};

/**
 * Serves `folder` under the path `base`. `extra` has files to serve in front of the folder's, by their
 * paths, and may be changed later. Port 0 is any free one. `onServe` is shown each file that is sent.
 */
export async function serve(folder, { port = 0, base = "/", extra = new Map(), onServe } = {}) {
  const server = createServer(async (request, response) => {
    try {
      const path = normalize(decodeURIComponent(request.url.split("?")[0]));
      if (!path.startsWith(base)) throw new Error("It is outside the site");
      const file = path.slice(base.length) + (path.endsWith("/") ? "index.html" : "");
      const body = extra.get(file) ?? (await readFile(join(folder, file)));
      response.setHeader("content-type", TYPES[extname(file)] ?? "application/octet-stream");
      response.end(body);
      onServe?.({ file, body });
    } catch {
      response.writeHead(404).end("Not found");
    }
  });
  await new Promise((resolve, reject) =>
    server.on("error", reject).listen(port, "127.0.0.1", resolve),
  );
  return {
    url: `http://127.0.0.1:${server.address().port}${base}`,
    extra,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const [folder, port] = process.argv.slice(2);
  try {
    const { url } = await serve(folder, { port: Number(port) });
    console.log(`The arcade is at ${url}  (Ctrl+C stops it)`);
  } catch (error) {
    console.error(`Can't serve on port ${port}: ${error.message}. Set PORT to choose another.`);
    process.exit(1);
  }
}
