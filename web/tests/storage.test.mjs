// Saves and edits outlast the page, and the site outlasts the network.

import assert from "node:assert/strict";
import { test } from "node:test";
import { desktop, playTally, tally } from "./support/games.mjs";
import { newProfile, newSite, until, visit } from "./support/visitor.mjs";

/** A file as the browser's storage has it. */
async function stored({ page }, path) {
  const read = async (path) => {
    const result = (request) =>
      new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await result(indexedDB.open(name));
    const bytes = await result(database.transaction("files").objectStore("files").get(path));
    database.close();
    return Array.from(bytes ?? [], (byte) => String.fromCharCode(byte)).join("");
  };
  return Buffer.from(await page.evaluate(read, path), "latin1");
}

/** Waits for the page to store these words by itself. */
function untilStored(visitor, path, words) {
  return until(async () => (await stored(visitor, path)).includes(words));
}

async function importFile(visitor, buffer) {
  visitor.page.once("dialog", (question) => question.accept());
  const choosing = visitor.page.waitForEvent("filechooser");
  await visitor.pressInMore(/^Import/);
  await (await choosing).setFiles({ name: "saves.zip", mimeType: "application/zip", buffer });
}

/** A profile whose Worker runs `code` before its own. */
async function profileWhoseWorkerRuns(t, code) {
  const profile = await newProfile(t);
  await profile.route(/assets\/.*\.js$/, async (route) => {
    const response = await route.fetch();
    const body = `if (!self.document) { (${code})() }\n${await response.text()}`;
    await route.fulfill({ response, body });
  });
  return profile;
}

test("saves and edits outlast a reload", async (t) => {
  const visitor = await playTally(t);
  await visitor.press("Space");
  await untilStored(visitor, "/arcade/arcade.db", "adds");
  await visitor.write("tally", "rules.lua", 'rules.worth = 41\nrules.colour = "#fff"');
  await untilStored(visitor, "/arcade/games/tally/rules.lua", "41");
  await visitor.reload();
  await visitor.press("Space");
  const { earlier, score } = await visitor.state();
  assert.deepEqual([earlier, score], [1, 41]);
});

test("a saved run is loaded after a reload, and its score is stored as the desktop's are", async (t) => {
  const visitor = await playTally(t);
  await visitor.press("Space", "Space");
  await visitor.pause();
  await visitor.choose(/^Save/);
  await visitor.press("Escape");
  await visitor.untilStatus(({ isRunning }) => isRunning);
  await visitor.press("Space", "KeyF");
  await visitor.ask("store");
  const home = desktop(t, { "data/arcade.db": await stored(visitor, "/arcade/arcade.db") });
  assert.equal(home.json("scores --json --data data")[0].scores[0].points, 3);

  await visitor.reload();
  await visitor.pause();
  await visitor.choose(/^Load/);
  await visitor.choose(/^Load/);
  await visitor.untilState(({ score }) => score === 2);
});

test("an export is imported in a fresh profile, and another file is refused", async (t) => {
  const old = await playTally(t);
  await old.press("Space", "Space");
  const { bytes } = await old.download(() => old.pressInMore(/^Export/));
  await old.page.close();

  const visitor = await visit(t);
  await importFile(visitor, bytes.subarray(0, bytes.length / 2));
  assert.match(await visitor.warning(), /can't be imported/);
  await importFile(visitor, bytes);
  await visitor.page.getByText(/^Imported/).waitFor();
  await visitor.follow("#game=tally");
  await visitor.untilStatus(({ playing }) => playing.game === "tally" && playing.hasRun);
  assert.equal((await visitor.state()).earlier, 2);
});

test("where storage is refused, it says so and plays on", async (t) => {
  const profile = await profileWhoseWorkerRuns(t, () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("No", "SecurityError");
    };
  });
  const visitor = await playTally(t, "", { profile });
  assert.match(await visitor.warning(), /won't let the arcade store/);
  await visitor.press("Space");
  assert.equal((await visitor.state()).score, 1);
  const { bytes } = await visitor.download(() => visitor.pressInMore(/^Export/));
  assert.ok(bytes.includes("games/tally/main.lua"));
});

test("where storage is full, it says so, and stores all once there is room", async (t) => {
  const [site, profile] = [await newSite(t), await newProfile(t)];
  const tools = await profile.newCDPSession(await profile.newPage());
  const { origin } = new URL(site.url);
  await tools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  const visitor = await playTally(t, "", { site, profile });
  assert.match(await visitor.warning(), /storage is full/);
  await visitor.press("Space");
  assert.equal((await visitor.state()).score, 1);

  await tools.send("Storage.overrideQuotaForOrigin", { origin });
  await visitor.page.locator(".notice.warning").waitFor({ state: "detached" });
  await untilStored(visitor, "/arcade/games/tally/main.lua", "Tally");
});

test("two tabs keep each other's saves and edits", async (t) => {
  const keepKey = 'on("press", function(e) save.set(e.action, true) end)';
  const listKeys = 'on("start", function() state.keys = table.concat(save.keys(), " ") end)';
  const first = await playTally(t, `${keepKey}\n${listKeys}`);
  await first.ask("store");
  const second = await visit(t, "#game=tally", { site: first.site, profile: first.profile });
  await second.press("ArrowRight");
  await first.press("ArrowLeft");
  await second.write("tally", "notes.txt", "from the second");
  await Promise.all([first.ask("store"), second.ask("store")]);
  await first.ask("store");
  assert.equal(await first.read("tally", "notes.txt"), "from the second");

  await Promise.all([first.page.close(), second.page.close()]);
  const third = await visit(t, "#game=tally", { site: first.site, profile: first.profile });
  assert.equal((await third.state()).keys, "left right");
  assert.ok((await third.read("tally", "main.lua")).startsWith(tally()["tally/main.lua"]));
});

test("a run that one tab plays can't be continued in another", async (t) => {
  const first = await playTally(t);
  await first.press("Space");
  await first.pause();
  await first.ask("store");
  const second = await visit(t, "", { site: first.site, profile: first.profile });
  await second.untilStatus(({ playing }) => playing?.game === "tally");
  // The Worker looks at the other tabs' locks four times a second.
  await second.frames(60);
  await second.press("Enter", "Enter");
  const { note, playing } = await second.untilStatus(({ note }) => note);
  assert.deepEqual([note, playing.hasRun], ["That run is being played in another window", false]);
});

test("after one visit the game, the editor and the manual work offline", async (t) => {
  const profile = await newProfile(t, { serviceWorkers: "allow" });
  const visitor = await visit(t, "#game=snake", { profile });
  await until(() => visitor.page.evaluate(() => navigator.serviceWorker.controller !== null));
  visitor.site.close();

  await visitor.reload();
  await visitor.untilStatus(({ playing }) => playing.game === "snake" && playing.hasRun);
  await visitor.button("Change the game").click();
  await visitor.page.locator(".cm-content").getByText("food_points").first().waitFor();
  const opening = profile.waitForEvent("page");
  await visitor.page.locator("#editor").getByRole("link", { name: "Manual" }).click();
  await (await opening).getByRole("heading", { name: "The editor", level: 1 }).waitFor();
});
