// What a tab remembers across a reload. The address alone would lose the undo history, and a
// stroke made in the last instant, before its link was packed.

/** @import { Checkpoint, History } from "./editor.js" */
/** @import { Limits, Scene } from "./scene.js" */
/** @import { Store } from "./store.js" */
import { sizeOf } from "./maze.js";
import { checkedScene } from "./scene.js";

/** @typedef {{scene: Scene, step: number, history?: History}} TabState */

const KEY = "mazetrace.tab.v1";
/** Browsers allow about five million characters. This is each of undo's and redo's share. */
const HISTORY_CELLS = 1_200_000;

/** @param {Store} store @param {string} fragment @param {Required<TabState>} state */
export function saveTab(store, fragment, { scene, step, history }) {
  const kept = { fragment, scene, step: step === Infinity ? "end" : step, undo: [], redo: [] };
  const all = { ...kept, undo: newestThatFit(history.undo), redo: newestThatFit(history.redo) };
  if (!store.write(KEY, all) && !store.write(KEY, kept)) store.remove(KEY);
}

/**
 * @param {Store} store @param {string} fragment @param {Limits} limits
 * @returns {TabState | null} Null unless the tab was left at this same address.
 */
export function loadTab(store, fragment, limits) {
  const saved = store.read(KEY);
  if (saved?.fragment !== fragment) return null;
  /** @param {Checkpoint} checkpoint */
  const checked = ({ scene, whole }) => ({ scene: checkedScene(scene, limits), whole });
  try {
    return {
      scene: checkedScene(saved.scene, limits),
      step: saved.step === "end" ? Infinity : Math.max(0, saved.step | 0),
      history: { undo: saved.undo.map(checked), redo: saved.redo.map(checked) },
    };
  } catch {
    return null;
  }
}

/** @param {Checkpoint[]} checkpoints */
function newestThatFit(checkpoints) {
  let room = HISTORY_CELLS;
  const firstTooMany = checkpoints.findLastIndex(({ scene }) => {
    const { rows, cols } = sizeOf(scene.maze);
    return (room -= rows * cols) < 0;
  });
  return checkpoints.slice(firstTooMany + 1);
}
