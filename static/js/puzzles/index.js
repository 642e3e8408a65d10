// The registry of puzzles. Other code asks a puzzle, and never tests which one it has.

/** @import { Maze } from "../core/maze.js" */
/** @import { Limits, MazeScene, Scene } from "../core/scene.js" */
/** @import { Puzzle } from "./puzzle.js" */
import { Problem } from "../core/problem.js";
import { BUILDING } from "./building/index.js";
import { DRAW } from "./draw/index.js";
import { MAZE } from "./maze/index.js";
import { PROGRAM } from "./program/index.js";
import { QUEENS } from "./queens/index.js";

/** @type {Puzzle[]} In the order of their tabs. A scene belongs to the last that claims it. */
export const PUZZLES = [MAZE, BUILDING, DRAW, QUEENS, PROGRAM];

/** @param {Scene} scene */
export function puzzleOf(scene) {
  return PUZZLES.findLast((puzzle) => puzzle.claims(scene)) ?? MAZE;
}

/** @param {any} value @param {Limits} limits @returns {Scene} Or throws a `Problem`. */
export function checkedScene(value, limits) {
  const scene = puzzleOf(value ?? {}).checked(value, limits);
  if (panesOf(scene).every((pane) => puzzleOf(pane) === puzzleOf(scene))) return scene;
  throw new Problem("problem.compare", { limit: limits.panes });
}

/** @type {WeakMap<Scene, Scene[]>} */
const knownPanes = new WeakMap();

/**
 * A scene for each search on show. The same scene always gives the same objects.
 * @param {Scene} scene @returns {Scene[]}
 */
export function panesOf(scene) {
  const panes = knownPanes.get(scene) ?? puzzleOf(scene).panes?.(scene) ?? [scene];
  knownPanes.set(scene, panes);
  return panes;
}

/** A scene after an edit to its maze. @param {Scene} scene @param {Maze} maze @returns {MazeScene} */
export function withMaze(scene, maze) {
  const { editedAway } = puzzleOf(scene);
  return { ...scene, ...(editedAway && { [editedAway]: undefined }), maze };
}
