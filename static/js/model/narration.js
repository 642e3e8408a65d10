// Chooses the words for a step. They are catalogue keys here; the view turns them into text.

/** @import { Position } from "./maze.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Shown } from "./session.js" */
import { NONE } from "./replay.js";

/** @typedef {{key: string, values?: Values}} Phrase */
/** @typedef {{[name: string]: string | number | Phrase}} Values */

/** @param {Shown} shown @returns {Phrase[]} What the step did; at the end, the outcome too. */
export function narrate({ scene, replay, step }) {
  if (step === 0) return [{ key: "narration.ready", values: { cell: named(scene.maze.start) } }];
  if (!replay) return [{ key: "narration.waiting" }];
  const latest = describe(replay, step - 1);
  return step < replay.length ? [latest] : [latest, outcome(replay)];
}

/** @param {Replay} replay @param {number} event @returns {Phrase} */
function describe(replay, event) {
  const key = `event.${replay.effect(event).name}`;
  const position = replay.position(event);
  const cell = named(position);
  if (replay.callers[event] === NONE) return { key: `${key}.first`, values: { cell } };
  const from = replay.position(replay.callers[event]);
  return { key, values: { cell, caller: named(from), way: way(from, position) } };
}

/** @param {Replay} replay @returns {Phrase} */
function outcome({ result }) {
  return result.found
    ? { key: "outcome.found", values: { moves: result.path.length - 1 } }
    : { key: "outcome.none" };
}

/** @param {Position} from @param {Position} to @returns {Phrase} */
function way([row, col], [toRow, toCol]) {
  return { key: `way.${toRow > row ? "D" : toRow < row ? "U" : toCol > col ? "R" : "L"}` };
}

/** @param {Position} position */
function named([row, col]) {
  return `(${row}, ${col})`;
}
