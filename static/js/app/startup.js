// What the page opens with, and what it leaves in the browser tab for a reload.

/** @import { Algorithm } from "../core/algorithms.js" */
/** @import { Maze } from "../core/maze.js" */
/** @import { Limits } from "../core/scene.js" */
/** @import { Drawings } from "../work/drawings.js" */
/** @import { StoredTab } from "./tab-format.js" */
import { hasMaze, sceneOf } from "../core/scene.js";
import { Store } from "../core/store.js";
import { Editor } from "../editor/editor.js";
import { askServer } from "../scenes/solver.js";
import { isEditors, staysApart, withoutFace } from "../scenes/tab-of.js";
import { holdsUnsavedDrawing, linkedScene, openLinked } from "./address.js";
import { Session } from "./session.js";
import { loadTab, saveTab } from "./tab-format.js";

/** @typedef {{classicMaze: Maze, algorithms: Algorithm[], limits: Limits}} PageSettings */

/**
 * After a reload, the tab as it was. Else the link, over the latest drawing or the classic maze.
 * @param {PageSettings} settings @param {Drawings} drawings
 */
export async function openSession(settings, drawings) {
  const store = new Store(() => sessionStorage);
  // The page may have changed its address after the reload began, so a reload ignores it.
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  const kept = loadTab(store, isReload ? null : location.hash, settings.limits);
  const session = kept ? resumed(kept, settings, drawings) : await begun(settings, drawings);

  const keep = () => {
    if (session.drawing.isMidStroke) session.drawing.lift();
    saveTab(store, location.hash, session.state);
  };
  // A phone may discard a hidden tab with no warning, so this does not wait for pagehide.
  document.addEventListener("visibilitychange", keep);
  addEventListener("pagehide", () => {
    session.drawing.leave();
    keep();
  });
  return session;
}

/** @param {PageSettings} settings @param {Drawings} drawings */
async function begun({ classicMaze, algorithms, limits }, drawings) {
  const linked = await linkedScene(limits);
  const latest = drawings.list().at(0);
  const linkedMaze =
    linked && isEditors(linked.scene) && hasMaze(linked.scene) && !staysApart(linked.scene)
      ? withoutFace(linked.scene)
      : null;
  const scene = latest?.scene ?? linkedMaze ?? sceneOf(classicMaze);
  const editor = new Editor(drawings, { scene, drawing: latest?.id ?? null });
  const session = new Session(editor, algorithms, askServer);
  if (linked) openLinked(session, linked);
  else session.open(scene, 0, editor.drawing);
  // With no storage at all, only the address bar knows that this link was the user's drawing.
  if (holdsUnsavedDrawing()) session.drawing.keep();
  return session;
}

/** @param {StoredTab} kept @param {PageSettings} settings @param {Drawings} drawings */
function resumed({ current, tabs, history, ...work }, { algorithms }, drawings) {
  const editor = new Editor(drawings, work, history);
  editor.saveAgain();
  const session = new Session(editor, algorithms, askServer, { current, tabs });
  session.showTab(current);
  return session;
}
