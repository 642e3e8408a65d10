// Keeps the site's files in the browser, for offline-worker.js to serve. Each release has its own
// cache, and a page names only the files of its own release, so the two are never mixed.

/** Several sites may share a host. */
const PREFIX = `mazetrace ${new URL(".", location.href).pathname} `;

/** @param {string} folder The release's. @returns {Promise<Uint8Array | null>} */
export async function keptSnapshot(folder) {
  try {
    const kept = await caches.match(`${folder}/snapshot`, { cacheName: PREFIX + folder });
    return kept ? new Uint8Array(await kept.arrayBuffer()) : null;
  } catch {
    return null;
  }
}

/** @param {string} folder @param {Uint8Array} [snapshot] With one, Python is kept too. */
export async function keepForOffline(folder, snapshot) {
  // Over plain http there is neither.
  if (!("serviceWorker" in navigator && "caches" in self)) return;
  try {
    await navigator.serviceWorker.register("offline.js");
    await keep(folder, snapshot);
    await navigator.serviceWorker.ready;
    if (snapshot) document.documentElement.dataset.offline = "ready";
  } catch { /* The browser has no room or no network now. The next visit tries again. */ }
}

/** @param {string} folder @param {Uint8Array} [snapshot] */
async function keep(folder, snapshot) {
  const cache = await caches.open(PREFIX + folder);
  const list = `${folder}/files.json`;
  /** @type {string[]} */
  const names = [list, ...await (await (await cache.match(list) ?? await fetch(list))).json()];
  const missing = [];
  for (const name of names.filter((name) => snapshot || !name.includes("/python/"))) {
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
  if (!snapshot || await cache.match(`${folder}/snapshot`)) return;
  for (const name of await caches.keys()) {
    if (name.startsWith(PREFIX) && name !== PREFIX + folder) await caches.delete(name);
  }
  await cache.put(`${folder}/snapshot`, new Response(snapshot.slice()));
}
