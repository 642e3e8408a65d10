// What a tab remembers across a reload. The address alone would lose the undo history, and a
// stroke made in the last instant, before its link was packed.

/** @import { Checkpoint, History } from "../editor/editor.js" */
/** @import { Limits, MazeScene, QueensScene } from "../core/scene.js" */
/** @import { Store } from "../core/store.js" */
import { sizeOf } from "../core/maze.js";
import { checkedMazeScene, checkedQueensScene, readStep, writtenStep } from "../core/scene.js";

/**
 * @typedef {object} TabState
 * @property {MazeScene} scene The editor's scene, with its `drawing`, `unsaved` and `history`.
 * @property {string | null} drawing
 * @property {boolean} [unsaved]
 * @property {History} history
 * @property {QueensScene} queens
 * @property {boolean} onQueens
 * @property {number} step
 * @property {number} parkedStep That of the puzzle not on show.
 * @property {boolean[]} marks Whether each answer in Predict was right.
 * @property {boolean} finished Whether that run is over.
 * @property {Record<string, number>} answers The choice made on each page of a lesson.
 */

const KEY = "mazetrace.tab.v1";
/** Browsers allow about five million characters. This is each of undo's and redo's share. */
const HISTORY_CELLS = 1_200_000;

/** @param {Store} store @param {string} fragment @param {TabState} state */
export function saveTab(store, fragment, { step, parkedStep, history, ...scenes }) {
  const kept = {
    fragment,
    ...scenes,
    step: writtenStep(step),
    parkedStep: writtenStep(parkedStep),
    undo: [],
    redo: [],
  };
  const all = { ...kept, undo: newestThatFit(history.undo), redo: newestThatFit(history.redo) };
  if (!store.write(KEY, all) && !store.write(KEY, kept)) store.remove(KEY);
}

/**
 * @param {Store} store
 * @param {string | null} fragment Where the tab must have been left, if it matters.
 * @param {Limits} limits @returns {TabState | null}
 */
export function loadTab(store, fragment, limits) {
  const saved = store.read(KEY);
  if (fragment !== null && saved?.fragment !== fragment) return null;
  /** @template {{scene: MazeScene}} T @param {T} entry */
  const checked = (entry) => ({ ...entry, scene: checkedMazeScene(entry.scene, limits) });
  try {
    return {
      ...checked({ scene: saved.scene, drawing: saved.drawing }),
      unsaved: saved.unsaved === true,
      history: { undo: saved.undo.map(checked), redo: saved.redo.map(checked) },
      queens: checkedQueensScene(saved.queens, limits),
      onQueens: saved.onQueens === true,
      step: checkedStep(saved.step),
      parkedStep: checkedStep(saved.parkedStep),
      marks: Array.from(saved.marks ?? [], Boolean),
      finished: saved.finished === true,
      answers: Object.fromEntries(
        Object.entries(saved.answers ?? {}).filter(([, choice]) => Number.isInteger(choice)),
      ),
    };
  } catch {
    return null;
  }
}

/** Storage may hold anything. @param {unknown} written */
function checkedStep(written) {
  const step = readStep(written);
  return step === Infinity ? step : Math.max(0, step | 0);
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
