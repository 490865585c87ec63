// What the place that the page came from offers: a game of its own, and a relay.

import type { Site } from "../host/host.ts";

export async function askSite(): Promise<Site> {
  const response = await fetch("game.arcade").catch(() => null);
  // Some hosts answer with their front page where a file is missing.
  const isPack = response?.ok && !response.headers.get("content-type")?.includes("text/html");
  // `arcade serve --site` is a relay too, and says so in every answer.
  const ownRelay = response?.headers.has("arcade-relay") ? new URL(".", location.href).href : null;
  return {
    address: location.href.replace(/#.*/s, ""),
    published: isPack ? new Uint8Array(await response.arrayBuffer()) : null,
    relay: import.meta.env.ARCADE_RELAY || ownRelay,
  };
}
