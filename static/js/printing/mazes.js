// Gets the mazes to print, each with its shortest route.

/** @import { Maze } from "../core/maze.js" */
/** @import { Limits } from "../core/scene.js" */
/** @import { PrintChoices } from "./form.js" */
import { sizeOf } from "../core/maze.js";
import { Problem } from "../core/problem.js";
import { suitsThinWalls } from "../core/thin-walls.js";
import { analysed, filledIn, seedInSeries } from "../server/mazes.js";

/** @typedef {{maze: Maze, title: string, note: string, route: string | null}} Printed */

/**
 * @param {PrintChoices} choices @param {Limits} limits @param {AbortSignal} signal
 * @param {(done: number, count: number) => void} onProgress @returns {Promise<Printed[]>}
 */
export async function mazesFor({ scenes, series }, limits, signal, onProgress) {
  const count = series?.count ?? scenes.length;
  if (scenes.length === 0) throw new Problem("print.noDrawings");
  if (!Number.isInteger(count) || count < 1 || count > limits.printed_mazes) {
    throw new Problem("print.badCount", { limit: limits.printed_mazes });
  }
  if (series && !(Number.isSafeInteger(series.seed) && series.seed >= 0)) {
    throw new Problem("problem.seed");
  }
  const sources = series ? Array.from({ length: count }, () => scenes[0]) : scenes;
  const cells = sources.map(({ maze }) => sizeOf(maze))
    .reduce((sum, { rows, cols }) => sum + rows * cols, 0);
  if (cells > limits.printed_cells) {
    throw new Problem("problem.cells", { cells, limit: limits.printed_cells });
  }

  /** @type {Printed[]} */
  const printed = [];
  for (let { maze, title = "", note = "" } of sources) {
    signal.throwIfAborted();
    onProgress(printed.length, count);
    if (series) {
      const seed = seedInSeries(series.seed) + printed.length;
      maze = await filledIn(maze, { ...series, seed, isThin: suitsThinWalls(maze) }, signal);
    }
    const { routes, route } = await analysed(maze, signal);
    printed.push({ maze, title: String(title), note: String(note), route: routes ? route : null });
  }
  return printed;
}
