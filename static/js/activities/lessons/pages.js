// Lessons are data, a file for each in static/lessons. A scene names its page as `<lesson>/<page>`.

/** @import { Position } from "../../core/maze.js" */
/** @import { Algorithm } from "../../core/algorithms.js" */
/** @import { Scene } from "../../core/scene.js" */
/** @import { ByLanguage, Values } from "../../core/text.js" */
import { sameMaze } from "../../core/maze.js";
import { optionsOf } from "../../core/algorithms.js";
import { isQueens, panesOf } from "../../core/scene.js";
import { named } from "../../puzzles/maze/sentences.js";
import { text } from "../../core/text.js";

/**
 * @typedef {object} Page
 * @property {Scene} scene
 * @property {number} step
 * @property {Record<string, number | Position>} figures The values of the words' placeholders.
 * @property {ByLanguage} text
 * @property {ByLanguage} question
 * @property {ByLanguage[]} choices
 * @property {number} answer Which choice is right, from 0.
 * @property {ByLanguage} why
 * @property {number | "end" | "play"} then What the replay does after an answer.
 */
/** @typedef {{id: string, title: ByLanguage, pages: Page[]}} Lesson */
/** @typedef {{lesson: Lesson, index: number, page: Page, name: string}} Place */

/** The bundler joins the files into one. @returns {Promise<Lesson[]>} */
export async function fetchLessons() {
  return (await fetch(new URL("../lessons.json", import.meta.url))).json();
}

/** @param {Lesson[]} lessons @returns {Place[]} Every page of every lesson, in order. */
export function placesIn(lessons) {
  return lessons.flatMap((lesson) =>
    lesson.pages.map((page, index) => ({ lesson, index, page, name: `${lesson.id}/${index + 1}` }))
  );
}

/** @param {Place} place @returns {Scene} */
export function sceneAt({ page, name }) {
  return { ...page.scene, lesson: name };
}

/** @param {Page} page @returns {Values} */
export function valuesOf({ figures }) {
  return Object.fromEntries(
    Object.entries(figures).map(([name, figure]) => [
      name,
      Array.isArray(figure) ? named(figure) : figure,
    ]),
  );
}

/** @param {Page} page @param {Position} cell @returns {number} Its index, or -1. */
export function choiceNaming(page, cell) {
  return page.choices.findIndex((words) => text(words, valuesOf(page)) === named(cell));
}

/**
 * Whether what a page says is still true of a scene that may have been played with.
 * @param {Page} page @param {Scene} scene @param {Algorithm[]} algorithms
 */
export function holdsFor(page, scene, algorithms) {
  /** @param {Scene} of */
  const searches = (of) =>
    JSON.stringify(
      panesOf(of).map((pane) => {
        const options = optionsOf(pane, algorithms.find(({ id }) => id === pane.algorithm));
        return [pane.algorithm, { ...options, detail: undefined }];
      }),
    );
  if (searches(scene) !== searches(page.scene)) return false;
  return isQueens(scene) || isQueens(page.scene) || sameMaze(scene.maze, page.scene.maze);
}
