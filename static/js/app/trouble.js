// Notices about the server and the browser's storage.

/** @import { Notice } from "../ui/notices.js" */
/** @import { Session } from "./session.js" */
import { setNotice } from "../ui/notices.js";

/** @param {Session} session */
export function mountTroubleNotices(session) {
  session.watch(() => {
    setNotice("server", serverNotice(session));
    const { isUnsaved, unsavedScenes } = session.drawing;
    const key = isUnsaved ? "notice.unsaved" : unsavedScenes.length > 0 && "notice.unsavedEarlier";
    setNotice("storage", key ? { message: { key } } : null);
  });
}

/** @param {Session} session @returns {Notice | null} */
function serverNotice(session) {
  const { trouble } = session;
  if (!trouble || trouble.kind === "idle") return null;
  const reset = () => session.open(session.shown.puzzle.scenes.withDefaults(session.scene));
  const actions = {
    unreachable: undefined,
    busy: undefined,
    slow: { key: "notice.askAgain", run: () => session.askAgain() },
    unloaded: { key: "notice.reload", run: () => location.reload() },
    refused: { key: "notice.reset", run: reset },
  };
  const values = "reason" in trouble ? { reason: trouble.reason } : undefined;
  const message = { key: `notice.${trouble.kind}`, values };
  return { message, calm: trouble.kind === "busy", action: actions[trouble.kind] };
}
