// Matches between a browser and the desktop's arcade, on loopback.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { test } from "node:test";
import { desktop } from "./support/games.mjs";
import { newProfile, newSite, until, visit } from "./support/visitor.mjs";

const DELAY_MS = 50;

/** It notes each player's presses, and the rule's value at the latest tick. */
const goldMod = (worth) => `rules.gold = ${worth}
on("start", function() state.presses = { "", "" } end)
on("press", function(e) state.presses[e.player] = state.presses[e.player] .. e.action .. " " end)
on("tick", function() state.gold = rules.gold end)`;

/** The same invite, by a way on which everything is late in both directions. */
async function delayed(t, invite) {
  const url = new URL(invite);
  const port = Number(url.port);
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port, noDelay: true });
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on("data", (bytes) => setTimeout(() => to.write(bytes), DELAY_MS));
      from.on("close", () => setTimeout(() => to.end(), DELAY_MS));
      from.on("error", () => {});
    }
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  t.after(() => void server.close());
  url.port = server.address().port;
  return url.href;
}

const untilScreen = (visitor, name) => visitor.untilStatus(({ title }) => title.includes(name));

test("a browser joins a desktop's Tetris, drops out, returns, hides, and ends with its hash", async (t) => {
  const mod = "games/tetris/mods/gold.lua";
  const home = desktop(t, { [mod]: goldMod(1), "keys.txt": "200 left\n" });
  const host = home.start(
    "host tetris --mode duel --mod gold --games games --listen 127.0.0.1:0 --no-window --ticks 900 --input keys.txt --record a.replay",
  );
  const visitor = await visit(t, `#join=${await delayed(t, await host.nextLine())}`);
  await untilScreen(visitor, "Lobby");
  await visitor.choose(/^Ready/);
  await untilScreen(visitor, "Match");
  await visitor.press("ArrowRight");
  await visitor.untilState(({ presses }) => presses[1] === "right ");

  await visitor.ask("store");
  await visitor.reload();
  await untilScreen(visitor, "Match");
  writeFileSync(join(home.folder, mod), goldMod(2));
  // This is all that a hidden tab's scripts can tell.
  await visitor.page.evaluate(() => Object.assign(window, { requestAnimationFrame() {} }));

  const end = JSON.parse(await host.nextLine());
  assert.deepEqual([end.ticks, end.state.presses, end.state.gold], [900, ["left ", "right "], 2]);
  await until(
    () => visitor.ask("hash"),
    (hash) => hash === end.hash,
  );
  assert.equal(home.json("replay a.replay --verify").hash, end.hash);
});

test("a browser hosts on the relay that serves its site, and the desktop joins by its link", async (t) => {
  const home = desktop(t);
  const relay = home.start(`serve --listen 127.0.0.1:0 --site ${process.env.ARCADE_SITE}`);
  await relay.nextLine();
  const visitor = await visit(t, "", { site: { url: await relay.nextLine() } });
  await visitor.press("ArrowUp");
  await visitor.choose(/^Online/, "ArrowRight");
  await visitor.choose(/^Host/);
  await untilScreen(visitor, "Lobby");
  await visitor.choose(/^Copy a link/);
  const link = await until(
    () => visitor.page.evaluate(() => navigator.clipboard.readText()),
    (text) => text.startsWith(`${visitor.site.url}#join=ws://`),
  );

  const guest = home.start(`join ${link} --no-window --ticks 120`);
  await visitor.choose(/^Ready/, "ArrowUp");
  assert.ok(JSON.parse(await guest.nextLine()).ticks >= 120);
});

test("a page that came over HTTPS says why it can't reach a ws:// relay", async (t) => {
  const [plain, profile] = [await newSite(t), await newProfile(t)];
  const url = plain.url.replace("http:", "https:");
  await profile.route(`${url}**`, async (route) => {
    const response = await route.fetch({ url: route.request().url().replace(url, plain.url) });
    await route.fulfill({ response });
  });
  // A browser lets such a page try loopback, where the site's own server refuses it.
  const invite = `${plain.url.replace("http:", "ws:")}K7QM-2XRD`;
  const visitor = await visit(t, `#join=${invite}`, { site: { url }, profile });
  assert.match(await visitor.warning(), /HTTPS.*wss:\/\//);
  await untilScreen(visitor, "Can't join");
});
