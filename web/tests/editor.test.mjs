// The editor, worked by its keys and buttons.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { playTally } from "./support/games.mjs";
import { until, visit } from "./support/visitor.mjs";

const TIP = /Type another|Make it 1000/;

async function openEditor(visitor) {
  await visitor.button("Change the game").click();
  await visitor.page.locator(".cm-content:focus").waitFor();
  return visitor.page;
}

async function append(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("Control+End");
  await page.keyboard.insertText(text);
}

async function create(visitor, kind, name) {
  await visitor.button("Files").click();
  await visitor.button(kind).click();
  await visitor.page.getByLabel("Name").fill(name);
  await visitor.button("Create").click();
}

test("a rule is changed, broken and mended in one run", async (t) => {
  const visitor = await playTally(t);
  await visitor.press("Space");
  const { runId } = await visitor.status();
  const page = await openEditor(visitor);

  await page.locator(".banner").getByText(TIP).waitFor();
  await page.keyboard.type("50");
  await page.locator(".tabs").getByText("rules.lua").waitFor();
  await append(page, "rules.worth = = 3");
  await page.locator(".fault").getByText("rules.lua:3").first().waitFor();
  assert.equal(await page.locator(".cm-line.at-fault").textContent(), "rules.worth = = 3");

  await page.keyboard.press("Shift+Home");
  await page.keyboard.press("Delete");
  await visitor.untilStatus(({ error }) => !error);
  assert.equal(await page.locator(".cm-line.at-fault").count(), 0);
  await visitor.button("Play").click();
  assert.equal((await visitor.untilStatus(({ isRunning }) => isRunning)).runId, runId);
  await visitor.untilStatus(({ title }) => title === "Tally - Arcade");
  await visitor.press("Space");
  const { score, presses } = await visitor.state();
  assert.deepEqual([score, presses], [51, "add add "], "no key of the editor's reached the game");
});

test("a changed file is marked and can be restored, and the tip is shown once", async (t) => {
  const visitor = await visit(t, "#game=snake");
  const original = await visitor.read("snake", "rules.lua");
  const page = await openEditor(visitor);
  await page.locator(".banner").getByText(TIP).waitFor();
  await page.keyboard.type("1000");
  await page.locator(".tabs").getByText("changed").waitFor();
  assert.match(await visitor.read("snake", "rules.lua"), /food_points = 1000 /);

  await visitor.ask("store");
  await visitor.reload();
  await openEditor(visitor);
  await visitor.button("Restore").click();
  await page.locator(".tabs").getByText("changed").waitFor({ state: "detached" });
  assert.equal(await visitor.read("snake", "rules.lua"), original);
  assert.equal(await page.locator(".banner").getByText(TIP).count(), 0);
});

test("it completes the API, and the game's rules and events", async (t) => {
  const visitor = await visit(t, "#game=snake");
  const page = await openEditor(visitor);
  const cases = [
    ["gfx.pol", "polygon"],
    ["rules.food_g", "food_growth"],
    ['on("ea', "eat"],
  ];
  for (const [typed, wanted] of cases) {
    await append(page, "\n");
    await page.keyboard.type(typed);
    const offered = page.locator(".cm-completionLabel").getByText(wanted, { exact: true });
    // The annotations may still be on their way.
    await until(async () => {
      if (await offered.isVisible()) return true;
      await page.keyboard.press("Control+Space");
      await visitor.frames(30);
    });
    await page.keyboard.press("Escape");
  }
});

test("a new mod is switched on, and what it prints is shown", async (t) => {
  const visitor = await playTally(t);
  const page = await openEditor(visitor);
  await create(visitor, "New mod", "Big bonus");
  await page.locator(".tabs [aria-current]").getByText("big_bonus.lua").waitFor();
  await visitor.untilStatus(({ playing }) => playing.mods.includes("big_bonus"));
  await append(page, 'print("sum", 2 + 3)');
  await page
    .getByRole("log")
    .getByText(/sum\s+5/)
    .waitFor();
});

test("a new game runs, and takes a dropped picture and sound", async (t) => {
  const visitor = await playTally(t);
  const page = await openEditor(visitor);
  await create(visitor, "New game", "moon");
  await visitor.untilStatus(({ playing, error }) => playing.game === "moon" && !error);
  await page.locator(".tabs [aria-current]").getByText("main.lua").waitFor();

  const picture = await page.evaluate(async () => {
    const canvas = new OffscreenCanvas(7, 3);
    canvas.getContext("2d");
    return [...new Uint8Array(await (await canvas.convertToBlob()).arrayBuffer())];
  });
  const tune = readFileSync(
    new URL("../../tests/fixtures/sound/a4_left_e5_right.ogg", import.meta.url),
  );
  await visitor.drop("my ship.png", picture, ".cm-content");
  await page.getByText('gfx.image("my_ship.png"').waitFor();
  await visitor.drop("ping.ogg", tune, ".cm-content");
  await page.getByText('sound.play("ping.ogg")').waitFor();
  await append(
    page,
    'on("press", function() sound.play("ping.ogg") print("size", gfx.image_size("my_ship.png")) end)',
  );
  await visitor.button("Play").click();
  await visitor.untilStatus(({ isRunning }) => isRunning);
  await visitor.press("ArrowLeft");
  await page
    .getByRole("log")
    .getByText(/size\s+7\s+3/)
    .waitFor();
  assert.equal((await visitor.status()).error, null);
});

test("the error screen and the rules screen open it at their files", async (t) => {
  const visitor = await playTally(t, 'on("press", function() error("Oops") end)');
  const { page } = visitor;
  await visitor.pause();
  await visitor.choose(/^Change the rules/);
  await visitor.choose(/^Edit or share/, "ArrowUp");
  await visitor.choose(/^Open in editor/);
  await page.locator(".cm-content:focus").getByText("rules.worth").waitFor();

  await visitor.button("Change the game").click();
  // Closing the editor gives the game the focus at the next frame. A run started sooner is paused.
  await visitor.frames(6);
  await visitor.ask("start", { game: "tally" });
  await visitor.press("ArrowLeft");
  await visitor.choose(/^Open in editor/, "ArrowRight");
  await page.locator(".cm-content:focus .cm-activeLine").getByText("Oops").waitFor();
});
