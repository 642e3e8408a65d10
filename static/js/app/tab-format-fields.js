// Version 1 of the stored tab has fields for one maze and one board of queens. `current` and `tabs`
// are optional additions to it. These functions translate between the two sets of fields.

import { EDITOR_TAB } from "./tabs.js";

/** @param {string} current @param {Record<string, any>} tabs */
export function firstFields(current, tabs) {
  const onQueens = current === "queens";
  const { marks = [], finished = false } = tabs[current]?.progress.predict ?? {};
  return {
    queens: tabs.queens?.scene ?? { algorithm: "queens", n: 8 },
    onQueens,
    step: tabs[onQueens ? "queens" : EDITOR_TAB]?.step ?? 0,
    parkedStep: tabs[onQueens ? EDITOR_TAB : "queens"]?.step ?? 0,
    marks: marks.map(Boolean),
    finished,
    answers: tabs.lesson?.progress.lesson?.answers ?? {},
  };
}

/** A stored tab with `current` and `tabs`, made from its other fields if it has none. @param {any} stored */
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
