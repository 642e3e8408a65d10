// The short link and its QR code in the Share dialog. Their space is kept while they load.

import { asProblem, Problem } from "../core/problem.js";
import { sendForJson, within } from "../server/requests.js";
import { fromServer } from "../core/text.js";
import { copyText } from "../ui/clipboard.js";
import { byId, onClick, say } from "../ui/dom.js";

const PATIENCE_MS = 15_000;

/** @param {string} base @returns {(scene: object, delay: number) => void} Shows a scene's link. */
export function mountShortLink(base) {
  const [address, qr] = [byId("short-link", HTMLAnchorElement), byId("short-qr", HTMLImageElement)];
  const [box, progress] = [byId("short"), byId("short-status")];
  /** Gives the link of the newest scene, or null if there is none. It asks the server only once. */
  let link = () => Promise.resolve(/** @type {string | null} */ (null));
  let latest = new AbortController();

  /** @param {string} code @param {"waiting" | "ready" | "failed"} state */
  function show(code, state) {
    const url = `${base}m/${code}`;
    box.dataset.state = state;
    address.textContent = url.replace(/^http:\/\//, "");
    if (state !== "ready") return address.removeAttribute("href");
    address.href = url;
    qr.src = `api/qr?${new URLSearchParams({ url })}`;
  }

  /** @param {object} scene @param {AbortSignal} signal */
  async function ask(scene, signal) {
    try {
      const { code, problem } = await within(PATIENCE_MS, sendForJson("api/links", scene, signal));
      if (signal.aborted) return null;
      if (problem) throw new Problem("problem.refused", { reason: fromServer(problem) });
      show(code, "ready");
      say(progress);
      return address.href;
    } catch (error) {
      if (signal.aborted) return null;
      show("000000", "failed");
      say(progress, { key: "share.noShortLink", values: { reason: asProblem(error) } });
      return null;
    }
  }

  onClick("short-copy", async () => {
    const url = await link();
    if (!url) return;
    say(byId("share-status"), { key: await copyText(url) ? "share.copiedShort" : "copy.refused" });
  });
  return (scene, delay) => {
    latest.abort();
    const { signal } = latest = new AbortController();
    /** @type {Promise<string | null> | undefined} */
    let asked;
    link = () => asked ??= ask(scene, signal);
    show("000000", "waiting");
    say(progress, { key: "size.working" });
    setTimeout(() => signal.aborted || link(), delay);
  };
}
