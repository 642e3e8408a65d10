// Chooses the words for a step. They are catalogue keys here; the view turns them into text.

/** @import { Position } from "./maze.js" */
/** @import { Replay } from "./replay.js" */
/** @import { Shown } from "./session.js" */
import { NONE } from "./replay.js";
import { isQueens } from "./scene.js";

/** @typedef {{key: string, values?: Values}} Phrase */
/** @typedef {{[name: string]: string | number | Phrase}} Values */

/** These are short enough to follow the last step's own sentence. The others replace it. */
const BRIEF_OUTCOMES = ["found", "no-path", "no-solution"];

/** @param {Shown} shown @returns {Phrase[]} What the step did; at the end, the outcome. */
export function narrate({ scene, puzzle, replay, step, aside }) {
  if (aside) return [aside];
  if (step === 0) {
    const start = isQueens(scene) ? scene.n : named(scene.maze.start);
    return [{ key: "narration.ready", values: { start } }];
  }
  if (!replay) return [{ key: "narration.waiting" }];
  const latest = puzzle.describe(replay, step - 1);
  if (step < replay.length) return latest;
  const { outcome, truncated } = replay.result;
  return [...(BRIEF_OUTCOMES.includes(outcome) && !truncated ? latest : []), ...ending(replay)];
}

/** @param {Replay} replay @returns {Phrase[]} */
function ending(replay) {
  const { outcome, truncated, stats, path = [], first } = replay.result;
  const last = replay.length - 1;
  const values = {
    ...stats,
    moves: path.length - 1,
    steps: replay.length,
    limit: replay.movesSoFar,
    columns: first?.join(" ") ?? "",
    cell: named(replay.position(last)),
    previous: named(replay.position(replay.callers[last])),
  };
  const stoppedEarly = ["partial", "no-mark"].includes(outcome);
  const cut = truncated && !stoppedEarly ? [{ key: "outcome.cut", values }] : [];
  return [...cut, { key: `outcome.${outcome}`, values }];
}

/** @param {Replay} replay @param {number} event @returns {Phrase[]} */
export function describeMazeEvent(replay, event) {
  const { name, calls, returns, solves } = replay.effect(event);
  const key = `event.${name}`;
  const cell = named(replay.position(event));
  if (solves) {
    const values = { cell, number: replay.solutionsSoFar, moves: replay.depths[event] - 1 };
    return [{ key, values }];
  }
  if (!calls && !returns) return [{ key }];
  if (replay.callers[event] === NONE) return [{ key: `${key}.first`, values: { cell } }];

  const caller = named(replay.position(replay.callers[event]));
  const values = { cell, caller, way: wayOf(replay, event) };
  if (!returns || !replay.showsEveryCall) return [{ key, values }];
  // Following control back out of a call is the hard part, so say what the caller does next.
  const next = replay.effect(event + 1);
  const then = next.calls ? "next" : next.returns === "true" ? "true" : "none";
  return [
    { key: calls ? key : `${key}.brief`, values },
    {
      key: `return.${returns}`,
      values: {
        cell,
        then: { key: `caller.${then}`, values: { caller, way: wayOf(replay, event + 1) } },
      },
    },
  ];
}

/** @param {Replay} replay @param {number} event @returns {Phrase[]} */
export function describeQueensEvent(replay, event) {
  const { name, returns } = replay.effect(event);
  const row = replay.depths[event] - 1;
  const position = replay.position(event);
  const attacker = replay.attacker(event) ?? position;
  const values = {
    row,
    above: row - 1,
    cell: named(position),
    attacker: named(attacker),
    line: { key: attacker[1] === position[1] ? "attack.column" : "attack.diagonal" },
    number: replay.solutionsSoFar,
  };
  return [{ key: `event.${name}${returns && row === 0 ? ".first" : ""}`, values }];
}

/** @param {Replay} replay @param {number} event @returns {Phrase} */
function wayOf(replay, event) {
  return { key: `way.${replay.way(event)}` };
}

/** @param {Position} position */
export function named([row, col]) {
  return `(${row}, ${col})`;
}
