// Where a grid's cells lie on its stage. A cell of even size is one unit.

/** @import { Position, Size } from "../core/maze.js" */
/** @import { Area } from "../paint/camera.js" */
/** @import { Extent, Point, Spot } from "../paint/stage.js" */
/** @import { Sheet } from "../paint/surface.js" */
import { contains } from "../core/maze.js";
import { distanceTo, placeAt } from "../core/thin-walls.js";
import { Camera } from "../paint/camera.js";
import { Layout } from "./layout.js";

/** @param {Size} size @returns {Extent} */
export function extentOf(size) {
  return { width: distanceTo(size, size.cols), height: distanceTo(size, size.rows) };
}

/**
 * Return the row and column of a point, with fractions. It may be off the grid.
 * @param {Size} size @param {Point} point @returns {Position}
 */
export function placeOf(size, { x, y }) {
  return [placeAt(size, y), placeAt(size, x)];
}

/** @param {Size} size @param {number[]} cell @returns {Point} */
export function centreOf(size, [row, col]) {
  return { x: distanceTo(size, col + 0.5), y: distanceTo(size, row + 0.5) };
}

/**
 * @param {Size} size @param {Spot} spot A cell, or with no column a whole row.
 * @returns {Area | null}
 */
export function boxOf(size, [row, col]) {
  if (!contains(size, [row, col ?? 0])) return null;
  const [left, top] = [distanceTo(size, col ?? 0), distanceTo(size, row)];
  const [right, bottom] = [distanceTo(size, (col ?? size.cols - 1) + 1), distanceTo(size, row + 1)];
  return { left, top, width: right - left, height: bottom - top };
}

/**
 * Return the layout that shows a whole grid as large as fits on a sheet.
 * @param {Size} size @param {Sheet} sheet @param {number} margin It is measured in CSS pixels.
 */
export function fittedLayout(size, sheet, margin, camera = new Camera()) {
  const [width, height] = [sheet.width, sheet.height].map((side) =>
    side / sheet.ratio - 2 * margin
  );
  camera.frame(extentOf(size), { left: margin, top: margin, width, height }, sheet.ratio);
  return new Layout(camera, size, sheet);
}

/** @param {Position} from @param {Position} to @param {number} share @returns {Position} */
export function between([row, col], [toRow, toCol], share) {
  return [row + (toRow - row) * share, col + (toCol - col) * share];
}
