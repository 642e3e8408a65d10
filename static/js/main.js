// Starts the full page: finds the scene to open, then mounts each view on one session.

/** @import { Maze } from "./model/maze.js" */
/** @import { Algorithm } from "./model/registry.js" */
/** @import { Limits } from "./model/scene.js" */
import { Drawings } from "./model/drawings.js";
import { Editor } from "./model/editor.js";
import { writeLink } from "./model/link.js";
import { isQueens, sceneOf } from "./model/scene.js";
import { Session } from "./model/session.js";
import { askForPrograms, askServer } from "./model/solver.js";
import { Store } from "./model/store.js";
import { loadTab, saveTab } from "./model/tab.js";
import { linkedScene, mountAddress, openLinked } from "./view/address.js";
import { byId, onClick } from "./view/dom.js";
import { mountDrawingsDialog } from "./view/drawings-dialog.js";
import { mountExport } from "./view/export/dialog.js";
import { mountImport } from "./view/import-dialog.js";
import { mountLanguage } from "./view/language.js";
import { mountLessons } from "./view/lessons.js";
import { mountNewMazes } from "./view/new-mazes.js";
import { mountPlayer } from "./view/player.js";
import { mountShare } from "./view/share.js";
import { mountTheme } from "./view/theme.js";
import { mountToolbar } from "./view/toolbar.js";

/**
 * @type {{classicMaze: Maze, algorithms: Algorithm[], generators: string[], limits: Limits,
 *   lessons: string[], shareUrl: string | null}}
 */
const { classicMaze, algorithms, generators, limits, lessons, shareUrl } = JSON.parse(
  byId("settings").textContent ?? "",
);
const browserStore = new Store(() => localStorage);
const tabStore = new Store(() => sessionStorage);
const drawings = new Drawings(browserStore, limits);

mountTheme(browserStore);
await mountLanguage(browserStore);
const session = await openSession();
const pickers = mountPlayer(session, browserStore, askForPrograms, mountToolbar(session));
mountAddress(session, limits);
mountShare(session, shareUrl, limits);
mountNewMazes(session, limits, generators);
mountImport(session, limits);
mountExport(session, limits);
mountDrawingsDialog(session, drawings);
pickers.push(mountLessons(session, lessons, classicMaze));
onClick("new-worksheet", async () => {
  const { scene, replay, step } = session.shown;
  // The worksheet counts its steps as the plain search does, in moves.
  const moves = scene.algorithm === "backtrack" ? replay?.movesSoFar ?? step : 0;
  const { title, note } = session.scene;
  open(`worksheet${await writeLink({ ...scene, title, note }, moves)}`, "_blank");
});
onClick("new-classic", () => session.openMaze(classicMaze));
// A phone may discard a hidden tab without another word, so this does not wait for pagehide.
document.addEventListener("visibilitychange", rememberTab);
addEventListener("pagehide", () => {
  session.editor.leave();
  rememberTab();
});

/**
 * After a reload, the tab as it was. Else the link, over the latest drawing or the classic maze.
 */
async function openSession() {
  // A reload may have set out from an address that the page then brought up to date.
  const [visit] = performance.getEntriesByType("navigation");
  const isReload = visit instanceof PerformanceNavigationTiming && visit.type === "reload";
  const reloaded = loadTab(tabStore, isReload ? null : location.hash, limits);
  const linked = reloaded ? null : await linkedScene(limits);
  const latest = reloaded ? null : drawings.list().at(0);
  const linkedMaze = linked && !isQueens(linked.scene) ? linked.scene : null;
  const editor = reloaded
    ? new Editor(drawings, reloaded.scene, reloaded.drawing, reloaded.history)
    : new Editor(drawings, latest?.scene ?? linkedMaze ?? sceneOf(classicMaze), latest?.id);
  const session = new Session(editor, algorithms, askServer);
  if (linked) openLinked(session, linked);
  else session.open(reloaded?.onQueens ? reloaded.queens : editor.scene, reloaded?.step);
  if (!reloaded) return session;
  [session.queens, session.parkedStep] = [reloaded.queens, reloaded.parkedStep];
  session.watch(() => {
    if (!session.player.quiz || reloaded.marks.length === 0) return;
    session.player.quiz.resume(reloaded.marks.splice(0));
    session.seek(Infinity);
  });
  return session;
}

function rememberTab() {
  if (session.editor.editing) session.endStroke();
  const { scene, drawing, history } = session.editor;
  const { queens, parkedStep, player: { step, quiz } } = session;
  const onQueens = isQueens(session.scene);
  const place = { onQueens, step, parkedStep, marks: quiz?.marks ?? [] };
  saveTab(tabStore, location.hash, { scene, drawing, history, queens, ...place });
}
