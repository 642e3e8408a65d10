// What a browser tab remembers across a reload. The address alone would lose the undo history, and
// a stroke made in the last instant. docs/formats.md describes the format.

/** @import { Limits } from "../core/scene.js" */
/** @import { Store } from "../core/store.js" */
/** @import { Checkpoint, History, EditorState } from "../editor/editor.js" */
/** @import { Tab, TabsState } from "./tabs.js" */
import { sizeOf } from "../core/maze.js";
import { checkedMazeScene, readStep, writtenStep } from "../core/scene.js";
import { checkedScene } from "../scenes/puzzles.js";
import { APART_TAB, EDITOR_TAB, tabOf } from "../scenes/tab-of.js";
import { withTabs } from "./first-tab-format.js";

/** @typedef {EditorState & TabsState & {history: History}} StoredTab */

const KEY = "mazetrace.tab.v1";
/** Browsers allow about five million characters. This is each of undo's and redo's share. */
const HISTORY_CELLS = 1_200_000;

/** @param {Store} store @param {string} fragment @param {StoredTab} state */
export function saveTab(store, fragment, { history, ...state }) {
  const tabs = mapValues(state.tabs, (tab) => ({ ...tab, step: writtenStep(tab.step) }));
  const kept = { fragment, ...state, tabs, undo: [], redo: [] };
  const all = { ...kept, undo: newestThatFit(history.undo), redo: newestThatFit(history.redo) };
  if (!store.write(KEY, all) && !store.write(KEY, kept)) store.remove(KEY);
}

/**
 * @param {Store} store
 * @param {string | null} fragment Where the tab must have been left, if it matters.
 * @param {Limits} limits @returns {StoredTab | null}
 */
export function loadTab(store, fragment, limits) {
  const stored = store.read(KEY);
  if (fragment !== null && stored?.fragment !== fragment) return null;
  /** @param {any} entry */
  const checked = (entry) => ({ ...entry, scene: checkedMazeScene(entry.scene, limits) });
  try {
    const { scene, drawing, unsaved, undo, redo, current, tabs } = withTabs(stored);
    return {
      ...checked({ scene, drawing, unsaved: unsaved === true }),
      history: { undo: undo.map(checked), redo: redo.map(checked) },
      current: String(current),
      tabs: mapValues(tabs, (tab, id) => checkedTab(tab, id, limits)),
    };
  } catch {
    return null;
  }
}

/**
 * Storage may hold anything.
 * @param {any} tab @param {string} id @param {Limits} limits @returns {Tab}
 */
function checkedTab(tab, id, limits) {
  const scene = id === EDITOR_TAB || !tab.scene ? undefined : checkedScene(tab.scene, limits);
  const step = readStep(tab.step);
  return {
    ...(scene && tabOf(scene) === (id === APART_TAB ? EDITOR_TAB : id) && { scene }),
    step: step === Infinity ? step : Math.max(0, step | 0),
    progress: mapValues({ ...tab.progress }, (saved) => ({ ...saved })),
  };
}

/** @template A, B @param {Record<string, A>} object @param {(value: A, key: string) => B} change */
function mapValues(object, change) {
  return Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key, change(value, key)]),
  );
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
