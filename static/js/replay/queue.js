/** @import { Replay } from "./replay.js" */
import { Mark } from "./events.js";

/**
 * What waits in a search's queue at this step, the next to be taken first.
 * @param {Replay} replay @param {boolean} prioritised
 * @returns {number[]} For each cell, the event that put it there.
 */
export function queueAt(replay, prioritised) {
  const { marks, markedBy, cells, result } = replay;
  const { h, f } = result.trace;
  /** @type {(a: number, b: number) => number} */
  const byArrival = (a, b) => a - b;
  /** @type {typeof byArrival} */
  const byPriority = (a, b) =>
    (f?.[a] ?? 0) - (f?.[b] ?? 0) || (h?.[a] ?? 0) - (h?.[b] ?? 0) || cells[a] - cells[b];
  // Of two queues, the one whose turn is next goes on top.
  let next = replay.step;
  while (next < replay.length && replay.effect(next).queue !== -1) next++;
  const queues = result.trace.sides ? [Mark.QUEUED, Mark.FAR_QUEUED] : [Mark.QUEUED];
  if (replay.effect(next).mark === Mark.FAR_VISITED) queues.reverse();
  return queues.flatMap((mark) => {
    const events = [];
    for (let cell = marks.indexOf(mark); cell >= 0; cell = marks.indexOf(mark, cell + 1)) {
      events.push(markedBy[cell]);
    }
    return events.sort(prioritised ? byPriority : byArrival);
  });
}
