// Where a grid's cells fall on a canvas, in device pixels.

/** @import { Camera } from "../../model/camera.js" */
/** @import { Position, Size } from "../../model/maze.js" */
/** @import { Sheet } from "./surface.js" */

export class Layout {
  #x;
  #y;

  /** @param {Camera} camera @param {Size} size @param {Sheet} sheet */
  constructor(camera, size, { width, height, ratio }) {
    this.size = size;
    /** The side of a cell. */
    this.side = camera.scale * ratio;
    this.#x = Math.round(camera.x * ratio);
    this.#y = Math.round(camera.y * ratio);
    // The cells in view. The ends are one past the last.
    this.firstRow = Math.max(0, Math.floor(-this.#y / this.side));
    this.firstCol = Math.max(0, Math.floor(-this.#x / this.side));
    this.endRow = Math.min(size.rows, Math.ceil((height - this.#y) / this.side));
    this.endCol = Math.min(size.cols, Math.ceil((width - this.#x) / this.side));
  }

  /** @param {number} col */
  left(col) {
    return Math.round(this.#x + col * this.side);
  }

  /** @param {number} row */
  top(row) {
    return Math.round(this.#y + row * this.side);
  }

  /** @param {Position} position @returns {[x: number, y: number]} */
  centre([row, col]) {
    return [this.left(col + 0.5), this.top(row + 0.5)];
  }

  /** @param {(row: number, col: number, cell: number) => void} visit */
  eachInView(visit) {
    for (let row = this.firstRow; row < this.endRow; row++) {
      for (let col = this.firstCol; col < this.endCol; col++) {
        visit(row, col, row * this.size.cols + col);
      }
    }
  }
}
