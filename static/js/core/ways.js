// Directions, and routes that are written as one letter for each cell entered.

/** @import { Position } from "./maze.js" */
import { isRoom } from "./thin-walls.js";

/** The four directions, by their letter in `order` and in a trace's `ways`. */
export const WAYS = /** @type {Record<string, {arrow: string, down: number, right: number}>} */ ({
  D: { arrow: "↓", down: 1, right: 0 },
  R: { arrow: "→", down: 0, right: 1 },
  L: { arrow: "←", down: 0, right: -1 },
  U: { arrow: "↑", down: -1, right: 0 },
});

/** @type {Record<string, string>} */
export const WAY_OF_KEY = { ArrowDown: "D", ArrowRight: "R", ArrowLeft: "L", ArrowUp: "U" };

/** @param {Position} position @param {string} way @returns {Position} */
export function beside([row, col], way, distance = 1) {
  return [row + WAYS[way].down * distance, col + WAYS[way].right * distance];
}

/**
 * The ways that lead nearer to a point, along each axis on which it is far enough. The best is
 * first.
 * @param {Position} from @param {Position} to @param {(way: string) => number} least
 */
export function waysToward([row, col], [toRow, toCol], least) {
  const gain = (/** @type {string} */ way) =>
    WAYS[way].down * (toRow - row) + WAYS[way].right * (toCol - col);
  return Object.keys(WAYS).filter((way) => gain(way) >= least(way))
    .sort((a, b) => gain(b) - gain(a));
}

/**
 * @param {Position} start @param {string} letters
 * @returns {Position[]} Return the cells of a walk, beginning with its start.
 */
export function cellsAlong(start, letters) {
  const cells = [start];
  for (const way of letters) cells.push(beside(cells[cells.length - 1], way));
  return cells;
}

/**
 * With thin walls, a door that is passed straight through is not a move of its own.
 * @param {Position} start @param {string} letters @param {boolean} isThin
 */
export function movesAlong(start, letters, isThin) {
  if (!isThin) return letters.length;
  return cellsAlong(start, letters).slice(1)
    .filter((cell, index) => isRoom(cell) || letters[index + 1] !== letters[index]).length;
}

/**
 * Points on a straight line, with both ends.
 * @param {Position} from @param {Position} to @param {number} gap
 */
export function pointsBetween([row, col], [toRow, toCol], gap) {
  const steps = Math.max(1, Math.ceil(Math.hypot(toRow - row, toCol - col) / gap));
  return Array.from({ length: steps + 1 }, (_, step) => /** @type {Position} */ ([
    row + (toRow - row) * step / steps,
    col + (toCol - col) * step / steps,
  ]));
}
