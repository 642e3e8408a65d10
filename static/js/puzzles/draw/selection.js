// A selected part of the maze. It floats: what it covers comes back when it moves on.

/** @import { Change, Maze, Position } from "../../core/maze.js" */
/** @import { Stroke } from "../../editor/stroke.js" */
/** @import { Box } from "./box.js" */
import { cellOf, contains, FREE, OPEN, sameMaze, sizeOf, withMarkers } from "../../core/maze.js";
import { isFrame, withPlan } from "../../core/plan.js";
import { inRooms } from "../../core/thin-walls.js";
import { boxBetween, cellsIn, holds } from "./box.js";
import { drawnOn } from "./brushes.js";

/**
 * @typedef {object} Piece
 * @property {Box} box
 * @property {Change[]} cells Where they are now, which may be off the grid.
 * @property {(Position | null)[]} markers The start and each goal, if the piece carries it.
 * @property {Maze} under The maze without the piece.
 * @property {boolean} isThin
 */
/** @typedef {(cell: Position) => Position} Move */

/** @type {Record<string, (box: Box) => Move>} Each keeps the top left corner of the box. */
const TURNS = {
  mirror: ({ left, right }) => ([row, col]) => [row, left + right - col],
  flip: ({ top, bottom }) => ([row, col]) => [top + bottom - row, col],
  rotate: ({ top, left, bottom }) => ([row, col]) => [top + col - left, left + bottom - row],
};
export const ACTIONS = ["copy", ...Object.keys(TURNS), "delete"];

export class Selection {
  /** @type {{maze: Maze, box: Box, isThin: boolean, piece?: Piece} | null} */
  #state = null;

  /** Any other change to the maze ends the selection. @param {Maze} maze */
  boxIn(maze) {
    return this.#state && sameMaze(this.#state.maze, maze) ? this.#state.box : null;
  }

  clear() {
    this.#state = null;
  }

  /**
   * A drag moves the selection if it begins inside it, and otherwise makes a new one.
   * @param {Maze} maze @param {Position} origin @param {boolean} isThin @returns {Stroke}
   */
  begin(maze, origin, isThin) {
    const box = this.boxIn(maze);
    const piece = box && holds(box, cellOf(origin)) && !isWhole(maze, box) && this.#piece();
    if (!piece || piece.isThin !== isThin) {
      return (pointer) => {
        this.#state = { maze, box: boxBetween(maze, origin, pointer, isThin), isThin };
        return maze;
      };
    }
    const before = this.#state;
    return (pointer) => {
      const [from, to] = [origin, pointer].map(isThin ? inRooms : cellOf);
      const [down, right] = to.map((end, axis) => Math.round(end - from[axis]) * stepOf(piece));
      if (down !== 0 || right !== 0) return this.#put(shifted(piece, down, right));
      this.#state = before;
      return maze;
    };
  }

  /**
   * @param {string} action One of `ACTIONS`.
   * @returns {Maze | null} It returns null if nothing is selected.
   */
  apply(action) {
    const piece = this.#piece();
    if (!this.#state || !piece) return null;
    const { maze, box, isThin } = this.#state;
    if (action === "delete") {
      this.clear();
      return piece.under;
    }
    if (action === "copy") return this.#put(copyBeside({ ...piece, under: maze, markers: [] }));
    if (!isWhole(maze, box)) return this.#put(centredOn(box, moved(piece, TURNS[action](box))));
    const whole = turned(maze, TURNS[action](box), action === "rotate");
    const { rows, cols } = sizeOf(whole);
    this.#state = { maze: whole, box: { ...box, bottom: rows - 1, right: cols - 1 }, isThin };
    return whole;
  }

  #piece() {
    if (!this.#state) return null;
    const { maze, box, isThin, piece } = this.#state;
    return piece ?? lifted(maze, box, isThin);
  }

  /** @param {Piece} piece */
  #put(piece) {
    const { under, cells, box, isThin } = piece;
    const [start, ...goals] = [under.start, ...under.goals].map((was, index) => {
      const to = piece.markers[index];
      return to && contains(sizeOf(under), to) && !isFrame(under, to) ? to : was;
    });
    const maze = drawnOn(withMarkers(under, start, goals), cells, isThin);
    this.#state = { maze, box, isThin, piece };
    return maze;
  }
}

/** @param {Maze} maze @param {Box} box */
function isWhole(maze, box) {
  const { rows, cols } = sizeOf(maze);
  return holds(box, [0, 0]) && holds(box, [rows - 1, cols - 1]);
}

/** A piece with thin walls moves by whole rooms. @param {Piece} piece */
function stepOf({ isThin }) {
  return isThin ? 2 : 1;
}

/**
 * The frame stays behind.
 * @param {Maze} maze @param {Box} box @param {boolean} isThin @returns {Piece}
 */
function lifted(maze, box, isThin) {
  const { grid, plan } = withPlan(maze);
  const places = cellsIn(box).filter((at) => !isFrame(maze, at));
  return {
    box,
    isThin,
    cells: places.map(([row, col]) => [[row, col], grid[row][col], plan[row][col]]),
    markers: [maze.start, ...maze.goals].map((marker) => holds(box, marker) ? marker : null),
    under: drawnOn(maze, places.map((at) => [at, OPEN, FREE]), isThin),
  };
}

/** @param {Piece} piece @param {Move} move @returns {Piece} */
function moved(piece, move) {
  const { top, left, bottom, right } = piece.box;
  const [[r1, c1], [r2, c2]] = [move([top, left]), move([bottom, right])];
  return {
    ...piece,
    box: {
      top: Math.min(r1, r2),
      left: Math.min(c1, c2),
      bottom: Math.max(r1, r2),
      right: Math.max(c1, c2),
    },
    cells: piece.cells.map(([at, character, kind]) => [move(at), character, kind]),
    markers: piece.markers.map((marker) => marker && move(marker)),
  };
}

/**
 * It stops at the edge of the grid.
 * @param {Piece} piece @param {number} down @param {number} across
 */
function shifted(piece, down, across) {
  const { top, left, bottom, right } = piece.box;
  const { rows, cols } = sizeOf(piece.under);
  const whole = (/** @type {number} */ cells) => Math.floor(cells / stepOf(piece)) * stepOf(piece);
  const rowShift = Math.max(-top, whole(Math.min(down, rows - 1 - bottom)));
  const colShift = Math.max(-left, whole(Math.min(across, cols - 1 - right)));
  return moved(piece, ([row, col]) => [row + rowShift, col + colShift]);
}

/** Four turns must come back to the same place. @param {Box} box @param {Piece} piece */
function centredOn({ bottom, right }, piece) {
  const half = (/** @type {number} */ cells) =>
    Math.trunc(cells / 2 / stepOf(piece)) * stepOf(piece);
  return shifted(piece, half(bottom - piece.box.bottom), half(right - piece.box.right));
}

/** Put a copy on the side where it covers the least of its original. @param {Piece} piece */
function copyBeside(piece) {
  const { top, left, bottom, right } = piece.box;
  const [height, width] = [bottom - top, right - left].map((span) => span + (piece.isThin ? 0 : 1));
  const clearance = (/** @type {Piece} */ { box }) =>
    Math.abs(box.top - top) / height + Math.abs(box.left - left) / width;
  return [[0, width], [height, 0], [0, -width], [-height, 0]]
    .map(([down, across]) => shifted(piece, down, across))
    .reduce((best, other) => clearance(other) > clearance(best) ? other : best);
}

/**
 * The whole maze, with its frame.
 * @param {Maze} maze @param {Move} move @param {boolean} swapsSides @returns {Maze}
 */
function turned(maze, move, swapsSides) {
  const { rows, cols } = sizeOf(maze);
  /** @param {string[]} lines */
  function turn(lines) {
    const cells = Array.from({ length: swapsSides ? cols : rows }, () => [""]);
    lines.forEach((line, row) =>
      [...line].forEach((character, col) => {
        const [toRow, toCol] = move([row, col]);
        cells[toRow][toCol] = character;
      })
    );
    return cells.map((row) => row.join(""));
  }
  const markers = { start: move(maze.start), goals: maze.goals.map(move) };
  return { grid: turn(maze.grid), ...markers, ...(maze.plan && { plan: turn(maze.plan) }) };
}
