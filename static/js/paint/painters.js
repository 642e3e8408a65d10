// How each puzzle is painted.

/** @import { Puzzle } from "../puzzles/index.js" */
/** @import { Replay } from "../replay/replay.js" */
/** @import { Glide } from "./glide.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "./surface.js" */
import { paintBuilding, paintMaze, paintMazeSolution } from "../puzzles/maze/paint.js";
import { paintQueens, paintQueensSolution } from "../puzzles/queens/paint.js";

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
