// A small game for the tests, and the ways to bring it to a browser or to the desktop.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { crc32 } from "node:zlib";
import { PATIENCE_MS, visit } from "./visitor.mjs";

/** It notes all that reaches it in `state`. `more` is added to its main.lua. */
export function tally(more = "") {
  return {
    "tally/rules.lua": 'rules.worth = 1\nrules.colour = "#204080"\n',
    "tally/main.lua": `game { title = "Tally" }
action("add", { "Space", "pad:a" })
action("left", { "Left", "pad:leftx-" })
action("right", { "Right", "pad:leftx+" })
action("finish", "F")
action("click", "mouse:left")
on("start", function()
  state.score, state.ticks, state.presses = 0, 0, ""
  state.earlier = save.get("adds", 0)
end)
on("press", function(e)
  state.presses = state.presses .. e.action .. " "
  if e.action == "finish" then run.finish() end
  if e.action ~= "add" then return end
  state.score = state.score + rules.worth
  save.set("adds", save.get("adds", 0) + 1)
end)
on("tick", function()
  state.ticks, state.lean = state.ticks + 1, input.axis("left", "right")
  state.x, state.y = input.pointer()
end)
on("draw", function() gfx.clear(rules.colour) end)
${more}`,
  };
}

/** The number of the first line of what is added to Tally. */
export const FIRST_ADDED_LINE = tally()["tally/main.lua"].split("\n").length;

/** Opens the site with Tally among the visitor's own games, and running. */
export async function playTally(t, more = "", options = {}) {
  // Any game of the arcade's own, or the menu with its demo, would take far longer to load.
  const visitor = await visit(
    t,
    linkTo(zip({ "blank/main.lua": 'game { title = "Blank" }' })),
    options,
  );
  await visitor.ask("newGame", { name: "tally" });
  for (const [path, text] of Object.entries(tally(more))) {
    await visitor.write("tally", path.replace("tally/", ""), text);
  }
  await visitor.follow("#game=tally");
  await visitor.untilStatus(({ playing }) => playing?.game === "tally" && playing.hasRun);
  return visitor;
}

/** A zip of these files, uncompressed. Unlike `arcade pack`, it takes a game that hangs. */
export function zip(files) {
  const numbers = (size, ...values) =>
    values.map((value) => {
      const bytes = Buffer.alloc(size);
      bytes.writeUIntLE(value, 0, size);
      return bytes;
    });
  let [entries, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, contents] of Object.entries(files)) {
    const [name, data] = [Buffer.from(path), Buffer.from(contents)];
    const header = [
      ...numbers(2, 20, 0, 0, 0, 33),
      ...numbers(4, crc32(data), data.length, data.length),
      ...numbers(2, name.length, 0),
    ];
    const place = [...numbers(2, 0, 0, 0), ...numbers(4, 0, entries.length)];
    directory = Buffer.concat([
      directory,
      Buffer.from("PK\x01\x02\x14\0"),
      ...header,
      ...place,
      name,
    ]);
    entries = Buffer.concat([entries, Buffer.from("PK\x03\x04"), ...header, name, data]);
  }
  const count = Object.keys(files).length;
  const end = [...numbers(2, 0, 0, count, count), ...numbers(4, directory.length, entries.length)];
  return Buffer.concat([entries, directory, Buffer.from("PK\x05\x06"), ...end, ...numbers(2, 0)]);
}

/** The form that docs/browser.md gives. */
export function linkTo(pack) {
  return `#pack=1.${pack.length}.${pack.toString("base64url")}`;
}

/** The desktop's arcade, in an empty home that has these files. */
export function desktop(t, files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-web-"));
  t.after(() => rmSync(folder, { recursive: true }));
  for (const [path, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), contents);
  }
  const options = { cwd: folder, env: { HOME: folder }, encoding: "utf8" };
  const run = (command) => execFileSync(process.env.ARCADE, command.split(" "), options);
  /** For a command that goes on running. It ends with the test at the latest. */
  const start = (command) => {
    const child = spawn(process.env.ARCADE, command.split(" "), {
      ...options,
      timeout: PATIENCE_MS,
    });
    t.after(() => child.kill());
    const [lines, errors] = [
      createInterface(child.stdout)[Symbol.asyncIterator](),
      text(child.stderr),
    ];
    return { nextLine: async () => (await lines.next()).value ?? assert.fail(await errors) };
  };
  return { folder, run, start, json: (command) => JSON.parse(run(command)) };
}
