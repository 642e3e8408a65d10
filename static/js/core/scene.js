// A scene is one JSON object: a puzzle, an algorithm and its options. Links and browser storage
// come from outside, so each scene is checked on the way in.

/** @import { Maze, Position, Size } from "./maze.js" */
import { contains, isWall, sizeOf } from "./maze.js";
import { Problem } from "./problem.js";

/** @typedef {{algorithm: string, [option: string]: unknown}} Settings */
/** @typedef {{generator: string, seed: number, loops: number}} Recipe */
/** @typedef {Settings & {maze: Maze, compare?: Settings[], building?: Recipe}} MazeScene */
/** @typedef {{n: number, algorithm: "queens", [option: string]: unknown}} QueensScene */
/** @typedef {MazeScene | QueensScene} Scene */
/**
 * @typedef {Record<"cells" | "side" | "goals" | "queens" | "unpacked_link_bytes" | "body_bytes" |
 *   "gif_frames" | "gif_side" | "title_characters" | "note_characters" |
 *   "backup_bytes" | "nesting" | "panes" | "worksheet_side" | "worksheet_variants", number>} Limits
 */

const TRIMMINGS = ["title", "note", "lesson", "look"];

/** @type {QueensScene} */
export const EIGHT_QUEENS = { algorithm: "queens", n: 8 };

/** @param {Scene} scene @returns {scene is QueensScene} */
export function isQueens(scene) {
  return scene.algorithm === EIGHT_QUEENS.algorithm;
}

/** Predict needs a single search to ask about. @param {Scene} scene */
export function isPredicting({ predict, compare, building }) {
  return predict === true && !compare && !building;
}

/** Whether two scenes differ only in their words and their look. @param {Scene} a @param {Scene} b */
export function sameSearch(a, b) {
  return Object.keys({ ...a, ...b }).every((name) =>
    a[name] === b[name] || TRIMMINGS.includes(name)
  );
}

/** @param {Maze} maze @returns {MazeScene} */
export function sceneOf(maze) {
  return { maze, algorithm: "backtrack" };
}

/**
 * Check what the page needs in order to draw; the server judges the algorithm and its options.
 * Fields unknown here are kept, so they survive in the next link.
 * @param {any} value @param {Limits} limits @returns {Scene}
 */
export function checkedScene(value, limits) {
  return (value && isQueens(value) ? checkedQueensScene : checkedMazeScene)(value, limits);
}

/** @param {any} value @param {Limits} limits @returns {QueensScene} */
export function checkedQueensScene(value, limits) {
  const scene = { ...EIGHT_QUEENS, ...value };
  if (Number.isInteger(scene.n) && scene.n >= 1 && scene.n <= limits.queens) return scene;
  throw new Problem("problem.queens", { limit: limits.queens });
}

/** @param {any} value @param {Limits} limits @returns {MazeScene} */
export function checkedMazeScene(value, limits) {
  const { grid, start, goals } = value?.maze ?? {};
  if (!isGrid(grid)) throw new Problem("problem.grid");
  const maze = { grid, start, goals };
  checkSize(sizeOf(maze), limits);
  const hasGoals = Array.isArray(goals) && goals.length > 0 && goals.length <= limits.goals;
  if (!hasGoals || ![start, ...goals].every((marker) => isOpenCell(maze, marker))) {
    throw new Problem("problem.markers");
  }
  if (value.compare !== undefined && !isComparison(value.compare, limits)) {
    throw new Problem("problem.compare", { limit: limits.panes });
  }
  return { ...sceneOf(maze), ...value, maze };
}

/** @param {unknown} compare @param {Limits} limits */
function isComparison(compare, limits) {
  return Array.isArray(compare) && compare.length >= 2 && compare.length <= limits.panes &&
    compare.every((settings) => typeof settings?.algorithm === "string" && !isQueens(settings));
}

/** @type {WeakMap<Scene, Scene[]>} */
const knownPanes = new WeakMap();

/**
 * A plain scene for each search on show: always the same ones for the same scene.
 * @param {Scene} scene @returns {Scene[]}
 */
export function panesOf(scene) {
  if (isQueens(scene) || !scene.compare || scene.building) return [scene];
  const { maze, look } = scene;
  const panes = knownPanes.get(scene) ??
    scene.compare.map((settings) => ({ ...settings, maze, look, building: undefined }));
  knownPanes.set(scene, panes);
  return panes;
}

/** The scene as a file or the server takes it. @param {Scene} scene @param {number} step */
export function withStep(scene, step) {
  return { ...scene, step: writtenStep(step) };
}

/** Links and JSON have no Infinity, which stands for the last step. @param {number} step */
export function writtenStep(step) {
  return step === Infinity ? "end" : step;
}

/** @param {unknown} written */
export function readStep(written) {
  return written === "end" ? Infinity : Number(written);
}

/** @param {Size} size @param {Limits} limits */
export function checkSize({ rows, cols }, limits) {
  if (![rows, cols].every((side) => Number.isInteger(side) && side >= 1 && side <= limits.side)) {
    throw new Problem("problem.side", { limit: limits.side });
  }
  if (rows * cols > limits.cells) {
    throw new Problem("problem.cells", { cells: rows * cols, limit: limits.cells });
  }
}

/** @param {unknown} grid @returns {grid is string[]} */
function isGrid(grid) {
  return Array.isArray(grid) && grid.length > 0 &&
    grid.every((row) =>
      typeof row === "string" && row.length === grid[0].length && !/[^#.2-9]/.test(row)
    );
}

/** @param {Maze} maze @param {Position} position */
function isOpenCell(maze, position) {
  return Array.isArray(position) && position.length === 2 && position.every(Number.isInteger) &&
    contains(sizeOf(maze), position) && !isWall(maze, position);
}
