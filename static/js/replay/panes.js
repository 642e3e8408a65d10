// The searches on show: one, or several side by side.

/** @import { Player } from "./player.js" */
/** @import { Puzzle } from "../puzzles/index.js" */
/** @import { Algorithm, Options } from "../core/algorithms.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Scene } from "../core/scene.js" */
import { puzzleOf } from "../puzzles/index.js";
import { optionsOf } from "../core/algorithms.js";
import { panesOf } from "../core/scene.js";

/**
 * @typedef {object} Pane One search on show. Its replay always belongs to its scene.
 * @property {Scene} scene
 * @property {Puzzle} puzzle
 * @property {string} structure What the algorithm keeps: a stack, a queue and so on.
 * @property {boolean} marksDeadEnds
 * @property {Options} options
 * @property {Replay | null} replay
 * @property {number} step
 */

/** @param {Scene} whole @param {Algorithm[]} algorithms @param {Player} player @returns {Pane[]} */
export function panesOnShow(whole, algorithms, player) {
  return panesOf(whole).map((scene, index) => {
    const puzzle = puzzleOf(scene);
    const replay = player.replays.at(index) ?? null;
    const algorithm = puzzle.id === "building"
      ? null
      : algorithms.find(({ id }) => id === scene.algorithm);
    return {
      scene,
      puzzle,
      structure: algorithm?.structure ?? "",
      marksDeadEnds: algorithm?.marks_dead_ends ?? false,
      options: optionsOf(scene, algorithm),
      replay,
      step: replay?.step ?? player.step,
    };
  });
}
