// Keeps the site for offline use. tools/finish-site.mjs puts SITE, its version and files, in front of this.
//
// The page itself comes from the network whenever that answers, so an updated site reaches a returning
// visitor at once. What is in assets/ is named by its contents, and so is never out of date.

const PREFIX = `arcade ${self.registration.scope} `;
const CACHE = PREFIX + SITE.version;
/** On a network that is there but barely works, the kept copy is better than waiting. */
const PATIENCE_MS = 3000;

self.addEventListener("install", (event) => {
  event.waitUntil(keepSite().then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(forgetOldVersions().then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(self.registration.scope)) return;
  const path = request.url.slice(self.registration.scope.length).replace(/[?#].*/, "");
  const file = path === "" || path.endsWith("/") ? `${path}index.html` : path;
  if (file.startsWith("assets/")) event.respondWith(keptOrFetched(request));
  else if (file === "game.arcade") event.respondWith(publishedGame());
  else if (SITE.files.includes(file)) event.respondWith(fetchedOrKept(request, file));
});

async function keepSite() {
  const cache = await caches.open(CACHE);
  const fresh = (file) => new Request(file, { cache: "no-cache" });
  await cache.addAll(SITE.files.map((file) => (file.startsWith("assets/") ? file : fresh(file))));
  await publishedGame();
}

/** The version before this one stays, since a tab that is still open may yet ask for its editor. */
async function forgetOldVersions() {
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);
  await Promise.all(names.slice(0, -1).map((name) => caches.delete(name)));
}

async function keptOrFetched(request) {
  return (await caches.match(request, { ignoreVary: true })) ?? fetch(request);
}

async function fetchedOrKept(request, file) {
  const fetched = fetch(request, { cache: "no-cache" });
  const response = await ifInTime(fetched);
  if (response && response.status < 500) return response;
  const kept = await caches.match(file, { cacheName: CACHE, ignoreVary: true });
  // A host may redirect index.html to its folder, and a browser refuses a redirected answer for a page.
  return kept ? new Response(kept.body, kept) : fetched;
}

/** It is put beside the site after the build, and may change or go without a new version. */
async function publishedGame() {
  const cache = await caches.open(CACHE);
  const fetched = fetch("game.arcade", { cache: "no-cache" });
  const response = await ifInTime(fetched);
  if (!response || response.status >= 500) return (await cache.match("game.arcade")) ?? fetched;
  await cache.put("game.arcade", response.clone()).catch(() => {});
  return response;
}

function ifInTime(fetched) {
  const timeout = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, null));
  return Promise.race([fetched.catch(() => null), timeout]);
}
