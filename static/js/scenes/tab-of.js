// Which of the page's tabs a scene belongs to.

/** @import { Scene } from "../core/scene.js" */
import { ownerOf } from "./activities.js";
import { puzzleOf } from "./puzzles.js";

/** The tab whose maze can be drawn on, undone and saved. */
export const EDITOR_TAB = "search";
/** A scene that `staysApart` is shown here, so that looking at it changes no drawing. */
export const APART_TAB = "apart";

/** @param {Scene} scene */
export function tabOf(scene) {
  return ownerOf(scene)?.field ?? puzzleOf(scene).tab;
}

/** Whether a scene is the editor's, in its own tab or in another. @param {Scene} scene */
export function isEditors(scene) {
  return tabOf(scene) === EDITOR_TAB || (!ownerOf(scene) && Boolean(puzzleOf(scene).editing?.face));
}

/**
 * Return the scene as the editor's own tab shows it.
 * @template {Scene} S @param {S} scene @returns {S}
 */
export function withoutFace(scene) {
  const face = puzzleOf(scene).editing?.face;
  if (!face) return scene;
  const { [face]: _, ...rest } = scene;
  return /** @type {S} */ (rest);
}

/** @param {Scene} scene */
export function staysApart(scene) {
  return Boolean(puzzleOf(scene).editing?.staysApart?.(scene));
}
