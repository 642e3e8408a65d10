// The side panel: options, code, and one of the views of the recursion.

/** @import { Session } from "../app/session.js" */
/** @import { Spotlight } from "../board/spotlight.js" */
/** @import { Programs } from "../server/solver.js" */
/** @import { Store } from "../core/store.js" */
import { all, byId, mountTabs, onClick } from "../ui/dom.js";
import { mountCode } from "./code.js";
import { mountMap } from "./map.js";
import { mountOptions } from "./options.js";
import { mountOrdersDialog } from "../puzzles/maze/orders-dialog.js";
import { mountQueue } from "./queue.js";
import { mountSolutions } from "./solutions.js";
import { mountStack } from "./stack.js";
import { mountTree } from "./tree.js";

/**
 * @param {Session} session @param {Spotlight} spotlight @param {Store} store
 * @param {Programs} programsOf
 */
export function mountPanel(session, spotlight, store, programsOf) {
  mountOptions(session);
  mountOrdersDialog(session);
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
    for (const part of all("[data-view]")) part.hidden = part.dataset.view !== view;
  };
  const select = mountTabs("view-tabs", show);
  const tabs = [...byId("view-tabs").querySelectorAll("button")];
  session.watch(() => {
    const offered = tabs.filter((tab) => !tab.hidden);
    if (!offered.some((tab) => tab.ariaSelected === "true")) show(offered.at(0)?.value ?? "");
  });
}

/** In a narrow window the panel lies below the maze. This scrolls to it, and back. */
function mountHandle() {
  const [main] = all("main");
  main.addEventListener("scroll", () => {
    byId("panel-handle").ariaExpanded = String(main.scrollTop > main.clientHeight / 4);
  });
  onClick("panel-handle", () => {
    if (byId("panel-handle").ariaExpanded === "true") main.scrollTo(0, 0);
    else byId("panel").scrollIntoView();
  });
}

/** @param {string} buttonId @param {string} partId */
function mountToggle(buttonId, partId) {
  onClick(buttonId, () => {
    byId(buttonId).ariaPressed = String(!byId(partId).classList.toggle("put-away"));
  });
}
