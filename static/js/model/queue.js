/** @import { Replay } from "./replay.js" */
import { Mark } from "./events.js";

/**
 * What waits in a search's queue at this step, the next to be taken first.
 * @param {Replay} replay @param {boolean} prioritised
 * @returns {number[]} For each cell, the event that put it there.
 */
export function queueAt({ marks, markedBy, cells, result }, prioritised) {
  const { h, f } = result.trace;
  /** @type {(a: number, b: number) => number} */
  const byArrival = (a, b) => a - b;
  /** @type {typeof byArrival} */
  const byPriority = (a, b) =>
    (f?.[a] ?? 0) - (f?.[b] ?? 0) || (h?.[a] ?? 0) - (h?.[b] ?? 0) || cells[a] - cells[b];
  return [Mark.QUEUED, Mark.FAR_QUEUED].flatMap((mark) => {
    const events = [];
    for (let cell = marks.indexOf(mark); cell >= 0; cell = marks.indexOf(mark, cell + 1)) {
      events.push(markedBy[cell]);
    }
    return events.sort(prioritised ? byPriority : byArrival);
  });
}
