// An empty maze in a shape, with its border, its markers and any name, ready to draw on or fill.

/** @import { Change, Maze, Position, Size } from "../../../core/maze.js" */
/** @import { Limits } from "../../../core/scene.js" */
/** @import { Outline, Rooms } from "./outlines.js" */
import {
  contains,
  DRAWN,
  FREE,
  isWall,
  LETTER,
  OPEN,
  OUTSIDE,
  sizeOf,
  WALL,
} from "../../../core/maze.js";
import { isFrame, withPlan } from "../../../core/plan.js";
import { Problem } from "../../../core/problem.js";
import { isPost } from "../../../core/thin-walls.js";
import { cellsIn } from "../box.js";
import { drawnOn } from "../brushes.js";
import { regionAt } from "../regions.js";
import { addBridges, partsOf } from "./bridges.js";
import { roomsIn } from "./outlines.js";

/**
 * @typedef {{outline: Outline, size: Size, name: Rooms | null, isThin: boolean}} Design `size` is
 *   in rooms.
 */

/** In `Rooms`, a room that a name fills. */
const NAMED = 2;
const GROWTH = 1.05;
/** Parts of a picture with fewer rooms than this are removed. */
const SMALLEST_PART = 3;

/**
 * The shape grows until its name fits.
 * @param {Design} design @param {Limits} limits @returns {{maze: Maze, bridges: number}}
 */
export function groundFor({ outline, size, name, isThin }, limits) {
  const most = (Math.min(limits.side, Math.sqrt(limits.cells)) - 1) >> 1;
  if (
    ![size.rows, size.cols].every((side) => Number.isInteger(side) && side >= 2 && side <= most)
  ) {
    throw new Problem("shape.badSize", { limit: most });
  }
  for (let scale = 1; Math.max(size.rows, size.cols) * scale <= most; scale *= GROWTH) {
    const [rows, cols] = [size.rows, size.cols].map((side) => Math.round(side * scale));
    const rooms = roomsIn(outline, rows, cols);
    const parts = partsOf(rooms);
    if ((parts[0]?.length ?? 0) < SMALLEST_PART) throw new Problem("shape.tooSmall");
    erase(rooms, parts.filter((part) => part.length < SMALLEST_PART));
    const bridges = addBridges(rooms);
    if (!name || wroteName(rooms, name)) return { maze: mazeOf(rooms, isThin), bridges };
  }
  throw new Problem("shape.longName");
}

/** @param {Rooms} rooms @param {Position[][]} parts */
function erase(rooms, parts) {
  for (const [row, col] of parts.flat()) rooms[row][col] = 0;
}

/**
 * Write it near the middle, with a corridor all round it.
 * @param {Rooms} rooms @param {Rooms} name
 * @returns {boolean} It returns false if the name does not fit.
 */
function wroteName(rooms, name) {
  const [height, width] = [name.length + 2, name[0].length + 2];
  const [all] = partsOf(rooms);
  const [middleRow, middleCol] = [0, 1].map((axis) =>
    all.reduce((sum, room) => sum + room[axis] + 0.5, 0) / all.length
  );
  /** @type {{top: number, left: number, distance: number} | undefined} */
  let best;
  // For each column: how many rows, up to this one, have a wide enough run that ends there.
  const stacked = rooms[0].map(() => 0);
  rooms.forEach((line, row) => {
    let run = 0;
    line.forEach((room, col) => {
      run = room ? run + 1 : 0;
      stacked[col] = run >= width ? stacked[col] + 1 : 0;
      if (stacked[col] < height) return;
      const [top, left] = [row + 1 - height, col + 1 - width];
      const distance = Math.hypot(top + height / 2 - middleRow, left + width / 2 - middleCol);
      if (!best || distance < best.distance) best = { top, left, distance };
    });
  });
  if (!best) return false;
  const { top, left } = best;
  name.forEach((line, row) =>
    line.forEach((isInk, col) => isInk && (rooms[top + 1 + row][left + 1 + col] = NAMED))
  );
  // The hole in a letter such as O can never be reached.
  erase(rooms, partsOf(rooms).filter((part) => !part.some(([r, c]) => r === top && c === left)));
  return true;
}

/** @param {Rooms} rooms @param {boolean} isThin @returns {Maze} */
function mazeOf(rooms, isThin) {
  const border = rooms.every((line) => line.every(Boolean)) ? DRAWN : OUTSIDE;
  /** A wall or a post belongs to all the rooms round it. @param {number} row @param {number} col */
  function kindAt(row, col) {
    const near = [row - 1 >> 1, row >> 1]
      .flatMap((r) => [rooms[r]?.[col - 1 >> 1], rooms[r]?.[col >> 1]]);
    return near.includes(NAMED) ? LETTER : near.every(Boolean) ? FREE : border;
  }
  const plan = Array.from(
    { length: 2 * rooms.length + 1 },
    (_, row) =>
      Array.from({ length: 2 * rooms[0].length + 1 }, (_, col) => kindAt(row, col)).join(""),
  );
  const grid = plan.map((line, row) =>
    Array.from(line, (kind, col) => kind !== FREE || (isThin && isPost([row, col])) ? WALL : OPEN)
      .join("")
  );
  // A wide maze is walked from left to right, and any other from top to bottom.
  const slant = rooms[0].length > 1.3 * rooms.length ? 4 : 0.3;
  /** @type {Position[]} */
  const cells = partsOf(rooms)[0].sort(([r1, c1], [r2, c2]) => r1 - r2 + (c1 - c2) * slant)
    .map(([row, col]) => [2 * row + 1, 2 * col + 1]);
  return { grid, plan, start: cells[0], goals: cells.slice(-1) };
}

/** The cells that the user drew, without the frame. @param {Maze} maze @returns {Change[]} */
export function drawnIn(maze) {
  const { grid, plan } = withPlan(maze);
  const { rows, cols } = sizeOf(maze);
  return cellsIn({ top: 0, left: 0, bottom: rows - 1, right: cols - 1 })
    .filter((at) => plan[at[0]][at[1]] === DRAWN && !isFrame(maze, at))
    .map((at) => [at, grid[at[0]][at[1]], DRAWN]);
}

/**
 * The ground with what was drawn on another maze in its middle, as far as that fits.
 * @param {Maze} ground @param {Maze} other @param {boolean} isThin
 */
export function withDrawn(ground, other, isThin) {
  const [size, before] = [sizeOf(ground), sizeOf(other)];
  const [down, across] = [size.rows - before.rows, size.cols - before.cols]
    .map((gain) => 2 * Math.trunc(gain / 4));
  /** @param {Position} at @returns {Position} */
  const moved = ([row, col]) => [row + down, col + across];
  const isFree = (/** @type {Position} */ at) =>
    contains(size, at) && ground.grid[at[0]][at[1]] === OPEN;
  // In a maze of another size, a marker stays only where it is the end of a carved route.
  const isSameSize = size.rows === before.rows && size.cols === before.cols;
  const kept = (/** @type {Position[]} */ markers) =>
    markers.filter(([row, col]) => isSameSize || other.plan?.[row][col] === DRAWN)
      .map(moved).filter(isFree);
  const [[start = ground.start], goals] = [kept([other.start]), kept(other.goals)];
  const marked = { ...ground, start, goals: goals.length > 0 ? goals : ground.goals };
  /** @type {Change[]} */
  const changes = drawnIn(other).map(([at, character]) => [moved(at), character, DRAWN]);
  return drawnOn(marked, changes.filter(([at]) => isFree(at)), isThin);
}

/** Whether walls keep the start from every goal. @param {Maze} maze */
export function isShutOff(maze) {
  const size = sizeOf(maze);
  const reached = new Uint8Array(size.rows * size.cols);
  regionAt(size, maze.start, (at) => !isWall(maze, at), reached);
  return maze.goals.every(([row, col]) => !reached[row * size.cols + col]);
}
