// What the page opens with, and what it leaves in the tab for a reload.

/** @import { Drawings } from "../editor/drawings.js" */
/** @import { Maze } from "../core/maze.js" */
/** @import { Algorithm } from "../core/algorithms.js" */
/** @import { Limits } from "../core/scene.js" */
/** @import { TabState } from "./tab-format.js" */
import { Course } from "../activities/lessons/progress.js";
import { Editor } from "../editor/editor.js";
import { isQueens, sceneOf } from "../core/scene.js";
import { Session } from "./session.js";
import { askServer } from "../server/solver.js";
import { Store } from "../core/store.js";
import { loadTab, saveTab } from "./tab-format.js";
import { holdsUnsavedDrawing, linkedScene, openLinked } from "./address.js";

/**
 * @typedef {{classicMaze: Maze, algorithms: Algorithm[], limits: Limits}} Settings
 */

const store = new Store(() => sessionStorage);

/**
 * After a reload, the tab as it was. Else the link, over the latest drawing or the classic maze.
 * @param {Settings} settings @param {Drawings} drawings
 */
export async function openTab(settings, drawings) {
  // A reload may have set out from an address that the page then brought up to date.
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  const kept = loadTab(store, isReload ? null : location.hash, settings.limits);
  const session = kept ? resumed(kept, settings, drawings) : await begun(settings, drawings);
  const course = new Course(session, settings.classicMaze, kept?.answers);

  // A phone may discard a hidden tab without another word, so this does not wait for pagehide.
  document.addEventListener("visibilitychange", () => keep(session, course));
  addEventListener("pagehide", () => {
    session.editor.leave();
    keep(session, course);
  });
  return { session, course };
}

/** @param {Settings} settings @param {Drawings} drawings */
async function begun({ classicMaze, algorithms, limits }, drawings) {
  const linked = await linkedScene(limits);
  const latest = drawings.list().at(0);
  const linkedMaze = linked && !isQueens(linked.scene) ? linked.scene : null;
  const scene = latest?.scene ?? linkedMaze ?? sceneOf(classicMaze);
  const editor = new Editor(drawings, { scene, drawing: latest?.id ?? null });
  const session = new Session(editor, algorithms, askServer);
  if (linked) openLinked(session, linked);
  else session.open(scene);
  // With no storage at all, only the address bar knows that this link was the user's drawing.
  if (linkedMaze && holdsUnsavedDrawing()) session.change(() => editor.keep());
  return session;
}

/** @param {TabState} kept @param {Settings} settings @param {Drawings} drawings */
function resumed(kept, { algorithms }, drawings) {
  const editor = new Editor(drawings, kept, kept.history);
  editor.saveAgain();
  const session = new Session(editor, algorithms, askServer);
  session.open(kept.onQueens ? kept.queens : kept.scene, kept.step);
  [session.queens, session.parkedStep] = [kept.queens, kept.parkedStep];

  // A run of Predict can be taken up only once its search has arrived.
  let isCutShort = kept.marks.length > 0 || kept.finished;
  session.watch(() => {
    const { quiz } = session.player;
    if (!quiz || !isCutShort) return;
    isCutShort = false;
    quiz.resume(kept.marks);
    if (kept.finished) quiz.finish();
    session.seek(kept.finished ? kept.step : Infinity);
  });
  return session;
}

/** @param {Session} session @param {Course} course */
function keep(session, { answers }) {
  if (session.editor.editing) session.pen.lift();
  const { editor: { work, history }, queens, parkedStep, player: { step, quiz } } = session;
  saveTab(store, location.hash, {
    ...work,
    history,
    queens,
    onQueens: isQueens(session.scene),
    step,
    parkedStep,
    marks: quiz?.rights ?? [],
    finished: quiz?.question === null,
    answers,
  });
}
