// Paints a maze whose cells are too small for shapes: one pixel each, then stretched. This is
// what keeps a million cells moving.

/** @import { Maze } from "../../model/maze.js" */
/** @import { Replay } from "../../model/replay.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "./surface.js" */
import { Mark } from "../../model/events.js";
import { OPEN, WALL } from "../../model/maze.js";
import { LOOKS } from "./looks.js";

const WALL_CODE = WALL.charCodeAt(0);
const OPEN_CODE = OPEN.charCodeAt(0);

/** However small the cells, the path is at least this many CSS pixels wide. */
const THINNEST_PATH = 1.5;

/** An image that is filled by hand and then stretched over the cells in view. */
class Layer {
  #canvas = document.createElement("canvas");
  #image = new ImageData(1, 1);

  /** @param {number} width @param {number} height */
  pixels(width, height) {
    if (this.#image.width !== width || this.#image.height !== height) {
      this.#image = new ImageData(width, height);
      Object.assign(this.#canvas, { width, height });
    }
    return new Uint32Array(this.#image.data.buffer);
  }

  /** @param {Sheet} sheet @param {Layout} layout @param {boolean} blended */
  stretch({ context }, layout, blended) {
    this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0);
    const [x, y] = [layout.left(layout.firstCol), layout.top(layout.firstRow)];
    const [right, bottom] = [layout.left(layout.endCol), layout.top(layout.endRow)];
    context.imageSmoothingEnabled = blended;
    context.drawImage(this.#canvas, x, y, Math.max(2, right - x), Math.max(2, bottom - y));
  }
}

const cellLayer = new Layer();
const pathLayer = new Layer();

/** @param {Sheet} sheet @param {Layout} layout @param {Maze} maze @param {Replay | null} replay */
export function paintPixels(sheet, layout, { grid }, replay) {
  const { firstRow, firstCol, endRow, endCol } = layout;
  if (endCol <= firstCol || endRow <= firstRow) return;
  const pixels = cellLayer.pixels(endCol - firstCol, endRow - firstRow);
  const grounds = new Uint32Array(128).fill(asPixel(sheet.colours.cost));
  grounds[WALL_CODE] = asPixel(sheet.colours.wall);
  grounds[OPEN_CODE] = asPixel(sheet.colours.open);
  const fills = Uint32Array.from(LOOKS, ({ tiny }) => asPixel(sheet.colours[tiny]));
  const marks = replay?.marks;
  for (let row = firstRow, pixel = 0; row < endRow; row++) {
    const characters = grid[row];
    const rowStart = row * characters.length;
    for (let col = firstCol; col < endCol; col++) {
      const mark = marks ? marks[rowStart + col] : Mark.NONE;
      pixels[pixel++] = mark === Mark.NONE ? grounds[characters.charCodeAt(col)] : fills[mark];
    }
  }
  // Below a pixel a cell, blending keeps thin walls from vanishing.
  cellLayer.stretch(sheet, layout, layout.pitch < 1);
  if (marks && layout.pitch < THINNEST_PATH * sheet.ratio) thickenPath(sheet, layout, marks);
}

/**
 * Paint each block of cells that the path touches.
 * @param {Sheet} sheet @param {Layout} layout @param {Uint8Array} marks
 */
function thickenPath(sheet, layout, marks) {
  const { firstRow, firstCol, endRow, endCol } = layout;
  const shrink = layout.pitch / (THINNEST_PATH * sheet.ratio);
  const width = Math.ceil((endCol - firstCol) * shrink);
  const pixels = pathLayer.pixels(width, Math.ceil((endRow - firstRow) * shrink)).fill(0);
  const colour = asPixel(sheet.colours.accent);
  for (let row = firstRow; row < endRow; row++) {
    const [cells, line] = [row * layout.size.cols, Math.floor((row - firstRow) * shrink) * width];
    for (let col = firstCol; col < endCol; col++) {
      if (marks[cells + col] === Mark.PATH) pixels[line + ((col - firstCol) * shrink | 0)] = colour;
    }
  }
  pathLayer.stretch(sheet, layout, false);
}

/** @param {string} colour As `rgb(r, g, b)`. */
function asPixel(colour) {
  const [red, green, blue] = colour.match(/\d+/g)?.map(Number) ?? [];
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
}
