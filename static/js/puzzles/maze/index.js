// A search of a maze.

/** @import { MazeScene } from "../../core/scene.js" */
/** @import { Puzzle } from "../puzzle.js" */
import { sizeOf, WALL } from "../../core/maze.js";
import { checkedMazeScene, sceneOf } from "../../core/scene.js";
import { WAYS } from "../../core/ways.js";
import { describeCell } from "./cell-words.js";
import { mountControls } from "./controls.js";
import { legendOf } from "./legend.js";
import { paintMaze, paintSmallMaze } from "./paint.js";
import { questionsIn } from "./questions.js";
import {
  describeCall,
  describeEnding,
  describeOpening,
  describeStep,
  talliesOf,
} from "./sentences.js";

/** By `Mark`. */
const DIGITS = [0, 2, 3];

/** @type {Puzzle} */
export const MAZE = {
  id: "maze",
  tab: "search",
  claims: () => true,
  checked: checkedMazeScene,
  withDefaults: ({ maze }) => sceneOf(maze),

  route: "api/solve",
  request: (scene) => ({ ...scene, maze: { ...scene.maze, plan: undefined }, listings: true }),
  panes: (/** @type {MazeScene} */ scene) =>
    scene.compare?.map((settings) => ({ ...settings, maze: scene.maze, look: scene.look })) ??
      [scene],
  playSeconds: 120,

  size: (/** @type {MazeScene} */ { maze, look }) => ({ ...sizeOf(maze), thin: look === "thin" }),
  paint: paintMaze,
  paintSmall: paintSmallMaze,
  legend: legendOf,
  mountControls,

  digits: (/** @type {MazeScene} */ { maze }, replay, row) =>
    Array.from(
      maze.grid[row],
      (character, col) => character === WALL ? 1 : DIGITS[replay?.markAt(row, col) ?? 0] ?? 0,
    ),
  spotOf: (replay, call) => replay.position(call),
  spotAt: (position) => position,
  focus: (replay, event) => replay.position(replay.isGlance(event) ? replay.callers[event] : event),
  choices: ({ order }) => order ? Array.from(String(order), (way) => WAYS[way].arrow) : [],
  choiceOf: (replay, event, { order = "" }) => order.indexOf(replay.way(event)),
  nodeLabel: (replay, call) => replay.position(call).join(","),

  topics: ({ scene: { algorithm, look }, structure }) => [
    algorithm,
    ...(structure === "trail" ? [] : ["has-code", "has-languages"]),
    ...(look === "thin" ? ["thin"] : []),
    ...(algorithm === "all-paths" ? ["has-solutions"] : []),
  ],
  opening: describeOpening,
  describe: (replay, event, scene) =>
    (replay.recursive ? describeCall : describeStep)(replay, event, scene),
  ending: describeEnding,
  tallies: talliesOf,
  describeCell,
  questions: questionsIn,
};
