// Someone with the site open in a tab. Nothing here waits for a length of time, only for things to happen.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { launchChromium } from "../../tools/chromium.mjs";
import { serve } from "../../tools/server.mjs";

export const PATIENCE_MS = Number(process.env.PATIENCE_SECONDS ?? 180) * 1000;
const POLL_MS = 200;
const MOST_ROWS = 40;

const browser = await launchChromium();
after(() => browser.close());

/** A site of the test's own, in a subfolder. `extra` has files to serve beside the build's. */
export async function newSite(t, extra = {}) {
  const options = { base: "/some/folder/", extra: new Map(Object.entries(extra)) };
  const site = await serve(process.env.ARCADE_SITE, options);
  t.after(() => site.close());
  return site;
}

/** A browser profile that has never seen the site. `options` are Playwright's for a context. */
export async function newProfile(t, options = {}) {
  const profile = await browser.newContext({
    // The picture is at its own size, which is the least work for a machine with no graphics card.
    viewport: { width: 1000, height: 414 },
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    ...options,
  });
  profile.setDefaultTimeout(PATIENCE_MS);
  // A quarter of the pictures is a fraction of the work, and the game runs no slower for it.
  await profile.addInitScript(() => {
    window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 66);
    window.cancelAnimationFrame = (id) => clearTimeout(id);
  });
  const errors = [];
  if (process.env.SHOW_CONSOLE) profile.on("console", (message) => console.log(message.text()));
  profile.on("weberror", (error) => errors.push(error.error().message));
  t.after(async () => {
    await profile.close();
    assert.deepEqual(errors, [], "the page threw errors");
  });
  return profile;
}

export function newPhone(t) {
  return newProfile(t, { viewport: { width: 390, height: 760 }, hasTouch: true, isMobile: true });
}

/** Opens the site at `fragment`, and waits for its first picture. */
export async function visit(t, fragment = "", { site, profile } = {}) {
  site ??= await newSite(t);
  profile ??= await newProfile(t);
  const visitor = new Visitor(await profile.newPage(), site, profile);
  await visitor.page.goto(site.url + fragment);
  await visitor.ready();
  return visitor;
}

/** Waits until `look` gives something that `isWanted`, and gives that. */
export async function until(look, isWanted = Boolean) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    const seen = await look();
    if (isWanted(seen)) return seen;
    if (Date.now() > deadline) assert.fail(`Never ${isWanted}: saw ${JSON.stringify(seen)}`);
    await sleep(POLL_MS);
  }
}

class Visitor {
  constructor(page, site, profile) {
    Object.assign(this, { page, site, profile });
  }

  ready() {
    return this.page.waitForSelector("body.is-ready");
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ask(type, details = {}) {
    return this.page.evaluate(([type, details]) => arcade.host.ask(type, details), [type, details]);
  }

  status() {
    return this.page.evaluate(() => arcade.host.status);
  }

  untilStatus(isWanted) {
    return until(() => this.status(), isWanted);
  }

  /** The run's Lua table `state`. */
  state() {
    return this.ask("state");
  }

  untilState(isWanted) {
    return until(() => this.state(), isWanted);
  }

  /** Gives the last of them. */
  frames(count) {
    const wait = (left) =>
      new Promise((resolve) => {
        const stop = arcade.host.on("frame", ({ steps, ticks }) => {
          left -= steps;
          if (left > 0) return;
          stop();
          resolve({ ticks });
        });
      });
    return this.page.evaluate(wait, count);
  }

  /** The host has answered each key by the time that this returns. */
  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(6);
    }
  }

  /** Moves the shell's cursor with `key` to the row with this label, and confirms it. */
  async choose(label, key = "ArrowDown") {
    const seen = [];
    while (seen.length < MOST_ROWS) {
      seen.push((await this.untilStatus((status) => status.chosenLabel)).chosenLabel);
      if (label.test(seen.at(-1))) return this.press("Enter");
      await this.press(key);
    }
    assert.fail(`No row is called ${label}, only ${[...new Set(seen)]}`);
  }

  async pause() {
    await this.press("Escape");
    await this.untilStatus(({ title }) => title.includes("Paused"));
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  async pressInMore(name) {
    await this.button("More").click();
    await this.button(name).click();
  }

  /** The text of the page's own warning. */
  warning() {
    return this.page.locator(".notice.warning p").textContent();
  }

  write(game, path, text) {
    return this.page.evaluate((all) => arcade.workshop.write(...all), [game, path, text]);
  }

  read(game, path) {
    const read = async (all) => new TextDecoder().decode(await arcade.workshop.read(...all));
    return this.page.evaluate(read, [game, path]);
  }

  /** Changes the address, as when a link is pasted into a tab that has the site open. */
  follow(fragment) {
    return this.page.evaluate((fragment) => location.assign(fragment), fragment);
  }

  /** Drops a file on the element that `selector` finds. */
  async drop(name, bytes, selector = "#picture") {
    const make = ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name));
      return transfer;
    };
    const dataTransfer = await this.page.evaluateHandle(make, [name, [...Buffer.from(bytes)]]);
    await this.page.dispatchEvent(selector, "drop", { dataTransfer });
  }

  /** The file that `act` downloads. */
  async download(act) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), act()]);
    return { name: download.suggestedFilename(), bytes: await readFile(await download.path()) };
  }

  /** Presses Share, and gives the fragment of the link that it copies. */
  async share() {
    await this.button("Share").click();
    return this.copiedLink();
  }

  async copiedLink() {
    await this.page.getByText("Link copied").waitFor();
    const link = await this.page.evaluate(() => navigator.clipboard.readText());
    assert.ok(link.startsWith(this.site.url), link);
    return link.slice(this.site.url.length);
  }

  /** The colour in the middle of the picture, as `#rrggbb`. */
  colour() {
    return this.page.locator("#picture").evaluate((canvas) => {
      const context = canvas.getContext("2d");
      const { data } = context.getImageData(canvas.width / 2, canvas.height / 2, 1, 1);
      return `#${Array.from(data.slice(0, 3), (part) => part.toString(16).padStart(2, "0")).join("")}`;
    });
  }
}
