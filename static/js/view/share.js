// The Share dialog. It copies the long link as it opens, and asks the server for a short one.

/** @import { Limits } from "../model/scene.js" */
/** @import { Session } from "../model/session.js" */
import { writeLink } from "../model/link.js";
import { asProblem, Problem } from "../model/problem.js";
import { sendForJson } from "../model/requests.js";
import { isPredicting, withStep } from "../model/scene.js";
import { fromServer, text } from "../model/text.js";
import { copyField, copyText } from "./clipboard.js";
import { byId, make, onClick, say } from "./dom.js";

/** Chats and mail programs cut off a longer one. */
const LONG_LINK = 4000;

/**
 * @param {Session} session @param {string | null} shareUrl The server's address for others.
 * @param {Limits} limits
 */
export function mountShare(session, shareUrl, limits) {
  const dialog = byId("share-dialog", HTMLDialogElement);
  const [link, snippet, atStep, title] = ["link", "embed", "step", "name"]
    .map((part) => byId(`share-${part}`, HTMLInputElement));
  const note = byId("share-note", HTMLTextAreaElement);
  const status = byId("share-status");
  // An address that a browser on another computer has used is known to work.
  const onServer = isOwnComputer(location.hostname);
  const base = (onServer && shareUrl) || location.origin + location.pathname;
  byId("share-warning").hidden = !onServer || shareUrl !== null;
  [title.maxLength, note.maxLength] = [limits.title_characters, limits.note_characters];
  const showShortLink = mountShortLink(base);

  async function refresh() {
    const { scene, player } = session;
    const step = atStep.checked && !isPredicting(scene) ? player.step : 0;
    say(status);
    showShortLink(withStep(scene, step));
    const fragment = await writeLink(scene, step);
    link.value = base + fragment;
    const frame = {
      src: `${base}embed${fragment}`,
      title: title.value || text("share.embed.title"),
    };
    snippet.value =
      make("iframe", { ...frame, width: "100%", height: "600", frameBorder: "0" }).outerHTML;
    if (!dialog.classList.contains("projected")) {
      await copyField(
        link,
        status,
        link.value.length > LONG_LINK ? "share.copiedLong" : "share.copied",
      );
    }
  }

  /** @param {boolean} projected Only the QR code and the short link, for the back of the room. */
  function open(projected) {
    const { scene, player: { step, atEnd } } = session;
    session.remark(null);
    [title.value, note.value] = [String(scene.title ?? ""), String(scene.note ?? "")];
    byId("share-step-choice").hidden = step === 0 || isPredicting(scene);
    say(byId("share-step-label"), {
      key: atEnd ? "share.atEnd" : "share.atStep",
      values: { step },
    });
    dialog.classList.toggle("projected", projected);
    dialog.showModal();
    refresh();
  }

  onClick("share", () => open(false));
  onClick("show-qr", () => open(true));
  onClick("share-copy", () => copyField(link, status, "share.copied"));
  onClick("embed-copy", () => copyField(snippet, status, "share.embed.copied"));
  onClick("share-enlarge", () => dialog.classList.toggle("projected"));
  atStep.addEventListener("change", refresh);
  for (const field of [link, snippet]) field.addEventListener("focus", () => field.select());
  for (const field of [title, note]) {
    field.addEventListener("change", () => {
      session.revise({
        ...session.scene,
        title: title.value.trim() || undefined,
        note: note.value.trim() || undefined,
      }, session.player.step);
      if (dialog.open) refresh();
    });
  }
}

/** @param {string} base @returns {(scene: object) => Promise<void>} */
function mountShortLink(base) {
  const [address, qr] = [byId("short-link", HTMLAnchorElement), byId("short-qr", HTMLImageElement)];
  let latest = new AbortController();
  onClick("short-copy", async () => {
    say(byId("share-status"), {
      key: await copyText(address.href) ? "share.copied" : "copy.refused",
    });
  });
  return async (scene) => {
    latest.abort();
    const { signal } = latest = new AbortController();
    byId("share-enlarge").hidden = byId("short-copy").hidden = true;
    address.replaceChildren();
    address.hidden = true;
    say(byId("short-status"), { key: "size.working" });
    try {
      const { code, problem } = await sendForJson("api/links", scene, signal);
      if (problem) throw new Problem("problem.refused", { reason: fromServer(problem) });
      address.href = `${base}m/${code}`;
      address.textContent = address.href.replace(/^http:\/\//, "");
      qr.src = `api/qr?${new URLSearchParams({ url: address.href })}`;
      byId("share-enlarge").hidden = byId("short-copy").hidden = address.hidden = false;
      say(byId("short-status"));
    } catch (error) {
      if (signal.aborted) return;
      say(byId("short-status"), { key: "share.noShortLink", values: { reason: asProblem(error) } });
    }
  };
}

/** @param {string} hostname */
function isOwnComputer(hostname) {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}
