// The cells that wait for their turn in a search that makes no calls.

/** @import { BarePane } from "../scenes/panes.js" */
/** @import { Replay } from "./replay.js" */
import { Mark } from "./events.js";

/**
 * @type {Record<string, (replay: Replay) => (a: number, b: number) => number>} For each structure,
 *   the order in which its cells are taken.
 */
const NEXT_FIRST = {
  queue: () => (a, b) => a - b,
  lifo: () => (a, b) => b - a,
  priority: ({ cells, result: { trace: { h, f } } }) => (a, b) =>
    (f?.[a] ?? 0) - (f?.[b] ?? 0) || (h?.[a] ?? 0) - (h?.[b] ?? 0) || cells[a] - cells[b],
};

/**
 * The next to be taken comes first. While that order is hidden, they are in reading order.
 * @param {BarePane} pane @param {Replay} replay
 * @returns {number[]} For each cell, the event that put it there.
 */
export function queueAt({ structure, hidden }, replay) {
  const { marks, markedBy, result } = replay;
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
    return hidden.includes("order") ? events : events.sort(NEXT_FIRST[structure]?.(replay));
  });
}

/**
 * While the order is hidden, return the number that decides a waiting cell's turn: its f, or else
 * the step at which it joined. Return null for any other cell, and at any other time.
 * @param {BarePane} pane @param {Replay} replay @param {number} cell
 */
export function clueAt({ hidden }, { marks, markedBy, result }, cell) {
  const isWaiting = marks[cell] === Mark.QUEUED || marks[cell] === Mark.FAR_QUEUED;
  if (!isWaiting || !hidden.includes("order")) return null;
  return result.trace.f?.[markedBy[cell]] ?? markedBy[cell] + 1;
}
