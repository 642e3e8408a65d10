// The Share dialog. It copies the link as it opens.

/** @import { Session } from "../model/session.js" */
import { writeLink } from "../model/link.js";
import { copyField } from "./clipboard.js";
import { byId, onClick, say } from "./dom.js";

/** @param {Session} session @param {string | null} shareUrl The server's address for others. */
export function mountShare(session, shareUrl) {
  const field = byId("share-link", HTMLInputElement);
  const withStep = byId("share-step", HTMLInputElement);
  // An address that a browser on another computer has used is known to work.
  const onServer = isOwnComputer(location.hostname);
  const base = (onServer && shareUrl) || location.origin + location.pathname;
  byId("share-warning").hidden = !onServer || shareUrl !== null;

  async function copyLink() {
    const { scene, player } = session;
    say(byId("share-status"));
    field.value = base + await writeLink(scene, withStep.checked ? player.step : 0);
    await copyField(field, byId("share-status"), "share.copied");
  }

  onClick("share", () => {
    const { step, atEnd } = session.player;
    session.remark(null);
    byId("share-step-choice").hidden = step === 0;
    say(byId("share-step-label"), {
      key: atEnd ? "share.atEnd" : "share.atStep",
      values: { step },
    });
    byId("share-dialog", HTMLDialogElement).showModal();
    copyLink();
  });
  onClick("share-copy", copyLink);
  withStep.addEventListener("change", copyLink);
  field.addEventListener("focus", () => field.select());
}

/** @param {string} hostname */
function isOwnComputer(hostname) {
  return /^(127(\.\d+){3}|0\.0\.0\.0|\[::1?\]|(.+\.)?localhost)$/.test(hostname);
}
