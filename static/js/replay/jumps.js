// A debugger's longer moves. Each gives the step to go to, or null if there is none.

/** @import { Position } from "../core/maze.js" */
/** @import { Replay } from "./replay.js" */
import { Mark } from "./events.js";
import { contains } from "../core/maze.js";
import { NONE } from "./replay.js";

/** @typedef {(replay: Replay) => number | null} Jump */

/** Take one step. If that step begins a call, go on to the call's return. @type {Jump} */
export function stepOver(replay) {
  const { step, length } = replay;
  if (step === length) return null;
  return replay.effect(step).calls ? afterReturn(replay, step) : step + 1;
}

/** To the return of the running call; from a return, to that of its caller. @type {Jump} */
export function stepOut(replay) {
  const event = replay.step - 1;
  if (event < 0 || replay.step === replay.length) return null;
  const call = replay.effect(event).returns ? replay.callers[event] : replay.calls[event];
  return call === NONE ? replay.length : afterReturn(replay, call);
}

/** To the next call that runs out of choices with nothing to show for them. @type {Jump} */
export function nextDeadEnd(replay) {
  for (let event = replay.step; event < replay.length; event++) {
    const fruitless = replay.succeededAt[replay.calls[event]] > event;
    if (fruitless && replay.effect(event).exhausted) return event + 1;
  }
  return null;
}

/** @type {Jump} */
export function nextSolution(replay) {
  const event = replay.solutions[replay.solutionsSoFar];
  return event === undefined ? null : event + 1;
}

/** @type {Jump} */
export function previousSolution(replay) {
  const event = replay.solutions.findLast((solution) => solution + 1 < replay.step);
  return event === undefined ? null : event + 1;
}

/** The first of the shortest. @type {Jump} */
export function shortestSolution({ solutions, depths }) {
  if (solutions.length === 0) return null;
  return solutions.reduce((best, event) => depths[event] < depths[best] ? event : best) + 1;
}

/**
 * To the next time the search comes to a cell, or else the first. A call that only bounces off
 * the cell counts if the search never enters it.
 * @param {Replay} replay @param {Position} position
 */
export function runTo(replay, position) {
  if (!contains(replay.size, position)) return null;
  const cell = position[0] * replay.size.cols + position[1];
  let bounce = null;
  for (let ahead = 0; ahead < replay.length; ahead++) {
    const event = (replay.step + ahead) % replay.length;
    if (replay.cells[event] !== cell) continue;
    const { calls, returns, solves, mark } = replay.effect(event);
    if (!returns && !solves && mark !== Mark.NONE) return event + 1;
    if (calls) bounce ??= event + 1;
  }
  return bounce;
}

/**
 * A call that is still open when the trace ends takes it to the end.
 * @param {Replay} replay @param {number} call
 */
function afterReturn(replay, call) {
  return Math.min(replay.returnedAt[call] + 1, replay.length);
}
