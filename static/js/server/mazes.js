// Questions about a whole maze, for the features that need no trace.

/** @import { Maze } from "../core/maze.js" */
import { maskOf, withGenerated } from "../core/plan.js";
import { Problem } from "../core/problem.js";
import { sendForJson } from "./requests.js";

/**
 * @typedef {object} Analysis The reply of `POST /api/analyse`, with its details.
 * @property {0 | 1 | "many"} routes
 * @property {number} unreachable
 * @property {string | null} difficulty
 * @property {string} route
 * @property {string[]} map
 */
/** @typedef {{generator: string, seed: number, isThin: boolean, keepsDrawn?: boolean}} Recipe */

const [MAZES_A_SEED, MOST_SEEDS] = [1000, 9e12];

/** @param {Maze} maze */
export function analysisRequest({ grid, start, goals }) {
  return { maze: { grid, start, goals }, details: true };
}

/** @param {Maze} maze @param {AbortSignal} [signal] @returns {Promise<Analysis>} */
export async function analysed(maze, signal) {
  const analysis = await sendForJson("api/analyse", analysisRequest(maze), signal);
  if (!analysis.map) throw new Problem("notice.noServer");
  return analysis;
}

/**
 * @param {Maze} maze @param {Recipe} recipe @param {AbortSignal} [signal] @returns {Promise<Maze>}
 */
export async function filledIn(maze, { generator, seed, isThin, keepsDrawn }, signal) {
  const request = { generator, seed, mask: maskOf(maze, isThin, keepsDrawn), trace: false };
  const reply = await sendForJson("api/generate", request, signal);
  if (!reply.maze) throw new Problem("notice.noServer");
  return withGenerated(maze, reply.maze.grid);
}

/**
 * The first of a range of the generator's seeds. Nearby numbers share no maze.
 * @param {number} seed
 */
export function seedInSeries(seed) {
  return seed % MOST_SEEDS * MAZES_A_SEED;
}
