// Which part of a grid is in view, and how large. Lengths are CSS pixels from the canvas's corner.

/** @import { Position, Size } from "../core/maze.js" */
import { cellOf } from "../core/maze.js";
import { distanceTo, placeAt } from "../core/thin-walls.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Area */

const LARGEST_FITTED_CELL = 110;
const LARGEST_CELL = 180;

export class Camera {
  /** The side of a cell. */
  scale = 1;
  /** Where the grid's top left corner is. */
  x = 0;
  y = 0;
  /** Until the user zooms or pans, the grid follows the size of the window. */
  fitted = true;
  /** @type {Size} */
  #size = { rows: 1, cols: 1 };
  /** @type {Area} */
  #area = { left: 0, top: 0, width: 1, height: 1 };
  #pixelRatio = 1;
  #evenFrom;

  /** @param {number} [evenFrom] Cells of this many device pixels or more take whole ones. */
  constructor(evenFrom = 8) {
    this.#evenFrom = evenFrom;
  }

  /** @param {Size} size @param {Area} area @param {number} pixelRatio */
  frame(size, area, pixelRatio) {
    const resized = size.rows !== this.#size.rows || size.cols !== this.#size.cols;
    [this.#size, this.#area, this.#pixelRatio] = [size, area, pixelRatio];
    if (this.fitted || resized) this.fit();
    else this.#keepInSight();
  }

  fit() {
    const { left, top, width, height } = this.#area;
    this.scale = this.#fittedScale();
    this.x = left + (width - this.#along(this.#size.cols)) / 2;
    this.y = top + (height - this.#along(this.#size.rows)) / 2;
    this.fitted = true;
  }

  /**
   * Zoom about a point that stays still.
   * @param {number} factor @param {number} [x] @param {number} [y]
   */
  zoom(factor, x = this.#middle().x, y = this.#middle().y) {
    const scale = Math.min(this.scale * factor, LARGEST_CELL);
    if (factor < 1 && scale <= this.#fittedScale()) return this.fit();
    this.x = x - (x - this.x) * scale / this.scale;
    this.y = y - (y - this.y) * scale / this.scale;
    this.scale = scale;
    this.pan(0, 0);
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.x += right;
    this.y += down;
    this.fitted = false;
    this.#keepInSight();
  }

  /**
   * Bring a cell to the middle, along each axis on which it is out of view.
   * @param {Position} position
   */
  reveal([row, col]) {
    if (this.fitted) return;
    const { left, top, width, height } = this.#area;
    /** @param {number} edge @param {number} from @param {number} length */
    const shift = (edge, from, length) =>
      edge >= from && edge + this.scale <= from + length
        ? 0
        : from + (length - this.scale) / 2 - edge;
    this.pan(
      shift(this.x + this.#along(col), left, width),
      shift(this.y + this.#along(row), top, height),
    );
  }

  /** @param {number} x @param {number} y @returns {Position} It may be off the grid. */
  cellAt(x, y) {
    return cellOf(this.placeAt(x, y));
  }

  /** The same, with fractions. @param {number} x @param {number} y @returns {Position} */
  placeAt(x, y) {
    const place = (/** @type {number} */ pixels) => placeAt(this.#size, pixels / this.scale);
    return [place(y - this.y), place(x - this.x)];
  }

  /** @param {Position} position */
  centreOf([row, col]) {
    return { x: this.x + this.#along(col + 0.5), y: this.y + this.#along(row + 0.5) };
  }

  /** Pixels from the grid's edge to a row or column. @param {number} place */
  #along(place) {
    return distanceTo(this.#size, place) * this.scale;
  }

  #fittedScale() {
    const { width, height } = this.#area;
    const [across, down] = [this.#size.cols, this.#size.rows].map((n) => distanceTo(this.#size, n));
    const scale = Math.min(width / across, height / down, LARGEST_FITTED_CELL);
    // Whole device pixels make all cells alike, but would waste too much room on small ones.
    const pixels = Math.max(scale, 0.01) * this.#pixelRatio;
    if (pixels >= this.#evenFrom) return Math.floor(pixels) / this.#pixelRatio;
    // With almost a whole number of cells in each pixel, the walls would show false stripes.
    const even = 1 / Math.ceil(1 / pixels);
    return (even > 0.8 * pixels ? even : pixels) / this.#pixelRatio;
  }

  #middle() {
    const { left, top, width, height } = this.#area;
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** The grid may slide until its edge reaches the middle of the view. */
  #keepInSight() {
    const { x, y } = this.#middle();
    this.x = Math.min(x, Math.max(this.x, x - this.#along(this.#size.cols)));
    this.y = Math.min(y, Math.max(this.y, y - this.#along(this.#size.rows)));
  }
}
