// The side panel: options, code, and one of the views of the recursion.

/** @import { Session } from "../app/session.js" */
/** @import { Spotlight } from "../board/spotlight.js" */
/** @import { Programs } from "../scenes/solver.js" */
/** @import { Store } from "../core/store.js" */
import { all, byId, mountTabs, onClick } from "../ui/dom.js";
import { mountCode } from "./code.js";
import { mountMap } from "./map.js";
import { mountOptionButtons } from "./options.js";
import { mountQueue } from "./queue.js";
import { mountSolutions } from "./solutions.js";
import { mountStack } from "./stack.js";
import { mountTree } from "./tree.js";

/**
 * @param {Session} session @param {Spotlight} spotlight @param {Store} store
 * @param {Programs} programsOf
 */
export function mountPanel(session, spotlight, store, programsOf) {
  mountOptionButtons(session);
  const nameOf = mountCode(session, store, programsOf);
  mountStack(session, spotlight, nameOf);
  mountTree(session, spotlight, nameOf);
  mountQueue(session, spotlight);
  mountMap(session);
  mountSolutions(session);
  mountViewTabs(session);
  mountHandle();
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
    byId("panel").dataset.showing = view;
    for (const part of all("[data-view]")) part.hidden = part.dataset.view !== view;
  };
  const select = mountTabs("view-tabs", show);
  const tabs = [...byId("view-tabs").querySelectorAll("button")];
  session.watch(() => {
    const offered = tabs.filter((tab) => !tab.hidden);
    if (!offered.some((tab) => tab.ariaSelected === "true")) show(offered.at(0)?.value ?? "");
  });
}

/** In a narrow window the panel is a strip below the maze. This opens all of it, and closes it. */
function mountHandle() {
  const handle = byId("panel-handle");
  handle.onclick = () => {
    const opens = handle.ariaExpanded !== "true";
    handle.ariaExpanded = String(opens);
    if (opens) byId("panel").scrollIntoView();
    else all("main")[0].scrollTo(0, 0);
  };
}

/** @param {string} buttonId @param {string} partId */
function mountToggle(buttonId, partId) {
  onClick(buttonId, () => {
    byId(buttonId).ariaPressed = String(!byId(partId).classList.toggle("put-away"));
  });
}
