// The ways into a live class. Its code loads only when one is started, resumed or joined.

/** @import { Session } from "../../app/session.js" */
/** @import { Limits } from "../../core/scene.js" */
/** @import { Store } from "../../core/store.js" */
/** @import { Addresses } from "../../share/destination.js" */
import { byId, make, worded } from "../../ui/dom.js";
import { sayUnloaded } from "../../ui/notices.js";
import { isSteering } from "./steering-mark.js";

/** @typedef {Addresses & {limits: Limits, classCode?: string}} ClassSettings */

const NAME = { en: "Live class", zh: "实时课堂" };
const HINT = { en: "Phones follow you, and vote", zh: "学生手机同步显示，并可投票" };

/** @param {Session} session @param {Store} store @param {ClassSettings} settings */
export function mountLiveClass(session, store, settings) {
  const unloaded = () => sayUnloaded("live");
  if (settings.classCode) {
    return import("./student-card.js").then(({ join }) => join(session, store, settings), unloaded);
  }
  /** @param {boolean} isAsked */
  const teach = (isAsked) =>
    import("./teacher-card.js").then(
      ({ begin }) => begin(session, store, settings, isAsked),
      unloaded,
    );
  const [name, hint] = [worded("span", NAME, { id: "live-name" }), worded("small", HINT)];
  const button = make("button", { onclick: () => teach(true) }, make("span", {}, name, " ", hint));
  button.setAttribute("aria-labelledby", name.id);
  byId("teach-menu").append(button);
  if (isSteering()) teach(false);
}
