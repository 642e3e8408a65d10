// The QR code in the Share dialog, of a short link if there can be one. Its space is kept while it
// loads.

/** @import { Limits } from "../core/scene.js" */
import { asProblem, Problem } from "../core/problem.js";
import { sendForJson, within } from "../server/requests.js";
import { transport } from "../server/transport.js";
import { fromServer } from "../core/text.js";
import { copyText } from "../ui/clipboard.js";
import { byId, onClick, say } from "../ui/dom.js";

const PATIENCE_MS = 15_000;

/** @param {Limits} limits */
export function mountShortLink(limits) {
  const [address, qr] = [byId("short-link", HTMLAnchorElement), byId("short-qr", HTMLImageElement)];
  const [box, progress] = [byId("short"), byId("short-status")];
  /**
   * It gives the link of the newest scene, or null if there is none. It asks the server only once.
   */
  let link = () => Promise.resolve(/** @type {string | null} */ (null));
  let latest = new AbortController();

  /** @param {string} url @param {"waiting" | "ready" | "failed"} state */
  function show(url, state) {
    box.dataset.state = state;
    address.textContent = url.replace(/^http:\/\//, "");
    if (state === "ready") address.href = url;
    else address.removeAttribute("href");
  }

  /**
   * @param {"short" | "long"} kind
   * @param {string} standIn It fills the link's place until the link is ready.
   * @param {(signal: AbortSignal) => Promise<string>} urlOf @param {number} delay
   */
  function begin(kind, standIn, urlOf, delay) {
    latest.abort();
    const { signal } = latest = new AbortController();
    async function ask() {
      try {
        const url = await urlOf(signal);
        const fits = new Blob([url]).size <= limits.qr_bytes;
        if (!fits && kind === "long") throw new Problem("share.noQr.long");
        const picture = await transport.pictureAt(`api/qr?${new URLSearchParams({ url })}`);
        if (signal.aborted) return null;
        qr.src = picture;
        show(url, "ready");
        say(progress);
        return url;
      } catch (error) {
        if (signal.aborted) return null;
        show(standIn, "failed");
        const key = kind === "short" ? "share.noShortLink" : "share.noQr";
        say(progress, { key, values: { reason: asProblem(error) } });
        return null;
      }
    }
    /** @type {Promise<string | null> | undefined} */
    let asked;
    link = () => asked ??= ask();
    box.dataset.kind = kind;
    show(standIn, "waiting");
    say(progress, { key: "size.working" });
    setTimeout(() => signal.aborted || link(), delay);
  }

  onClick("short-copy", async () => {
    const url = await link();
    if (!url) return;
    say(byId("share-status"), { key: await copyText(url) ? "share.copiedShort" : "copy.refused" });
  });
  return {
    /** @param {string} base @param {Promise<object>} scene @param {number} delay */
    short: (base, scene, delay) =>
      begin("short", `${base}m/000000`, async (signal) => {
        const { code, problem } = await within(
          PATIENCE_MS,
          sendForJson("api/links", await scene, signal),
        );
        if (problem) throw new Problem("problem.refused", { reason: fromServer(problem) });
        return `${base}m/${code}`;
      }, delay),
    /** @param {Promise<string>} url @param {number} delay */
    long: (url, delay) => begin("long", "", () => url, delay),
  };
}
