// What a player has on the desktop: keys, mouse, pads, sound, fullscreen, rewind, pictures and clips.

import assert from "node:assert/strict";
import { test } from "node:test";
import { playTally } from "./support/games.mjs";
import { newProfile, until, visit } from "./support/visitor.mjs";

test("an address opens its run, and the editor is not fetched for that", async (t) => {
  const visitor = await visit(t, "#game=tetris&mode=sprint&mod=hint&seed=7");
  const { playing } = await visitor.untilStatus(({ isRunning }) => isRunning);
  assert.deepEqual([playing.game, playing.mode, playing.mods], ["tetris", "sprint", ["hint"]]);

  const listFetched = () => performance.getEntriesByType("resource").map(({ name }) => name);
  const before = await visitor.page.evaluate(listFetched);
  await visitor.button("Change the game").click();
  await visitor.page.locator(".cm-content").waitFor();
  const scripts = (await visitor.page.evaluate(listFetched)).filter((name) => name.endsWith(".js"));
  assert.ok(scripts.some((name) => !before.includes(name)));
});

// They are 25 hours apart, so one of them always has another date than UTC.
for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
  test(`a run's date is the visitor's own in ${timeZone}`, async (t) => {
    const today = () => new Date().toLocaleDateString("sv", { timeZone });
    const [before, profile] = [today(), await newProfile(t, { timezoneId: timeZone })];
    const noteDate = 'on("tick", function() state.date = run.date end)';
    const visitor = await playTally(t, noteDate, { profile });
    const { date } = await visitor.untilState((state) => state.date);
    assert.ok([before, today()].includes(date), `${date} is not ${before}`);
  });
}

test("every mode of every shipped game plays", async (t) => {
  const visitor = await visit(t);
  for (const game of ["tetris", "snake", "breakout"]) {
    const paths = (await visitor.ask("files", { game })).map(({ path }) => path);
    const modes = paths.flatMap(
      (path) => /^modes\/([^/]+?)(?:\/main)?\.lua$/.exec(path)?.[1] ?? [],
    );
    assert.ok(modes.length > 0);
    for (const mode of ["standard", ...modes]) {
      await visitor.ask("start", { game, mode });
      const { ticks } = await visitor.frames(6);
      const { playing, error } = await visitor.status();
      assert.deepEqual([playing.game, playing.mode, error, ticks > 0], [game, mode, null, true]);
    }
  }
});

test("keys and the mouse reach the game, and its picture reaches the canvas", async (t) => {
  const visitor = await playTally(t);
  await visitor.press("Space", "ArrowLeft");
  const box = await visitor.page.locator("#picture").boundingBox();
  await visitor.page.mouse.click(box.x + box.width / 4, box.y + box.height / 2);
  const state = await visitor.untilState(({ presses }) => presses === "add left click ");
  assert.deepEqual([Math.round(state.x), Math.round(state.y)], [160, 180]);
  await until(
    () => visitor.colour(),
    (colour) => colour === "#204080",
  );
});

test("Backspace rewinds, and F5 restarts the run and not the page", async (t) => {
  const visitor = await playTally(t);
  await visitor.frames(30);
  await visitor.press("Space");
  await visitor.page.keyboard.down("Backspace");
  await visitor.untilState(({ score }) => score === 0);
  await visitor.page.keyboard.up("Backspace");

  const { runId } = await visitor.untilStatus(({ isRunning }) => isRunning);
  await visitor.page.evaluate(() => Object.assign(window, { isSamePage: true }));
  await visitor.press("F5");
  await visitor.untilStatus((status) => status.runId !== runId);
  assert.ok(await visitor.page.evaluate(() => window.isSamePage));
});

test("a pad's buttons and stick work, and unplugging it pauses", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    window.pad = { index: 2, connected: true, buttons: [{ pressed: false }], axes: [0] };
    navigator.getGamepads = () => [null, null, pad];
  });
  const visitor = await playTally(t, "", { profile });
  const set = (change) => visitor.page.evaluate((change) => Object.assign(pad, change), change);
  await set({ buttons: [{ pressed: true }], axes: [-1] });
  await visitor.untilState(({ score, lean }) => score === 1 && lean === -1);
  await set({ axes: [0.1] });
  await visitor.untilState(({ lean }) => lean === 0);
  await set({ connected: false });
  await visitor.untilStatus(({ title }) => title.includes("Paused"));
});

test("a key that is changed on screen works, and outlasts a reload", async (t) => {
  const visitor = await playTally(t);
  await visitor.pause();
  await visitor.choose(/^Settings/, "ArrowUp");
  await visitor.choose(/^keys/i);
  await visitor.choose(/^add/i);
  await visitor.press("KeyJ");
  await visitor.ask("store");
  await visitor.reload();
  await visitor.press("Space", "KeyJ");
  assert.equal((await visitor.state()).presses, "add ");
});

test("a game's sound reaches the speaker at its pitch", async (t) => {
  const profile = await newProfile(t);
  await profile.addInitScript(() => {
    window.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when) {
      heard.push(...this.buffer.getChannelData(0));
      start.call(this, when);
    };
  });
  const tone = `on("tick", function() sound.music { notes = "A4", wave = "triangle", step = 60 } end)`;
  const visitor = await playTally(t, tone, { profile });
  await visitor.press("Space");
  const samples = await until(() =>
    visitor.page.evaluate(() => heard.length >= 24_000 && heard.slice(12_000, 24_000)),
  );
  const rises = samples.filter((sample, at) => sample >= 0 && samples[at - 1] < 0).length;
  assert.ok(Math.abs(rises - 110) <= 3, `${rises} waves in a quarter of a second`);
});

test("the key and the button each switch fullscreen", async (t) => {
  const visitor = await playTally(t);
  const isFullscreen = () => visitor.page.evaluate(() => document.fullscreenElement !== null);
  await visitor.button("Fullscreen").click();
  await until(isFullscreen);
  await visitor.press("F11");
  await until(isFullscreen, (is) => !is);
});

test("a picture and a clip are downloaded", async (t) => {
  const visitor = await playTally(t);
  const picture = await visitor.download(() => visitor.press("F12"));
  assert.match(picture.name, /^tally.*\.png$/);
  assert.equal(picture.bytes.toString("latin1", 1, 4), "PNG");

  const clip = await visitor.download(() => visitor.pressInMore(/^Clip/));
  assert.match(clip.name, /^tally.*\.gif$/);
  assert.equal(clip.bytes.toString("latin1", 0, 6), "GIF89a");
  assert.ok(clip.bytes.includes(Buffer.from("204080", "hex")), "it has the game's colour");
});

test("the picture fills the page with even pixels, and a small game is drawn over it in full", async (t) => {
  const visitor = await visit(t);
  const { page } = visitor;
  await page.setViewportSize({ width: 1366, height: 700 });
  const room = await page.locator("#room").boundingBox();
  const box = await until(
    () => page.locator("#picture").boundingBox(),
    ({ height }) => Math.abs(height - room.height) < 1,
  );
  assert.ok(Math.abs(box.width / box.height - 16 / 9) < 0.01);
  // It is 1.8 times as large, so each pixel is drawn as two by two and the browser shrinks that.
  assert.equal(await page.locator("#picture").getAttribute("width"), "1280");

  await page.locator("#inset").waitFor();
  const inset = await page.locator("#inset").boundingBox();
  assert.ok(inset.x > box.x && inset.x + inset.width < box.x + box.width);
  assert.ok(inset.y > box.y && inset.y + inset.height < box.y + box.height);
});
