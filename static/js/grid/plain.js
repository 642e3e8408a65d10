// Paints a maze as a puzzle: solid walls and a route, with no digits and no gaps between the cells.

/** @import { Maze, Position } from "../core/maze.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "../paint/surface.js" */
import { hasCosts, LETTER, OUTSIDE, WALL } from "../core/maze.js";
import { shownGrid } from "../core/plan.js";
import { isPost, THIN } from "../core/thin-walls.js";
import { paintMarkers } from "./markers.js";
import { paintPixels } from "./pixels.js";

/** @typedef {(row: number, col: number) => boolean} CellTest */

const THICKEST_LINE = 5;
/** With more cells than this in view, and tiny ones, shapes take too long. */
const MOST_SHAPED_CELLS = 120_000;

/**
 * @param {Sheet} sheet @param {Layout} layout @param {Maze} maze
 * @param {() => void} [paintFloor] Whatever lies on the open cells.
 * @param {boolean} [showsPosts] A post with no wall beside it is a dot to draw from.
 */
export function paintPlain(sheet, layout, maze, paintFloor, showsPosts = false) {
  const { colours, ratio } = sheet;
  const inView = (layout.endRow - layout.firstRow) * (layout.endCol - layout.firstCol);
  if (!sheet.isPaper && inView > MOST_SHAPED_CELLS && layout.pitch < 2 * ratio) {
    paintPixels(sheet, layout, maze, null);
    paintFloor?.();
    return paintMarkers(sheet, layout, maze);
  }
  const shown = shownGrid(maze, layout.size.thin);
  /** @type {CellTest} */
  const isLonePost = (row, col) =>
    Boolean(layout.size.thin) && isPost([row, col]) &&
    ![shown[row - 1]?.[col], shown[row + 1]?.[col], shown[row][col - 1], shown[row][col + 1]]
      .some((near) => near === WALL || near === LETTER);
  /** @param {string} colour @param {CellTest} test */
  const fill = (colour, test) => fillCells(sheet, layout, colour, test);

  fill(colours.open, (row, col) => shown[row][col] !== OUTSIDE);
  if (hasCosts(maze)) fill(colours.square, (row, col) => /\d/.test(shown[row][col]));
  paintFloor?.();
  // A marker may be larger than its cell, and must not hide a wall.
  paintMarkers(sheet, layout, maze);
  fill(colours.wall, (row, col) => shown[row][col] === WALL && !isLonePost(row, col));
  if (maze.plan) fill(colours.letter, (row, col) => shown[row][col] === LETTER);
  if (showsPosts) {
    fill(colours.edge, (row, col) => shown[row][col] === WALL && isLonePost(row, col));
  }
}

/**
 * Fill the cells that pass a test, as one shape of as few rectangles as is easy.
 * @param {Sheet} sheet @param {Layout} layout @param {string} colour @param {CellTest} test
 */
export function fillCells(sheet, layout, colour, test) {
  const { context } = sheet;
  const [left, top] = edgesOf(sheet, layout);
  /**
   * @type {Map<number, {end: number, since: number}>} Runs in the row above, by their first cell.
   */
  let above = new Map();
  context.beginPath();
  for (let row = layout.firstRow; row <= layout.endRow; row++) {
    /** @type {typeof above} */
    const runs = new Map();
    for (let end = layout.firstCol; row < layout.endRow && end < layout.endCol; end++) {
      const first = end;
      while (end < layout.endCol && test(row, end)) end++;
      const same = above.get(first);
      if (end > first) runs.set(first, same?.end === end ? same : { end, since: row });
    }
    for (const [first, run] of above) {
      if (runs.get(first) === run) continue;
      const [x, y] = [left(first), top(run.since)];
      context.rect(x, y, left(run.end) - x, top(row) - y);
    }
    above = runs;
  }
  context.fillStyle = colour;
  context.fill();
}

/**
 * Where each column and row begins. Thin walls all get one width.
 * @param {Sheet} sheet @param {Layout} layout
 */
function edgesOf({ ratio }, layout) {
  const width = Math.max(1, Math.round(Math.min(THIN * layout.pitch, THICKEST_LINE * ratio)));
  return [layout.left.bind(layout), layout.top.bind(layout)].map(
    (along) => (/** @type {number} */ index) => {
      if (!layout.size.thin) return along(index);
      return along(index - index % 2 + 0.5) - (width >> 1) + index % 2 * width;
    },
  );
}

/**
 * A line through cells that are side by side.
 * @param {Sheet} sheet @param {Layout} layout @param {Position[]} cells @param {string} [colour]
 */
export function paintRoute({ context, colours, ratio }, layout, cells, colour = colours.accent) {
  context.beginPath();
  cells.forEach((cell, index) => {
    const [before, after] = [cells[index - 1], cells[index + 1]];
    const isStraight = before && after && (before[0] === after[0] || before[1] === after[1]);
    if (!isStraight) context.lineTo(...layout.centre(cell));
  });
  context.strokeStyle = colour;
  context.lineWidth = Math.max(1.5 * ratio, layout.side * 0.28);
  context.lineCap = context.lineJoin = "round";
  context.stroke();
}
