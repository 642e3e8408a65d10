// Lessons are data, a file for each in texts/. A scene names its page as `<lesson>/<page>`.

/** @import { Algorithm } from "../../core/algorithms.js" */
/** @import { Position } from "../../core/maze.js" */
/** @import { Scene } from "../../core/scene.js" */
/** @import { ByLanguage, Phrase, Values } from "../../core/text.js" */
/** @import { Spot } from "../../paint/stage.js" */
/** @import { Ballot, Hidden, Vote } from "../../scenes/activity.js" */
import { optionsOf } from "../../core/algorithms.js";
import { named, sameMaze } from "../../core/maze.js";
import { text } from "../../core/text.js";
import { panesOf } from "../../scenes/puzzles.js";
import texts from "./texts/index.js";

/**
 * @typedef {object} Page
 * @property {Scene} scene
 * @property {number} step
 * @property {Record<string, number | Position>} figures The values of the words' placeholders.
 * @property {ByLanguage} text
 * @property {ByLanguage} question
 * @property {ByLanguage[]} choices
 * @property {number} answer Which choice is right, from 0.
 * @property {Hidden[]} [hides] The views that would show the answer, besides the result.
 * @property {ByLanguage[]} mistakes What is wrong with each of the other choices, in their order.
 * @property {ByLanguage} why
 * @property {number | "end" | "play"} then What the replay does after an answer.
 */
/** @typedef {{id: string, title: ByLanguage, pages: Page[]}} Lesson */
/** @typedef {{lesson: Lesson, index: number, page: Page, name: string}} Place */

export const LESSON_LIST = /** @type {Lesson[]} */ (/** @type {unknown} */ (texts));

/** @type {Place[]} Every page of every lesson, in order. */
export const PLACES = LESSON_LIST.flatMap((lesson) =>
  lesson.pages.map((page, index) => ({ lesson, index, page, name: `${lesson.id}/${index + 1}` }))
);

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

/**
 * @param {Page} page @param {Spot} cell
 * @returns {number} The index of the choice that names the cell, or -1 if none does.
 */
export function choiceNaming(page, cell) {
  return page.choices.findIndex((words) => text(words, valuesOf(page)) === named(cell));
}

/** @param {Page} page @param {number} choice @returns {Phrase | undefined} */
export function mistakeIn(page, choice) {
  const key = choice !== page.answer && page.mistakes[choice - Number(choice > page.answer)];
  return key ? { key, values: valuesOf(page) } : undefined;
}

/** @param {unknown} name @returns {Ballot | null} */
export function ballotFor(name) {
  const place = PLACES.find((one) => one.name === name);
  if (!place) return null;
  const { page, lesson } = place;
  const said = (/** @type {ByLanguage} */ key) => ({ key, values: valuesOf(page) });
  const number = LESSON_LIST.indexOf(lesson) + 1;
  const cellOf = (/** @type {Vote} */ choice) => {
    const cell = text(page.choices[Number(choice)] ?? { en: "" }, valuesOf(page)).match(
      /^\((\d+), (\d+)\)$/,
    );
    return cell && /** @type {Position} */ ([Number(cell[1]), Number(cell[2])]);
  };
  return {
    heading: { key: "lesson.name", values: { number, title: lesson.title } },
    text: said(page.text),
    ask: said(page.question),
    choices: page.choices.map(said),
    voteAt: (cell) => choiceNaming(page, cell) < 0 ? null : choiceNaming(page, cell),
    spotOf: cellOf,
    solution: { vote: page.answer, reason: said(page.why) },
    judge: (vote) => ({
      right: vote === page.answer,
      reason: mistakeIn(page, Number(vote)) ?? said(page.why),
    }),
  };
}

/**
 * Whether what a page says is still true of a scene that the user may have changed.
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
  return !scene.maze || !page.scene.maze || sameMaze(scene.maze, page.scene.maze);
}
