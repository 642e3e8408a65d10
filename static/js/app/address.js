// Keeps the address bar and the scene in step, in both directions.

/** @import { Limits, Scene } from "../core/scene.js" */
/** @import { Session } from "./session.js" */
import { sameMaze } from "../core/maze.js";
import { asProblem } from "../core/problem.js";
import { ownerOf } from "../scenes/activities.js";
import { readLink, writeLink } from "../scenes/link.js";
import { isEditors, tabOf } from "../scenes/tab-of.js";
import { setNotice } from "../ui/notices.js";

/** @typedef {{scene: Scene, step: number}} Linked */

/** Safari refuses more than about ten changes of address a second. */
const PAUSE_MS = 150;
/** Marks the entries of the history that this page wrote. A pasted link has no mark. */
const [OWN_ENTRY, UNSAVED_ENTRY] = ["own", "unsaved"];

/** Whether the address holds a drawing that the browser could not store. */
export function holdsUnsavedDrawing() {
  return history.state === UNSAVED_ENTRY;
}

/**
 * The scene in the address bar, if it holds one. A link that cannot be read gets a notice.
 * @param {Limits} limits @returns {Promise<Linked | null>}
 */
export async function linkedScene(limits) {
  setNotice("link", null);
  if (!location.hash) return null;
  try {
    return await readLink(location.hash, limits);
  } catch (error) {
    const { key, values } = asProblem(error);
    const reason = { key, values };
    setNotice("link", { message: { key: "notice.badLink", values: { reason } } });
    return null;
  }
}

/**
 * Open a link's scene. If it covers the user's drawing, offer the way back.
 * @param {Session} session @param {Linked} linked
 */
export function openLinked(session, { scene, step }) {
  const { scene: covered, id: drawing } = session.drawing;
  session.open(scene, step);
  if (drawing === null || sameMaze(covered.maze, session.drawing.scene.maze)) return;
  const action = { key: "notice.return", run: () => session.drawing.open(covered, drawing) };
  setNotice("link", { message: { key: "notice.linkOpened" }, calm: true, action });
}

/** Which page of an activity a scene is, if any. @param {Scene} scene */
function pageOf(scene) {
  return scene[ownerOf(scene)?.field ?? ""];
}

/** @param {Session} session @param {Limits} limits */
export function mountAddress(session, limits) {
  let outdated = false;
  let writing = false;
  /** The fragment that the page last wrote or read. Any other is a link still to be opened. */
  let known = location.hash;
  /** Each page of an activity has an entry in the history, so the browser's Back turns a page. */
  let knownPage = pageOf(session.scene);

  async function write() {
    outdated = true;
    if (writing) return;
    writing = true;
    while (outdated) {
      outdated = false;
      if (session.drawing.isMidStroke) continue; // It is written when the stroke ends.
      const { scene, playback } = session;
      const fragment = await writeLink(scene, playback.step);
      const isUnsaved = session.drawing.isUnsaved && isEditors(scene);
      const isCurrent = fragment === known && isUnsaved === holdsUnsavedDrawing();
      if (location.hash !== known || isCurrent) continue;
      const mark = isUnsaved ? UNSAVED_ENTRY : OWN_ENTRY;
      try {
        history[pageOf(scene) === knownPage ? "replaceState" : "pushState"](mark, "", fragment);
        [known, knownPage] = [location.hash, pageOf(scene)];
      } catch { /* The browser found it too soon or too long; the next change tries again. */ }
      await new Promise((resume) => setTimeout(resume, PAUSE_MS));
    }
    writing = false;
  }

  /** @param {Linked} linked */
  function follow(linked) {
    // From such a page, Back leads to the user's maze as it is now, not as it was at that entry.
    const isWayBack = pageOf(session.scene) && history.state !== null;
    if (isWayBack && isEditors(linked.scene)) return session.showTab(tabOf(linked.scene));
    // It also leads to a page as it was left, with the user's progress on it.
    const tab = tabOf(linked.scene);
    const isAsLeft = history.state !== null && tab !== session.tab && pageOf(linked.scene) &&
      JSON.stringify(session.state.tabs[tab]?.scene) === JSON.stringify(linked.scene);
    if (isAsLeft) session.showTab(tab);
    else openLinked(session, linked);
  }

  let written = session.scene;
  /** A notice about a link lasts until the user turns to another maze. */
  let turnsAtLink = session.turns;
  session.watch(({ scene }) => {
    if (session.turns !== turnsAtLink) setNotice("link", null);
    if (session.drawing.isMidStroke || (session.playback.playing && scene === written)) return;
    written = scene;
    write();
  });
  addEventListener("hashchange", async () => {
    const fragment = location.hash;
    const linked = await linkedScene(limits);
    if (location.hash !== fragment) return;
    known = fragment;
    if (linked) follow(linked);
    knownPage = pageOf(session.scene);
    turnsAtLink = session.turns;
    write();
  });
}
