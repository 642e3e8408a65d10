// A rectangle of cells, as a drag marks it out.

/** @import { Maze, Position } from "../../core/maze.js" */
import { cellOf, nearestInside, sizeOf } from "../../core/maze.js";
import { inRooms } from "../../core/thin-walls.js";

/**
 * @typedef {{top: number, left: number, bottom: number, right: number}} Box All four edges are
 *   inside the box.
 */

/** A pointer that goes less than this far into a room does not take it in. */
const SLACK = 0.25;

/**
 * With thin walls, the box holds at least one whole room, and the walls round its rooms.
 * @param {Maze} maze @param {Position} from @param {Position} to @param {boolean} isThin
 * @returns {Box}
 */
export function boxBetween(maze, from, to, isThin) {
  const size = sizeOf(maze);
  const ends = [from, to].map(isThin ? inRooms : (place) => nearestInside(size, cellOf(place)));
  const [[top, bottom], [left, right]] = [size.rows, size.cols].map((length, axis) => {
    const [low, high] = ends.map((end) => end[axis]).sort((a, b) => a - b);
    if (!isThin) return [low, high];
    const first = Math.max(0, Math.min(Math.floor(low + SLACK), (length >> 1) - 1));
    const last = Math.max(first + 1, Math.ceil(high - SLACK));
    return [2 * first, Math.min(2 * last, length - 1)];
  });
  return { top, left, bottom, right };
}

/** @param {Box} box @returns {Position[]} */
export function cellsIn({ top, left, bottom, right }) {
  /** @type {Position[]} */
  const cells = [];
  for (let row = top; row <= bottom; row++) {
    for (let col = left; col <= right; col++) cells.push([row, col]);
  }
  return cells;
}

/** @param {Box} box @param {Position} cell */
export function holds({ top, left, bottom, right }, [row, col]) {
  return row >= top && row <= bottom && col >= left && col <= right;
}

/** Whether they share more than one line of cells. @param {Box} a @param {Box} b */
export function overlap(a, b) {
  return a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
}
