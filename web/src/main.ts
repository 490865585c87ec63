// The page: it joins the host to the browser's picture, sound and devices, and owns the loop.

import { Host } from "./host/host.ts";
import { HostWorkshop } from "./host/workshop.ts";
import { element } from "./page/elements.ts";
import { runErrands } from "./page/errands.ts";
import { Gamepads } from "./page/gamepads.ts";
import { hasKeyboard, watchKeyboard } from "./page/keyboard.ts";
import { watchLayout } from "./page/layout.ts";
import { showNews } from "./page/news.ts";
import { openFirst, watchDrops } from "./page/opening.ts";
import { Panels } from "./page/panels.ts";
import { Picture } from "./page/picture.ts";
import { watchPointer } from "./page/pointer.ts";
import { askSite } from "./page/site.ts";
import { Speaker } from "./page/speaker.ts";
import { connectToolbar } from "./page/toolbar.ts";
import { TouchPad } from "./page/touch-pad.ts";
import { watchTyping } from "./page/typing.ts";

const canvas = element<HTMLCanvasElement>("picture");
const room = element("room");

// Two sites in different folders of one host each have their own saves.
const host = new Host(`arcade ${new URL(".", location.href).pathname}`, askSite());
const workshop = new HostWorkshop(host, canvas);
const panels = new Panels(workshop);
const picture = new Picture();
const speaker = new Speaker(() => host.ask("startSound", {}).catch(() => {}));
const gamepads = new Gamepads(host);
new TouchPad(host, canvas);
watchKeyboard(host);
watchTyping(host, canvas);
watchLayout(host);
watchPointer(host, canvas, room);
watchDrops(host, canvas, element("editor"));
connectToolbar(host, workshop, panels);
runErrands(host, workshop, panels);
showNews(host);

host.on("frame", (frame) => {
  picture.show(frame);
  speaker.play(frame.samples);
});
host.on("status", ({ title, chosenLabel, note, playing }) => {
  document.title = title;
  element("announcer").textContent = [title, chosenLabel, note].filter(Boolean).join(": ");
  element("published-title").textContent = playing?.title ?? "";
});
const stopWaiting = host.on("frame", ({ pixels }) => {
  if (!pixels) return;
  stopWaiting();
  document.body.classList.add("is-ready");
  // Only now, so that fetching the editor and the manual for offline use never delays the game.
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
});
host.on("failed", (why) => {
  document.body.classList.remove("is-ready");
  document.body.classList.add("has-failed");
  element("splash-text").textContent = `Sorry, ${why}. Reload the page to try again.`;
});

function loop(now: number): void {
  requestAnimationFrame(loop);
  if (hasKeyboard()) gamepads.poll();
  void host.frame(now, speaker.room());
}

host.on("news", ({ type }) => {
  if (type === "beat") void host.frame(performance.now(), speaker.room(), false);
});

// For the browser's console, and for the tests and benchmarks.
Object.assign(window, { arcade: { host, workshop } });

canvas.focus();
await openFirst(host);
requestAnimationFrame(loop);
