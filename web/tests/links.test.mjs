// Share, the links that it makes, and a site that publishes one game.

import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { test } from "node:test";
import { linkTo, playTally, tally, zip } from "./support/games.mjs";
import { newSite, until, visit } from "./support/visitor.mjs";

test("a link carries the changed files, the mode and the mods to a fresh profile", async (t) => {
  const maker = await visit(t, "#game=snake&mode=zen&mod=wrap");
  assert.equal(await maker.share(), "#game=snake&mode=zen&mod=wrap");
  await maker.button("Done").click();

  const original = await maker.read("snake", "rules.lua");
  await maker.write("snake", "rules.lua", `${original}\nrules.start_length = 7\n`);
  const link = await maker.share();
  await maker.page.close();

  const friend = await visit(t, link);
  const { playing } = await friend.untilStatus(({ isRunning }) => isRunning);
  assert.deepEqual([playing.mode, playing.mods, playing.isGuest], ["zen", ["wrap"], true]);
  assert.equal((await friend.state()).snakes[0].body.length, 7);

  await friend.follow("#game=snake");
  await friend.untilStatus(({ playing }) => !playing.isGuest);
  assert.equal(await friend.read("snake", "rules.lua"), original);
});

test("a guest neither reads nor changes the player's saves", async (t) => {
  const visitor = await playTally(t);
  await visitor.press("Space");
  await visitor.follow(linkTo(zip(tally())));
  await visitor.untilStatus(({ playing }) => playing.isGuest);
  await visitor.press("Space", "Space");
  const guest = await visitor.state();
  assert.deepEqual([guest.earlier, guest.score], [0, 2]);
  await visitor.follow("#game=tally");
  await visitor.untilStatus(({ playing }) => !playing.isGuest);
  assert.equal((await visitor.state()).earlier, 1);
});

test("edits to a guest outlast a reload, and are passed on", async (t) => {
  const link = linkTo(zip(tally()));
  const visitor = await visit(t, link);
  const before = visitor.page.url();
  await visitor.write("tally", "rules.lua", 'rules.worth = 5\nrules.colour = "#fff"');
  await until(() => visitor.page.url() !== before);
  await visitor.reload();
  await visitor.press("Space");
  assert.equal((await visitor.state()).score, 5);

  const friend = await visit(t, await visitor.share());
  await friend.press("Space");
  assert.equal((await friend.state()).score, 5);
});

test("what is too long for a link is offered as a pack", async (t) => {
  const visitor = await playTally(t, `-- ${randomBytes(20_000).toString("base64")}`);
  await visitor.button("Share").click();
  await visitor.page.getByText("too big for a link").waitFor();
  const { name } = await visitor.download(() => visitor.button("Download pack").click());
  assert.equal(name, "tally.arcade");
});

test("a link that can't be played says why, and the arcade goes on", async (t) => {
  const link = linkTo(zip(tally()));
  const visitor = await visit(t, link.slice(0, -40));
  assert.match(await visitor.warning(), /cut off/);
  const cases = [
    ["#pack=1", /cut off/],
    [link.slice(0, 12), /cut off/],
    [link.replace("#pack=1", "#pack=2"), /newer/],
    ["#pack=1.x.abcd", /damaged/],
    ["#pack=1.3.a!cd", /damaged/],
    [linkTo(Buffer.from("no zip at all")), /can't be played/],
    [linkTo(zip({ ...tally(), "../up.lua": "" })), /can't be played.*up\.lua/],
    ["#game=tetirs", /tetris/],
    ["#game=snake&mode=zenn", /zen\b/],
    ["#game=snake&seed=-1", /whole number/],
  ];
  for (const [fragment, words] of cases) {
    await visitor.button("OK").click();
    await visitor.follow(fragment);
    assert.match(await visitor.warning(), words, fragment);
  }
  await visitor.follow(`${link}).`);
  await visitor.untilStatus(({ playing }) => playing.game === "tally" && playing.hasRun);
});

test("game.arcade beside the page is the site's only game, and keeps its saves", async (t) => {
  const site = await newSite(t, { "game.arcade": zip(tally()) });
  const visitor = await visit(t, "#game=snake", { site });
  assert.equal(await visitor.page.locator("h1").innerText(), "Tally");
  await assert.rejects(visitor.ask("files", { game: "snake" }));
  await visitor.ask("start", { game: "tally" });
  await visitor.press("Space");
  await visitor.ask("store");
  await visitor.reload();
  await visitor.ask("start", { game: "tally" });
  assert.equal((await visitor.state()).earlier, 1);
});

test("a damaged game.arcade is reported", async (t) => {
  const visitor = await visit(t, "", { site: await newSite(t) });
  visitor.site.extra.set("game.arcade", zip(tally()).subarray(0, 100));
  await visitor.page.reload();
  await visitor.page.getByText("game.arcade can't be played").waitFor();
});
