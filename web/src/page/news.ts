// What the host tells the player through the page.

import { makeClipApart } from "../host/connection.ts";
import type { Host } from "../host/host.ts";
import type { Bytes } from "../protocol.ts";
import { download } from "./downloads.ts";
import { warn } from "./notices.ts";

const STORAGE_TROUBLE = {
  refused: "This browser won't let the arcade store anything.",
  full: "This browser's storage is full.",
};
const STORAGE_ADVICE =
  "You can play on, but new scores and edits will go when the page closes. Export, under More, keeps them.";

const PLAIN_RELAY =
  "This page came over HTTPS, so the browser lets it reach only a relay whose address begins with wss://. " +
  "Ask the host for such an invite, or join with the desktop's arcade.";

export function showNews(host: Host): void {
  let storageWarning: HTMLElement | null = null;
  // One at a time, since each takes a Worker and its memory.
  let clips = Promise.resolve();
  host.on("news", (news) => {
    if (news.type === "download") download(news.name, news.bytes);
    if (news.type === "clip") clips = clips.then(() => makeClip(news.name, news.bytes));
    if (news.type === "plainRelay") warn(PLAIN_RELAY);
    if (news.type === "storage") {
      storageWarning?.remove();
      storageWarning = news.trouble && warn(`${STORAGE_TROUBLE[news.trouble]} ${STORAGE_ADVICE}`);
    }
  });
}

async function makeClip(name: string, replay: Bytes): Promise<void> {
  try {
    download(name, await makeClipApart(replay));
  } catch (error) {
    warn(`The clip failed: ${(error as Error).message}`);
  }
}
