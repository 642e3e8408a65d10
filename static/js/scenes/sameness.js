// Whether two scenes have the same trace.

/** @import { Scene } from "../core/scene.js" */
import { ACTIVITIES } from "./activities.js";
import { PUZZLES } from "./puzzles.js";

const SHARED_DISPLAY_FIELDS = ["title", "note", "pane"];

/** Whether a field changes only how a scene is shown. @param {string} name */
function isForDisplay(name) {
  return SHARED_DISPLAY_FIELDS.includes(name) ||
    PUZZLES.some(({ scenes }) => scenes.displayFields?.includes(name)) ||
    ACTIVITIES.some(({ displayFields }) => displayFields?.includes(name));
}

/** @param {Scene} a @param {Scene} b */
export function sameSearch(a, b) {
  return Object.keys({ ...a, ...b }).every((name) => a[name] === b[name] || isForDisplay(name));
}

/** Two scenes have the same key if they are written alike, in any order. @param {Scene} scene */
export function searchKey(scene) {
  const searched = Object.entries(scene).filter(([name]) => !isForDisplay(name));
  const sorted = (/** @type {object} */ value) =>
    Object.fromEntries(Object.entries(value).sort(([a], [b]) => a < b ? -1 : 1));
  return JSON.stringify(
    Object.fromEntries(searched),
    (_, value) => value?.constructor === Object ? sorted(value) : value,
  );
}
