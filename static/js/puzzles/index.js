// All that differs between a maze, its building and a chessboard, apart from paint. The player and
// the panels know a puzzle only through this.

/** @import { Position, Size } from "../core/maze.js" */
/** @import { Phrase } from "../core/text.js" */
/** @import { Options } from "../core/algorithms.js" */
/** @import { Replay } from "../replay/replay.js" */
/** @import { MazeScene, QueensScene, Scene } from "../core/scene.js" */
import { Mark, WAYS } from "../replay/events.js";
import { sizeOf, WALL } from "../core/maze.js";
import {
  describeCall,
  describeQueensEvent,
  describeStep,
  describeWatchedEvent,
} from "./maze/sentences.js";
import { NONE } from "../replay/replay.js";
import { isPredicting, isQueens } from "../core/scene.js";

/** @typedef {Position | [row: number]} Spot A cell, or a whole row. */
/**
 * @typedef {object} Puzzle
 * @property {"maze" | "queens" | "building" | "watch"} id
 * @property {string} route
 * @property {number} playSeconds Unless told otherwise, Play hurries to end within this.
 * @property {(scene: any) => object} request
 * @property {(scene: any) => Size} size
 * @property {(scene: any, replay: Replay | null, row: number) => number[]} digits A row of the map.
 * @property {(replay: Replay, call: number) => Spot} spotOf Where a call works: its arguments.
 * @property {(position: Position) => Spot} spotAt
 * @property {(replay: Replay, event: number) => Position | null} focus The cell to watch.
 * @property {(options: Options) => string[]} choices What each call tries, in order.
 * @property {(replay: Replay, event: number, options: Options) => number} choiceOf
 *   Which of them led to an event.
 * @property {(replay: Replay, call: number) => string} nodeLabel The cell that led to a call, as
 *   `row,col`.
 * @property {(replay: Replay, event: number, scene: any) => Phrase[]} describe
 */

/** By `Mark`. */
const MAZE_DIGITS = [0, 2, 3];

/** @type {Puzzle} */
const MAZE = {
  id: "maze",
  route: "api/solve",
  playSeconds: 120,
  // With every call shown, the narration would say what is tried next.
  request: (scene) => ({
    ...scene,
    ...(isPredicting(scene) && { detail: "moves" }),
    listings: true,
  }),
  size: (/** @type {MazeScene} */ { maze, look }) => ({ ...sizeOf(maze), thin: look === "thin" }),
  digits: (/** @type {MazeScene} */ { maze }, replay, row) =>
    Array.from(
      maze.grid[row],
      (character, col) => character === WALL ? 1 : MAZE_DIGITS[replay?.markAt(row, col) ?? 0] ?? 0,
    ),
  spotOf: (replay, call) => replay.position(call),
  spotAt: (position) => position,
  focus: (replay, event) => replay.position(replay.isGlance(event) ? replay.callers[event] : event),
  choices: ({ order }) => Array.from(String(order), (way) => WAYS[way].arrow),
  choiceOf: (replay, event, { order }) => order.indexOf(replay.way(event)),
  nodeLabel: (replay, call) => replay.position(call).join(","),
  describe: (replay, event, scene) =>
    (replay.recursive ? describeCall : describeStep)(replay, event, scene),
};

/** @type {Puzzle} */
const BUILDING = {
  ...MAZE,
  id: "building",
  route: "api/generate",
  playSeconds: 15,
  request: (/** @type {MazeScene} */ { maze, building }) => ({ ...building, ...sizeOf(maze) }),
};

/** A student's own program, which comes recorded. @type {Puzzle} */
const WATCH = {
  ...MAZE,
  id: "watch",
  playSeconds: 30,
  focus: (replay, event) =>
    [replay.isGlance(event) ? replay.calls[event] : event, event]
      .filter((one) => one !== NONE && replay.cells[one] !== NONE)
      .map((one) => replay.position(one))[0] ?? null,
  choices: () => [],
  choiceOf: () => 0,
  nodeLabel: (replay, call) =>
    replay.cells[call] === NONE || replay.cells[call] === replay.cells[replay.callers[call]]
      ? replay.note(call).split("(")[0]
      : MAZE.nodeLabel(replay, call),
  describe: describeWatchedEvent,
};
/** A solver that was run, and a program that only printed its maps. */
const WATCHED = ["own", "printed"];

/** @type {Puzzle} */
const QUEENS = {
  id: "queens",
  route: "api/queens",
  playSeconds: MAZE.playSeconds,
  request: MAZE.request,
  size: (/** @type {QueensScene} */ { n }) => ({ rows: n, cols: n }),
  digits: (/** @type {QueensScene} */ { n }, replay, row) =>
    Array.from({ length: n }, (_, col) => Number(replay?.markAt(row, col) === Mark.PATH)),
  spotOf: (replay, call) => [replay.depths[call] - 1],
  spotAt: ([row]) => [row],
  focus: (replay, event) => replay.cells[event] === NONE ? null : replay.position(event),
  choices: ({ n }) => Array.from({ length: n }, (_, col) => String(col)),
  // A call comes straight after the placement that led to it.
  choiceOf: (replay, event) => replay.position(replay.effect(event).calls ? event - 1 : event)[1],
  nodeLabel: (replay, call) => call === 0 ? "·" : replay.position(call - 1).join(","),
  describe: describeQueensEvent,
};

/** @param {Scene} scene */
export function puzzleOf(scene) {
  if (WATCHED.includes(scene.algorithm)) return WATCH;
  return isQueens(scene) ? QUEENS : scene.building ? BUILDING : MAZE;
}

/** The map as the program prints it. @param {Scene} scene @param {Replay | null} replay */
export function mapText(scene, replay) {
  const { size, digits } = puzzleOf(scene);
  return Array.from(
    { length: size(scene).rows },
    (_, row) => `${digits(scene, replay, row).join(" ")}\n`,
  ).join("");
}
