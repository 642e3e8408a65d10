// How each puzzle is painted.

/** @import { Puzzle } from "../../model/puzzles.js" */
/** @import { Replay } from "../../model/replay.js" */
/** @import { Glide } from "./glide.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "./surface.js" */
import { paintBuilding, paintMaze, paintMazeSolution } from "./maze.js";
import { paintQueens, paintQueensSolution } from "./queens.js";

/**
 * @typedef {object} Painter
 * @property {(sheet: Sheet, layout: Layout, scene: any, replay: Replay | null, glide: Glide | null)
 *   => void} step
 * @property {(sheet: Sheet, layout: Layout, scene: any, replay: Replay, event: number) => void}
 *   solution
 */

/** @type {Record<Puzzle["id"], Painter>} */
const PAINTERS = {
  maze: { step: paintMaze, solution: paintMazeSolution },
  building: { step: paintBuilding, solution: paintMazeSolution },
  watch: { step: paintMaze, solution: paintMazeSolution },
  queens: { step: paintQueens, solution: paintQueensSolution },
};

/** @param {Puzzle} puzzle */
export function painterOf({ id }) {
  return PAINTERS[id];
}
