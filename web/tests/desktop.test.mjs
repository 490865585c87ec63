// Packs and replays pass between the desktop and the browser, in both directions.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { desktop, playTally, tally } from "./support/games.mjs";
import { visit } from "./support/visitor.mjs";

const FIXTURES = fileURLToPath(new URL("../../tests/fixtures", import.meta.url));

function verify(visitor, bytes) {
  const ask = (bytes) => arcade.host.ask("verify", { input: new Uint8Array(bytes) });
  return visitor.page.evaluate(ask, [...bytes]);
}

test("every stored replay verifies, with the desktop's hash", async (t) => {
  const visitor = await playTally(t);
  await visitor.pause();
  const names = readdirSync(FIXTURES, { recursive: true }).filter((name) => /\.replay$/.test(name));
  assert.ok(names.includes("format1/tetris.replay"));
  for (const name of names) {
    const bytes = readFileSync(join(FIXTURES, name));
    const { ticks, hash } = desktop(t, { "a.replay": bytes }).json("replay a.replay --verify");
    assert.deepEqual(await verify(visitor, bytes), { ticks, hash, firstMismatch: null }, name);
  }
});

test("today's games give the desktop's hashes, and a dropped replay is watched", async (t) => {
  const [visitor, home] = [await playTally(t), desktop(t)];
  await visitor.pause();
  for (const game of ["tetris", "snake", "breakout"]) {
    const { ticks, hash } = home.json(`run ${game} --demo --seed 3 --ticks 300 --record a.replay`);
    const bytes = readFileSync(join(home.folder, "a.replay"));
    assert.deepEqual(await verify(visitor, bytes), { ticks, hash, firstMismatch: null }, game);
  }
  await visitor.drop("a.replay", readFileSync(join(home.folder, "a.replay")));
  await visitor.untilStatus(({ playing }) => playing.isReplay && playing.game === "breakout");
});

test("a replay that is saved in the browser verifies on the desktop", async (t) => {
  const visitor = await playTally(t);
  await visitor.press("Space", "Space", "KeyF");
  await visitor.untilStatus(({ title }) => title.includes("Results"));
  await visitor.choose(/^Watch/, "ArrowRight");
  await visitor.untilStatus(({ playing }) => playing.isReplay);
  await visitor.press("Escape");
  const { bytes } = await visitor.download(() => visitor.choose(/file/));
  const run = desktop(t, { "a.replay": bytes }).json("replay a.replay --verify");
  assert.deepEqual([run.game, run.score, run.finished], ["tally", 2, true]);
});

test("a pack from the desktop is offered, tried and kept", async (t) => {
  const home = desktop(t, tally());
  home.run("pack tally --games . --out tally.arcade");
  const visitor = await visit(t, "#game=snake");
  await visitor.drop("tally (1).arcade", readFileSync(join(home.folder, "tally.arcade")));
  await visitor.choose(/^Try/, "ArrowRight");
  await visitor.untilStatus(({ playing }) => playing.isGuest && playing.hasRun);
  await visitor.pause();
  await visitor.choose(/^Keep/);
  await visitor.untilStatus(({ playing }) => !playing.isGuest);
  await visitor.ask("store");
  await visitor.reload();
  assert.equal(await visitor.read("tally", "rules.lua"), tally()["tally/rules.lua"]);
});

test("a pack from the browser plays on the desktop", async (t) => {
  const visitor = await visit(t, "#game=snake");
  await visitor.write("snake", "mods/rich.lua", 'on("start", function() state.gold = 77 end)');
  await visitor.follow("#game=snake&mod=rich");
  await visitor.untilStatus(({ playing }) => playing.mods.includes("rich"));
  await visitor.share();
  const { name, bytes } = await visitor.download(() => visitor.button("Download pack").click());
  assert.equal(desktop(t, { [name]: bytes }).json(`run ${name} --ticks 5`).state.gold, 77);
});
