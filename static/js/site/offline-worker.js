// The static site's service worker. It only serves what offline.js has kept.

/** A network that swallows a request gives no error of its own. */
const PATIENCE_MS = 4000;
const worker = /** @type {any} */ (self);
const HOME = new URL(".", location.href).href;

worker.addEventListener("install", () => worker.skipWaiting());
worker.addEventListener("activate", (/** @type {any} */ event) => {
  event.waitUntil(worker.clients.claim());
});
worker.addEventListener("fetch", (/** @type {any} */ event) => {
  const { request } = event;
  const name = request.url.slice(HOME.length).replace(/[?#].*/, "") || "index.html";
  if (request.method !== "GET" || !request.url.startsWith(HOME)) return;
  if (name.startsWith("assets/")) event.respondWith(keptOrFetched(request, name));
  else if (request.mode === "navigate") event.respondWith(fetchedOrKept(request, name));
});

/** A file under `assets/` never changes. @param {Request} request @param {string} name */
async function keptOrFetched(request, name) {
  return await caches.match(name, { ignoreVary: true }) ?? fetch(request);
}

/** A page may have a newer release. @param {Request} request @param {string} name */
async function fetchedOrKept(request, name) {
  const kept = await caches.match(name, { ignoreVary: true });
  if (!kept) return fetch(request);
  const fetched = fetch(request, { cache: "no-cache" })
    .then((response) => response.status < 500 ? response : kept, () => kept);
  return Promise.race([fetched, new Promise((give) => setTimeout(give, PATIENCE_MS, kept))]);
}
