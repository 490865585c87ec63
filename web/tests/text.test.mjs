// Typed text, the clipboard, and the files that a game offers or takes.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, playTally } from "./support/games.mjs";
import { newPhone, until, visit } from "./support/visitor.mjs";

/** Left starts the typing, and Right ends it. */
const NOTEPAD = `on("start", function() state.text = "" end)
on("press", function(e) state.is_typing = e.action == "left" end)
on("tick", function() if state.is_typing then input.typing() end end)
on("input.text", function(e)
  state.text = e.erase and state.text:gsub(utf8.charpattern .. "$", "") or state.text .. e.text
end)`;

const untilText = (visitor, wanted) => visitor.untilState(({ text }) => text === wanted);

test("keys type text while a game wants it, and Ctrl+V pastes at any time", async (t) => {
  const visitor = await playTally(t, NOTEPAD);
  const { keyboard } = visitor.page;
  await visitor.press("KeyQ", "ArrowLeft");
  await visitor.untilStatus(({ isTyping }) => isTyping);
  await keyboard.type("Fé x");
  await visitor.press("Backspace");
  await untilText(visitor, "Fé ");

  await visitor.press("ArrowRight");
  await visitor.untilStatus(({ isTyping, isRunning }) => !isTyping && isRunning);
  await visitor.page.evaluate(() => navigator.clipboard.writeText("one\r\ntwo"));
  await visitor.press("Control+KeyV", "Space");
  const { presses } = await untilText(visitor, "Fé one\ntwo");
  assert.equal(presses, "left right add ");
});

test("a phone's keyboard types and corrects words, and More pastes", async (t) => {
  const visitor = await playTally(t, NOTEPAD, { profile: await newPhone(t) });
  await visitor.button(/^left$/i).tap();
  await visitor.page.getByPlaceholder("Tap here to type").tap();
  const keyboard = await visitor.profile.newCDPSession(visitor.page);
  for (const text of ["t", "te", "teh"]) {
    const [selectionStart, selectionEnd] = [text.length, text.length];
    await keyboard.send("Input.imeSetComposition", { text, selectionStart, selectionEnd });
  }
  await untilText(visitor, "teh");
  await keyboard.send("Input.insertText", { text: "them" });
  await untilText(visitor, "them");
  for (const type of ["rawKeyDown", "keyUp"]) {
    await keyboard.send("Input.dispatchKeyEvent", { type, key: "Backspace" });
  }
  await untilText(visitor, "the");

  await visitor.page.evaluate(() => navigator.clipboard.writeText(" end"));
  await visitor.pressInMore("Paste");
  await untilText(visitor, "the end");
});

test("what a game offers to copy reaches the clipboard", async (t) => {
  const visitor = await playTally(t, 'on("press", function() input.copy("v115@vhAAgH") end)');
  await visitor.press("ArrowLeft");
  await visitor.choose(/^Copy/);
  const clipboard = () => visitor.page.evaluate(() => navigator.clipboard.readText());
  await until(clipboard, (text) => text === "v115@vhAAgH");
});

test("a level that a game offers is sent as a link, or as a pack", async (t) => {
  const maker = await visit(t, "#game=snake");
  const offer = `action("offer", "O")
    on("press", function(e)
      if e.action == "offer" then assets.offer("mine.txt", "# o #", { mode = "zen" }) end
    end)`;
  await maker.write("snake", "mods/builder.lua", offer);
  await maker.follow("#game=snake&mod=builder");
  await maker.untilStatus(({ playing, isRunning }) => isRunning && playing.mods.length > 0);
  await maker.press("KeyO");
  await maker.choose(/friend/);
  const link = await maker.copiedLink();
  const { name, bytes } = await maker.download(() => maker.button("Download pack").click());
  assert.equal(desktop(t, { [name]: bytes }).json(`run ${name} --ticks 1`).mode, "zen");
  await maker.page.close();

  const friend = await visit(t, link);
  const { playing } = await friend.untilStatus(({ isRunning }) => isRunning);
  assert.deepEqual([playing.mode, playing.mods], ["zen", []]);
  assert.equal(await friend.read("snake", "mine.txt"), "# o #");
});

test("a dropped level set joins its game, and the editor lists it", async (t) => {
  const take = `on("assets.dropped", function(e)
    if e.text:find("^Tallies") then e.file = "levels/" .. e.name end
  end)`;
  const visitor = await playTally(t, take);
  await visitor.button("Change the game").click();
  await visitor.page.locator(".cm-content:focus").waitFor();
  await visitor.drop("hard.txt", "Tallies\r\n1 2 3\r\n");
  await visitor.choose(/^Add/);
  await visitor.button("Files").click();
  await visitor.page.locator("#editor").getByText("hard.txt").waitFor({ state: "attached" });
  await visitor.ask("store");
  await visitor.reload();
  assert.equal(await visitor.read("tally", "levels/hard.txt"), "Tallies\r\n1 2 3\r\n");
});
