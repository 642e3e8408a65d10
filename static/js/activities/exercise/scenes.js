// An exercise as a scene, and a student's progress on it. docs/formats.md describes both.

/** @import { Maze } from "../../core/maze.js" */
/** @import { Scene } from "../../core/scene.js" */
/** @import { Phrase } from "../../core/text.js" */
import { Store } from "../../core/store.js";
import { text } from "../../core/text.js";
import shipped from "./shipped.json" with { type: "json" };

/**
 * @typedef {object} Exercise
 * @property {number} version
 * @property {string} starter
 * @property {Maze[]} mazes
 * @property {string} answer
 * @property {boolean} recursion
 * @property {boolean} returned
 * @property {string} [id] One of ours, whose words are in every language.
 */
/** @typedef {Scene & {source: string, exercise: Exercise}} ExerciseScene */
/** @typedef {{source: string, passed?: number, total?: number}} Progress */

export const SHIPPED = shipped;
export const ANSWERS = ["path", "shortest", "count"];
const PREFIX = "mazetrace.exercise.v1.";
const TASK_PREFIX = "mazetrace.task.v1.";
const store = new Store(() => localStorage);

/** @param {Scene} scene @returns {scene is ExerciseScene} */
export function isExercise(scene) {
  const { exercise, source } = scene;
  return typeof exercise === "object" && exercise !== null && typeof source === "string";
}

/** @param {Omit<Exercise, "version">} exercise @param {{title?: string, note?: string}} words @returns {ExerciseScene} */
export function exerciseScene(exercise, words) {
  return {
    algorithm: "program",
    source: exercise.starter,
    ...words,
    exercise: { version: 1, ...exercise },
  };
}

/** In the page's language. @param {typeof SHIPPED[number]} one */
export function starterOf({ starter }) {
  return starter.map((line) => typeof line === "string" ? line : text(line)).join("\n") + "\n";
}

/** @param {typeof SHIPPED[number]} one */
export function shippedScene(one) {
  const { id, mazes, answer, recursion, returned } = one;
  const exercise = { id, mazes: /** @type {Maze[]} */ (mazes), answer, recursion, returned };
  return exerciseScene({ ...exercise, starter: starterOf(one) }, {});
}

/** Without anyone's work. @param {ExerciseScene} scene @returns {ExerciseScene} */
export function fresh({ algorithm, title, note, exercise }) {
  return { algorithm, source: String(exercise.starter ?? ""), title, note, exercise };
}

/** @param {ExerciseScene} scene @returns {{title: Phrase, task: Phrase}} */
export function wordsOf({ title, note, exercise }) {
  const ours = SHIPPED.find(({ id }) => id === exercise.id);
  /** @param {unknown} words @param {Phrase["key"]} otherwise @returns {Phrase} */
  const said = (words, otherwise) =>
    words ? { key: "exercise.verbatim", values: { words: String(words) } } : { key: otherwise };
  return {
    title: said(title, ours?.title ?? "exercise.title"),
    task: said(note, ours?.task ?? "exercise.task"),
  };
}

/** @param {Exercise} exercise @returns {Phrase[]} */
export function requirementsOf({ answer, recursion, returned }) {
  return [
    { key: `exercise.needs.${ANSWERS.includes(answer) ? answer : ANSWERS[0]}` },
    ...(recursion ? [{ key: "exercise.needs.recursion" }] : []),
    ...(returned && answer !== "count" ? [{ key: "exercise.needs.returned" }] : []),
  ];
}

/** @param {ExerciseScene} scene */
export function keyOf({ exercise }) {
  if (SHIPPED.some(({ id }) => id === exercise.id)) return PREFIX + exercise.id;
  const { starter, mazes, answer, recursion, returned } = exercise;
  const written = JSON.stringify([starter, mazes, answer, recursion, returned]);
  let hash = 0x811c9dc5; // FNV-1a
  for (let at = 0; at < written.length; at++) {
    hash = Math.imul(hash ^ written.charCodeAt(at), 0x01000193);
  }
  return PREFIX + (hash >>> 0).toString(36);
}

/** @param {ExerciseScene} scene @returns {Progress | null} */
export function progressOn(scene) {
  const kept = store.read(keyOf(scene));
  return typeof kept?.source === "string" ? kept : null;
}

/** @param {ExerciseScene} scene @param {Progress} progress */
export function keepProgress(scene, progress) {
  store.write(keyOf(scene), progress);
}

/** So that its teacher can grade it later, and its student can find it again. @param {ExerciseScene} scene */
export function keepExercise(scene) {
  if (SHIPPED.some(({ id }) => id === scene.exercise.id)) return;
  store.write(keyOf(scene).replace(PREFIX, TASK_PREFIX), {
    scene: fresh(scene),
    saved: Date.now(),
  });
}

/** The one that was last opened comes first. @returns {ExerciseScene[]} */
export function keptExercises() {
  return store.keys().filter((key) => key.startsWith(TASK_PREFIX)).map((key) => store.read(key))
    .filter((kept) => kept?.scene && isExercise(kept.scene))
    .sort((a, b) => b.saved - a.saved).map(({ scene }) => scene);
}
