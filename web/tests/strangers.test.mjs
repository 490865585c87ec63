// A link is a stranger's code.

import assert from "node:assert/strict";
import { test } from "node:test";
import { FIRST_ADDED_LINE, linkTo, playTally, tally, zip } from "./support/games.mjs";
import { visit } from "./support/visitor.mjs";

const ENDLESS_PATTERN = '("a"):rep(5000):find(".-.-.-.-b")';
const onPress = (code) => `on("press", function() ${code} end)`;

test("the sandbox's limits hold, and each is an error on its line", async (t) => {
  const cases = [
    ["while true do pcall(function() while true do end end) end", /limit of 1 s/],
    // A slow machine may run out of time before it runs out of stack.
    ["local function f() return 1 + f() end f()", /stack overflow|limit of 1 s/],
    ['local function f() return (("x"):gsub("x", f)) end f()', /stack overflow/],
    ["local function f() return coroutine.wrap(f)() + 1 end f()", /stack overflow/],
    [
      'local t = setmetatable({}, { __index = function(t, k) return t[k] .. "" end }) state.x = t.x',
      /stack overflow/,
    ],
    ['emit("press", { action = "left" })', /stack overflow|limit of 1 s/],
    ['state.x = ("x"):rep(1 << 29)', /256 MB/],
    ['io.open("/arcade/arcade.db")', /\bio\b/],
  ];
  const visitor = await visit(t, linkTo(zip(tally())));
  for (const [code, words] of cases) {
    await visitor.follow(linkTo(zip(tally(onPress(code)))));
    await visitor.untilStatus(({ isRunning }) => isRunning);
    await visitor.press("ArrowLeft");
    const { error } = await visitor.untilStatus(({ error }) => error);
    assert.match(error.message, words, code);
    assert.equal(error.path, "main.lua", code);
  }
});

/** Leaves a run with one point stuck in a built-in function. */
async function scoreAndHang(t) {
  const stuck = `on("press", function(e) if e.action == "left" then state.x = ${ENDLESS_PATTERN} end end)`;
  const visitor = await playTally(t, stuck);
  await visitor.press("Space");
  // The run is suspended every three seconds.
  const { ticks } = await visitor.state();
  await visitor.untilState((state) => state.ticks > ticks + 200);
  await visitor.ask("store");
  await visitor.page.keyboard.press("ArrowLeft");
  return visitor;
}

test("a script that can't be stopped leaves the editor working, and a fix plays on", async (t) => {
  const visitor = await scoreAndHang(t);
  await visitor.button("Change the game").click();

  const { error } = await visitor.untilStatus(({ error }) => error);
  assert.deepEqual([error.path, error.line], ["main.lua", FIRST_ADDED_LINE]);
  await visitor.page
    .locator(".fault")
    .getByText(/limit of 1 s/)
    .waitFor();
  await visitor.write("tally", "main.lua", tally()["tally/main.lua"]);
  await visitor.untilStatus(({ error, playing }) => !error && playing.hasRun);
  assert.equal((await visitor.state()).score, 1);
});

test("a fix that comes at once plays on too", async (t) => {
  const visitor = await scoreAndHang(t);
  await visitor.untilStatus(({ error }) => error);
  // By now the new Worker has seen the old one's lock on the run.
  await visitor.frames(30);
  await visitor.write("tally", "main.lua", tally()["tally/main.lua"]);
  await visitor.untilStatus(({ error, playing }) => !error && playing.hasRun);
  assert.equal((await visitor.state()).score, 1);
});

test("a link that hangs as it loads can be opened in the editor and mended", async (t) => {
  const visitor = await visit(t, linkTo(zip(tally(`local _ = ${ENDLESS_PATTERN}`))));
  const { error } = await visitor.untilStatus(({ error }) => error);
  assert.deepEqual([error.path, error.line], ["main.lua", FIRST_ADDED_LINE]);
  await visitor.write("tally", "main.lua", tally()["tally/main.lua"]);
  await visitor.untilStatus(({ error }) => !error);
  await visitor.button("Change the game").click();
  await visitor.button("Play").click();
  const { playing } = await visitor.untilStatus(({ isRunning }) => isRunning);
  assert.deepEqual([playing.game, playing.isGuest], ["tally", true]);
});

test("titles, prints, errors and addresses stay text", async (t) => {
  const markup = "<img src=x id=planted>";
  const more = `print("${markup}")\n${onPress(`error("${markup}")`)}`;
  const files = tally(more);
  files["tally/main.lua"] = files["tally/main.lua"].replace("Tally", markup);
  const visitor = await visit(t, linkTo(zip(files)));
  const { page } = visitor;
  await visitor.press("Space");
  assert.ok((await page.title()).includes(markup));

  await visitor.button("Change the game").click();
  await page.locator(".fault").getByText(markup).waitFor();
  await page.locator(".print-log").getByText(markup).waitFor();
  await visitor.button("Files").click();
  await visitor.share();
  await page.locator("dialog").getByText(markup).waitFor();
  await visitor.follow(`#game=${encodeURIComponent(markup)}`);
  assert.ok((await visitor.warning()).includes(markup));
  assert.equal(await page.locator("#planted").count(), 0);
});
