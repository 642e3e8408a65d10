// The side panel: options, code, and one of the views of the recursion.

/** @import { Session } from "../../model/session.js" */
/** @import { Spotlight } from "../../model/spotlight.js" */
import { all, byId, mountTabs, onClick } from "../dom.js";
import { mountCode } from "./code.js";
import { mountMap } from "./map.js";
import { mountOptions } from "./options.js";
import { mountOrdersDialog } from "./orders-dialog.js";
import { mountSolutions } from "./solutions.js";
import { mountStack } from "./stack.js";
import { mountTree } from "./tree.js";

/** @param {Session} session @param {Spotlight} spotlight */
export function mountPanel(session, spotlight) {
  mountOptions(session);
  mountOrdersDialog(session);
  const nameOf = mountCode(session);
  mountStack(session, spotlight, nameOf);
  mountTree(session, spotlight, nameOf);
  mountMap(session);
  mountSolutions(session);
  mountViewTabs(session);
  mountToggle("show-panel", "panel");
  mountToggle("show-code", "code");
  // A button that vanishes from under the pointer is never told that the pointer left.
  session.watch(() => spotlight.point(null));
}

/** @param {Session} session */
function mountViewTabs(session) {
  /** @param {string} view */
  const show = (view) => {
    select(view);
    for (const part of all("[data-view]")) part.hidden = part.dataset.view !== view;
  };
  const select = mountTabs("view-tabs", show);
  show("stack");
  session.watch(({ replay }) => {
    if (!replay) return;
    const tab = byId("solutions-tab");
    tab.hidden = !("solutions" in replay.result.stats);
    if (tab.hidden && tab.ariaSelected === "true") show("stack");
  });
}

/** @param {string} buttonId @param {string} partId */
function mountToggle(buttonId, partId) {
  onClick(buttonId, () => {
    const part = byId(partId);
    part.hidden = !part.hidden;
    byId(buttonId).ariaPressed = String(!part.hidden);
  });
}
