// Measures the browser's figures in docs/speed.md: node bench.mjs [size] [ticks] [frames] [throttled] [edit] [rollback].
// scripts/web --bench builds the site and the desktop's arcade, and names them in ARCADE_SITE and ARCADE.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { launchChromium } from "./chromium.mjs";
import { serve } from "./server.mjs";

const GAMES = ["tetris", "snake", "breakout"];
const ROUNDS = 5;
const ONE_MINUTE = 3600;
const FRAME_MS = 1000 / 60;
/** What a round trip of 100 ms needs, and the most that a match ever guesses ahead. */
const ROLLBACK_DEPTHS = [8, 28];
const FRAMES_TIMED = 300;
const SLOWDOWN = 4;
const THROTTLED_SECONDS = 10;

const { ARCADE, ARCADE_SITE } = process.env;
const home = mkdtempSync(join(tmpdir(), "arcade-bench-"));
const browser = await launchChromium();
const browserTools = await browser.newBrowserCDPSession();

const median = (figures) => figures.toSorted((a, b) => a - b)[figures.length >> 1];
const report = (name, figure, goal = "") => console.log(name.padEnd(56), figure.padStart(8), goal);

/** Gives the milliseconds of processor time that it took. */
function desktop(command) {
  const timed = ["-c", 'time "$@" >/dev/null', "bash", ARCADE, ...command.split(" ")];
  const env = { HOME: home, TIMEFORMAT: "%3U %3S" };
  const { status, stderr } = spawnSync("/bin/bash", timed, { cwd: home, env, encoding: "utf8" });
  if (status !== 0) throw new Error(stderr);
  const [user, system] = stderr.trim().split(/\s/).slice(-2).map(Number);
  return (user + system) * 1000;
}

/** The milliseconds of processor time that the page's Workers have had, as Linux counts them. */
async function workerTime() {
  const { processInfo } = await browserTools.send("SystemInfo.getProcessInfo");
  const threads = processInfo
    .filter(({ type }) => type === "renderer")
    .flatMap(({ id }) =>
      readdirSync(`/proc/${id}/task`).map((thread) => `/proc/${id}/task/${thread}`),
    );
  const read = (path) => (existsSync(path) ? readFileSync(path, "utf8") : "");
  const workers = threads.filter((thread) => read(`${thread}/comm`).startsWith("DedicatedWorker"));
  return workers.reduce((sum, thread) => sum + parseInt(read(`${thread}/schedstat`), 10) / 1e6, 0);
}

/** Gives what `act` gives, and the Worker's processor time meanwhile. */
async function inWorker(act) {
  const before = await workerTime();
  const result = await act();
  return { result, ms: (await workerTime()) - before };
}

/** The bot's run from seed 1, as a file. */
function record(game, ticks) {
  const name = `${game}-${ticks}.replay`;
  if (!existsSync(join(home, name)))
    desktop(`run ${game} --demo --seed 1 --ticks ${ticks} --record ${name}`);
  return { name, bytes: [...readFileSync(join(home, name))] };
}

/** Opens the site in a fresh profile, and lends `use` its page and the files fetched so far. */
async function withPage(fragment, use, extra = new Map()) {
  const fetched = [];
  const site = await serve(ARCADE_SITE, { extra, onServe: (sent) => fetched.push(sent) });
  const viewport = { width: 1280, height: 720 };
  const page = await browser.newPage({ viewport, serviceWorkers: "block" });
  page.setDefaultTimeout(0);
  await page.goto(site.url + fragment);
  await page.waitForSelector("body.is-ready");
  await use(page, fetched);
  await page.close();
  site.close();
}

async function size() {
  // The Chinese font is asked for only once the first frame has been made.
  const gzipped = ({ file, body }) => (file.includes("/wide-") ? 0 : gzipSync(body).length);
  const megabytes = (files) => (files.reduce((sum, one) => sum + gzipped(one), 0) / 1e6).toFixed(2);
  await withPage("", async (page, fetched) => {
    report("Gzipped before the first frame, MB", megabytes(fetched.splice(0)), "(2.5)");
    await page.click("#change");
    await page.waitForSelector(".cm-content");
    report("The editor, on demand, MB", megabytes(fetched));
  });
}

/** Each side verifies a long replay and one of a single tick, and the difference is the ticks' time. */
async function ticks() {
  const verify = (bytes) => arcade.host.ask("verify", { input: new Uint8Array(bytes) });
  await withPage("#game=snake", async (page) => {
    await page.keyboard.press("Escape");
    for (const game of GAMES) {
      const [long, short] = [record(game, ONE_MINUTE), record(game, 1)];
      const inBrowser = async ({ bytes }) =>
        (await inWorker(() => page.evaluate(verify, bytes))).ms;
      const onDesktop = ({ name }) => desktop(`replay ${name} --verify`);
      const ratios = [];
      for (let round = 0; round < ROUNDS; round++) {
        const time = (await inBrowser(long)) - (await inBrowser(short));
        ratios.push(time / (onDesktop(long) - onDesktop(short)));
      }
      report(`${game}: ticks, times the desktop's time`, median(ratios).toFixed(2), "(2.5)");
    }
  });
}

/** The Worker's share of a frame, as it plays a replay and draws it. A busy machine doesn't change this. */
async function frames() {
  const open = ({ name, bytes }) =>
    arcade.host.ask("openFile", { name, input: new Uint8Array(bytes) });
  const play = async (count) => {
    window.time ??= performance.now();
    for (let frame = 0; frame < count; frame++) {
      window.time += 1000 / 60;
      await arcade.host.frame(window.time, 800);
    }
  };
  await withPage("#game=snake", async (page) => {
    // From here on each frame is asked for by `play`, and has one tick.
    await page.evaluate(() => Object.assign(window, { requestAnimationFrame() {} }));
    for (const game of GAMES) {
      await page.evaluate(open, record(game, ONE_MINUTE));
      await page.evaluate(play, FRAMES_TIMED);
      const { ms } = await inWorker(() => page.evaluate(play, FRAMES_TIMED));
      report(
        `${game}: a tick, its picture and its sound, ms`,
        (ms / FRAMES_TIMED).toFixed(1),
        `(${(FRAME_MS / SLOWDOWN).toFixed(1)})`,
      );
    }
  });
}

/** Chromium throttles only a page's own thread. This holds back each of a Worker's answers to match. */
function throttleWorker(slowdown) {
  let began = 0;
  self.addEventListener("message", () => {
    began = performance.now();
  });
  const post = self.postMessage;
  self.postMessage = (message, options) => {
    const due = began + slowdown * (performance.now() - began);
    while (message.value?.status && performance.now() < due);
    post(message, options);
  };
}

async function throttled() {
  const scripts = readdirSync(join(ARCADE_SITE, "assets")).filter((name) => name.endsWith(".js"));
  const prefix = `if (!self.document) (${throttleWorker})(${SLOWDOWN});\n`;
  const paths = scripts.map((name) => `assets/${name}`);
  const extra = new Map(
    paths.map((path) => [path, prefix + readFileSync(join(ARCADE_SITE, path))]),
  );

  const watch = async ([{ name, bytes }, seconds]) => {
    const pass = (seconds) => new Promise((resolve) => setTimeout(resolve, seconds * 1000));
    await arcade.host.ask("openFile", { name, input: new Uint8Array(bytes) });
    await pass(3);
    const seen = [];
    const stop = arcade.host.on("frame", ({ ticks, pixels }) => pixels && seen.push(ticks));
    await pass(seconds);
    stop();
    return [(seen.at(-1) - seen[0]) / seconds, seen.length / seconds];
  };
  const measure = async (page) => {
    const tools = await page.context().newCDPSession(page);
    await tools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
    for (const game of GAMES) {
      const replay = record(game, ONE_MINUTE);
      const [ticks, pictures] = await page.evaluate(watch, [replay, THROTTLED_SECONDS]);
      report(`${game}: ticks a second, throttled`, ticks.toFixed(0), "(60)");
      report(`${game}: pictures a second, throttled`, pictures.toFixed(0));
    }
  };
  await withPage("#game=snake", measure, extra);
}

/** From a key in the editor to the first picture that shows it. The key types a square's colour. */
async function edit() {
  const square = '\non("draw", function() gfx.rect(0, 180, 8, 8,\n1\n) end, 9)';
  const watchForBlue = (blue) => {
    window.shown = new Promise((resolve) => {
      let began;
      addEventListener("keydown", (event) => (began = event.timeStamp), { capture: true });
      arcade.host.on("frame", ({ pixels }) => {
        if (pixels?.[180 * 640 * 4 + 2] === blue) resolve(performance.now() - began);
      });
    });
  };
  const timeUntilBlue = async (page, blue, type) => {
    await page.evaluate(watchForBlue, blue);
    await type();
    return page.evaluate(() => window.shown);
  };
  for (const game of GAMES) {
    await withPage(`#game=${game}&seed=1`, async (page) => {
      await page.click("#change");
      await page.waitForSelector(".cm-content:focus");
      await page.keyboard.press("Control+End");
      await timeUntilBlue(page, 1, () => page.keyboard.insertText(square));
      await page.keyboard.press("ArrowUp");
      const times = [];
      for (let blue = 2; blue < 2 + ROUNDS; blue++) {
        await page.keyboard.press("Shift+Home");
        const type = () => page.keyboard.press(String(blue));
        times.push(await inWorker(() => timeUntilBlue(page, blue, type)));
      }
      const [all, worked] = [times.map(({ result }) => result), times.map(({ ms }) => ms)];
      report(`${game}: from a key to its effect, ms`, median(all).toFixed(0), "(300)");
      report(`${game}: the Worker's processor time in that, ms`, median(worked).toFixed(0));
    });
  }
}

/** Four bots play Tetris, and the browser goes back over each stretch of that and plays it again. */
async function rollback() {
  desktop(
    `run tetris --mode duel --option players=4 --demo --seed 1 --ticks ${ONE_MINUTE / 4} --record four.replay`,
  );
  const bytes = [...readFileSync(join(home, "four.replay"))];
  const time = ([bytes, depth]) =>
    arcade.host.ask("timeRollbacks", { input: new Uint8Array(bytes), depth });
  await withPage("#game=snake", async (page) => {
    await page.keyboard.press("Escape");
    for (const depth of ROLLBACK_DEPTHS) {
      const rounds = [];
      while (rounds.length < ROUNDS) rounds.push(await page.evaluate(time, [bytes, depth]));
      // Each round does the same work, so what is slow in only some of them was the machine's doing.
      const times = rounds[0].map((_, stretch) =>
        Math.min(...rounds.map((round) => round[stretch])),
      );
      const name = `Four wells, back ${depth} ticks`;
      report(`${name}: the median, in frames`, (median(times) / FRAME_MS).toFixed(2));
      report(`${name}: the slowest, in frames`, (Math.max(...times) / FRAME_MS).toFixed(2), "(1)");
    }
  });
}

const parts = { size, ticks, frames, throttled, edit, rollback };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
try {
  for (const name of wanted) await parts[name]();
} finally {
  await browser.close();
  rmSync(home, { recursive: true });
}
