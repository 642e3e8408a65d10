// Reads a stored tab of the first release, which has one maze and one board of queens.

import { EDITOR_TAB } from "../scenes/tab-of.js";

/**
 * Return the stored tab with the fields `current` and `tabs`, which the first release lacks.
 * @param {any} stored
 */
export function withTabs(stored) {
  if (stored.tabs) return stored;
  const { queens, onQueens, step, parkedStep, marks, finished, answers } = stored;
  const onShow = onQueens ? queens : stored.scene;
  const current = onShow.lesson ? "lesson" : onQueens ? "queens" : EDITOR_TAB;
  /** @type {Record<string, any>} */
  const tabs = {
    [EDITOR_TAB]: { step: onQueens ? parkedStep : 0 },
    queens: { scene: queens, step: onQueens ? 0 : parkedStep },
    lesson: { progress: { lesson: { answers } } },
  };
  const progress = { ...tabs[current].progress, predict: { marks, finished } };
  tabs[current] = { scene: onShow, step, progress };

  // The editor may hold pages of lessons, with the user's own maze before them in its history.
  const isOwn = (/** @type {any} */ { scene }) => !scene.lesson;
  const [undo, redo] = [stored.undo.filter(isOwn), stored.redo.filter(isOwn)];
  const plain = { scene: { ...stored.scene, lesson: undefined, predict: undefined } };
  const own = isOwn(stored) ? {} : undo.pop() ?? plain;
  return { ...stored, ...own, undo, redo, current, tabs };
}
