// Keeps the site's files in the browser, for offline-worker.js to serve. Each release has its own
// cache, and a page names only the files of its own release, so the two are never mixed.

/** Several sites may share a host. */
const PREFIX = `mazetrace ${new URL(".", location.href).pathname} `;

/** @param {string} folder The folder of this release. @param {boolean} withPython */
export async function keepForOffline(folder, withPython) {
  // Over plain http, the browser has no service worker and no cache storage.
  if (!("serviceWorker" in navigator && "caches" in self)) return;
  try {
    await navigator.serviceWorker.register("offline.js");
    await keep(folder, withPython);
    await navigator.serviceWorker.ready;
    if (withPython) document.documentElement.dataset.offline = "ready";
  } catch { /* The browser has no room or no network now. The next visit tries again. */ }
}

/** @param {string} folder @param {boolean} withPython */
async function keep(folder, withPython) {
  const cache = await caches.open(PREFIX + folder);
  const list = `${folder}/files.json`;
  /** @type {string[]} */
  const names = [list, ...await (await (await cache.match(list) ?? await fetch(list))).json()];
  const missing = [];
  for (const name of names.filter((name) => withPython || !name.includes("/python/"))) {
    if (!await cache.match(name)) missing.push(name);
  }
  await cache.addAll(missing.filter((name) => name.startsWith(folder)));
  // The pages come last, so a page is never kept without its files.
  for (const name of missing.filter((name) => !name.startsWith(folder))) {
    const page = await (await fetch(name, { cache: "no-cache" })).text();
    if (!page.includes(folder)) throw new Error("The host has another release.");
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    await cache.put(name, new Response(page, { headers }));
  }
  if (!withPython) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + folder) await caches.delete(name);
  }
}
