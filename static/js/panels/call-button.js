/** @import { Replay } from "../replay/replay.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Spotlight } from "../board/spotlight.js" */
import { make } from "../ui/dom.js";

/**
 * A call in the stack or the tree. Pointing at it lights its cell; a click goes to where it began.
 * @param {string} className @param {Session} session @param {Spotlight} spotlight
 * @param {Replay} replay @param {number} call @param {"button" | "span"} [tag]
 */
export function callButton(className, session, spotlight, replay, call, tag = "button") {
  const spot = session.shown.puzzle.calls?.spotOf(replay, call) ?? null;
  const button = make(tag, { className, onclick: () => session.seek(call + 1) });
  button.onpointerenter = button.onfocus = () => spotlight.point(spot);
  button.onpointerleave = button.onblur = () => spotlight.point(null);
  return button;
}
