// A page that came with its run: an exported one, or one that `show` or `watch` serves.

/** @import { Session } from "../../app/session.js" */
/** @import { Scene } from "../../core/scene.js" */
/** @import { Store } from "../../core/store.js" */
/** @import { Sent } from "./record.js" */
import { all, byId } from "../../ui/dom.js";
import { setNotice } from "../../ui/notices.js";
import { loadProgram } from "./index.js";
import { goToFault, viewOnShow } from "./shown.js";

const ASK_EVERY_MS = 400;
const KEY = "mazetrace.watch.v1";

/**
 * @param {Session} session @param {Scene} scene @param {number | undefined} step @param {Sent} sent
 * @param {Store} store It keeps the user's choices from one save to the next.
 * @param {string} [stamp] That of this run, if a server may have a newer one.
 */
export async function openRecorded(session, scene, step, sent, store, stamp) {
  const run = await (await loadProgram())?.runOf(sent);
  const { tab, ...kept } = store.read(KEY) ?? {};
  session.open({ ...scene, ...kept, run }, step);
  if (!step) goToFault(session);
  if (!stamp) return;

  let isRestored = false;
  session.watch((shown) => {
    if (isRestored || !viewOnShow(shown)) return;
    isRestored = true;
    queueMicrotask(() =>
      all("#view-tabs button:not([hidden])").find((one) => one.getAttribute("value") === tab)
        ?.click()
    );
  });
  addEventListener("pagehide", () => {
    const { detail, view } = session.scene;
    store.write(KEY, { detail, view, tab: byId("panel").dataset.showing });
  });
  setInterval(async () => {
    // The server has no stamp while a run goes on.
    const latest = await fetch("stamp").then((reply) => reply.text()).catch(() => null);
    if (latest && latest !== stamp) return location.reload();
    const key = latest === null ? "notice.watchOver" : "notice.watchRunning";
    setNotice("watch", latest ? null : { message: { key }, calm: true });
  }, ASK_EVERY_MS);
}
