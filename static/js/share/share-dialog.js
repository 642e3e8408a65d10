// The Share dialog. It copies only when asked, and its buttons never move.

/** @import { Limits } from "../core/scene.js" */
/** @import { Session } from "../app/session.js" */
import { writeLink } from "./link.js";
import { offersIn } from "./offers.js";
import { withStep } from "../core/scene.js";
import { text } from "../core/text.js";
import { copyField } from "../ui/clipboard.js";
import { byId, make, onClick, say, worded } from "../ui/dom.js";
import { mountShortLink } from "./short-link.js";

/** Chats and mail programs cut off a longer one. */
const LONG_LINK = 4000;
/** The short link waits for a pause in the typing. */
const TYPING_MS = 700;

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
  /** The newest link. An older one may take longer to pack. */
  let packing = Promise.resolve("");
  let chosen = 0;

  /** @param {number} [delay] Before the server is asked for a short link. */
  async function refresh(delay = 0) {
    const { scene, step: offered } = offersIn(session)[chosen];
    const step = atStep.checked ? offered : 0;
    byId("share-step-choice").hidden = offered === 0;
    say(status);
    showShortLink(withStep(scene, step), delay);
    const mine = packing = writeLink(scene, step);
    const fragment = await mine;
    if (mine !== packing) return;
    link.value = base + fragment;
    const frame = {
      src: `${base}embed${fragment}`,
      title: title.value || text("share.embed.title"),
    };
    snippet.value =
      make("iframe", { ...frame, width: "100%", height: "600", frameBorder: "0" }).outerHTML;
  }

  function listOffers() {
    chosen = 0;
    const offers = offersIn(session).map(({ name, hint }, index) => {
      const radio = make("input", { type: "radio", name: "offer", checked: index === 0 });
      radio.onchange = () => {
        chosen = index;
        refresh();
      };
      const words = make("span", {}, worded("b", name), " ", worded("small", hint));
      return make("label", { className: "choice" }, radio, words);
    });
    byId("share-offers").replaceChildren(...offers);
    byId("share-what").hidden = offers.length < 2;
  }

  /** @param {boolean} projected Only the QR code and the short link, for the back of the room. */
  function open(projected) {
    const { scene, playback: { step, atEnd } } = session;
    session.remark(null);
    [title.value, note.value] = [String(scene.title ?? ""), String(scene.note ?? "")];
    listOffers();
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
  onClick("share-copy", async () => {
    await packing;
    copyField(link, status, link.value.length > LONG_LINK ? "share.copiedLong" : "share.copied");
  });
  onClick("embed-copy", async () => {
    await packing;
    copyField(snippet, status, "share.embed.copied");
  });
  onClick("share-enlarge", () => dialog.classList.toggle("projected"));
  atStep.addEventListener("change", () => refresh());
  for (const field of [link, snippet]) field.addEventListener("focus", () => field.select());
  for (const field of [title, note]) {
    field.addEventListener("input", () => {
      session.revise({
        ...session.scene,
        title: title.value.trim() || undefined,
        note: note.value.trim() || undefined,
      }, session.playback.step);
      refresh(TYPING_MS);
      const limit = field.maxLength;
      if (field.value.length >= limit) say(status, { key: "share.full", values: { limit } });
    });
  }
}

/** @param {string} hostname */
function isOwnComputer(hostname) {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}
