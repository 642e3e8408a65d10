// What a worksheet asks about one maze, with the answers read from its trace.

/** @import { Maze, Position } from "../core/maze.js" */
/** @import { Replay } from "../replay/replay.js" */
import { CallStack } from "../replay/call-stack.js";
import { Mark } from "../replay/events.js";

/**
 * @typedef {object} SheetTask
 * @property {Maze} maze
 * @property {Position[]} visits They are in the order of the search.
 * @property {Position[]} deadEnds
 * @property {number | null} moves It is null if there is no path.
 * @property {number} step The step whose stack is asked for. It is always a visit.
 * @property {number} numbered How many visits there have been by then.
 * @property {Position[]} stack From the first call to the running one.
 */

/** A deeper stack is only more copying. */
const DEEPEST = 24;

/**
 * @param {Maze} maze @param {Replay} replay
 * @param {number} [wanted] Ask about the latest visit at this step, if the search is under way.
 * @returns {SheetTask}
 */
export function exerciseFor(maze, replay, wanted = 0) {
  const events = Array.from({ length: replay.length }, (_, event) => event);
  /** @param {number} mark */
  const leaving = (mark) => events.filter((event) => replay.effect(event).mark === mark);
  const visits = leaving(Mark.PATH);
  const short = visits.filter((event) => replay.depths[event] <= DEEPEST);
  // Just after a dead end, the stack differs from the list of visits, which is the point.
  const event = (wanted < replay.length ? short.findLast((visit) => visit < wanted) : undefined) ??
    short.find((visit) => replay.effect(visit - 1).returns) ?? short[short.length >> 1];

  replay.seek(event + 1);
  const stack = new CallStack(replay);
  stack.update();
  /** @param {Iterable<number>} some */
  const cellsOf = (some) => Array.from(some, (one) => replay.position(one));
  const { path = [] } = replay.result;
  return {
    maze,
    visits: cellsOf(visits),
    deadEnds: cellsOf(leaving(Mark.DEAD_END)),
    moves: path.length > 0 ? path.length - 1 : null,
    step: event + 1,
    numbered: visits.indexOf(event) + 1,
    stack: cellsOf(stack.calls.subarray(0, stack.depth)),
  };
}
