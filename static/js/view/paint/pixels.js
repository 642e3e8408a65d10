// Paints a maze whose cells are too small for shapes: one pixel each, then stretched. The picture
// is kept, and only what has changed is painted again, which keeps a million cells moving.

/** @import { Maze, Size } from "../../model/maze.js" */
/** @import { Replay } from "../../model/replay.js" */
/** @import { Palette } from "../theme.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "./surface.js" */
import { Mark } from "../../model/events.js";
import { OPEN, WALL } from "../../model/maze.js";
import { LOOKS } from "./looks.js";

/** However small the cells, the path is at least this many CSS pixels wide. */
const THINNEST_PATH = 1.5;
/** A character of the grid fits in this many. */
const CODE_BITS = 6;

/** An image that is filled by hand. */
class Layer {
  #canvas = document.createElement("canvas");
  #image;
  // The pixels that the canvas has yet to be given.
  #first = Infinity;
  #last = -1;

  /** @param {number} width @param {number} height */
  constructor(width, height) {
    this.#image = new ImageData(width, height);
    Object.assign(this.#canvas, { width, height });
    this.width = width;
    this.pixels = new Uint32Array(this.#image.data.buffer);
  }

  /** @param {number} first @param {number} last */
  touch(first, last) {
    [this.#first, this.#last] = [Math.min(this.#first, first), Math.max(this.#last, last)];
  }

  /** @param {Sheet} sheet @param {Layout} layout @param {Size} covered @param {boolean} blended */
  stretch({ context }, layout, { rows, cols }, blended) {
    const { width } = this;
    const [top, bottom] = [Math.floor(this.#first / width), Math.floor(this.#last / width) + 1];
    if (bottom > top) {
      this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0, 0, top, width, bottom - top);
    }
    [this.#first, this.#last] = [Infinity, -1];
    const [x, y] = [layout.left(0), layout.top(0)];
    context.imageSmoothingEnabled = blended;
    context.drawImage(
      this.#canvas,
      x,
      y,
      Math.max(2, layout.left(cols) - x),
      Math.max(2, layout.top(rows) - y),
    );
  }
}

class Picture {
  /** @type {string[]} */
  #grid = [];
  #step = 0;
  #codes;
  #table;

  /** @param {Size} size @param {Palette} colours @param {Replay | null} replay */
  constructor(size, colours, replay) {
    this.size = size;
    this.colours = colours;
    this.replay = replay;
    this.cells = new Layer(size.cols, size.rows);
    this.marks = replay?.marks ?? new Uint8Array(size.rows * size.cols);
    /** @type {ThickPath | null} */
    this.path = null;
    this.#codes = new Uint8Array(size.rows * size.cols);
    this.#table = pixelTable(colours);
  }

  /** @param {string[]} grid */
  catchUp(grid) {
    const { cells: { pixels }, marks, replay, size: { cols } } = this;
    const [codes, table, encoder] = [this.#codes, this.#table, new TextEncoder()];
    grid.forEach((line, row) => {
      if (line === this.#grid[row]) return;
      encoder.encodeInto(line, codes.subarray(row * cols));
      for (let cell = row * cols, end = cell + cols; cell < end; cell++) {
        pixels[cell] = table[marks[cell] << CODE_BITS | codes[cell]];
      }
      this.cells.touch(row * cols, row * cols);
    });
    this.#grid = grid;
    if (!replay) return;

    const passed = replay.cells.subarray(
      Math.min(this.#step, replay.step),
      Math.max(this.#step, replay.step),
    );
    let [first, last] = [pixels.length, -1];
    for (let index = 0; index < passed.length; index++) {
      const cell = passed[index];
      if (cell < 0) continue;
      pixels[cell] = table[marks[cell] << CODE_BITS | codes[cell]];
      if (cell < first) first = cell;
      if (cell > last) last = cell;
    }
    this.cells.touch(first, last);
    this.path?.update(passed, marks);
    this.#step = replay.step;
  }
}

/** A pixel for each block of cells that the path touches. */
class ThickPath {
  #onPath;
  #counts;
  #cols;
  #colour;

  /** @param {Picture} picture @param {number} block Its side, in cells. */
  constructor({ size: { rows, cols }, marks, colours }, block) {
    const [down, across] = [Math.ceil(rows / block), Math.ceil(cols / block)];
    this.block = block;
    this.covered = { rows: down * block, cols: across * block };
    this.layer = new Layer(across, down);
    this.#onPath = new Uint8Array(marks.length);
    this.#counts = new Int32Array(down * across);
    this.#cols = cols;
    this.#colour = asPixel(colours.accent);
    for (let cell = -1; (cell = marks.indexOf(Mark.PATH, cell + 1)) >= 0;) this.#flip(cell);
    this.layer.touch(0, down * across - 1);
  }

  /** @param {Int32Array} cells Those whose marks may have changed. @param {Uint8Array} marks */
  update(cells, marks) {
    const onPath = this.#onPath;
    for (let index = 0; index < cells.length; index++) {
      const cell = cells[index];
      if (cell >= 0 && Number(marks[cell] === Mark.PATH) !== onPath[cell]) this.#flip(cell);
    }
    if (cells.length > 0) this.layer.touch(0, this.#counts.length - 1);
  }

  /** @param {number} cell */
  #flip(cell) {
    const { block, layer } = this;
    const pixel = (cell / this.#cols / block | 0) * layer.width + (cell % this.#cols / block | 0);
    this.#onPath[cell] ^= 1;
    this.#counts[pixel] += this.#onPath[cell] ? 1 : -1;
    layer.pixels[pixel] = this.#counts[pixel] > 0 ? this.#colour : 0;
  }
}

/** @type {WeakMap<object, Picture>} One for each replay, and one for a maze with none. */
const pictures = new WeakMap();

/** @param {Sheet} sheet @param {Layout} layout @param {Maze} maze @param {Replay | null} replay */
export function paintPixels(sheet, layout, { grid }, replay) {
  const { size, pitch } = layout;
  let picture = pictures.get(replay ?? pictures);
  if (
    picture?.colours !== sheet.colours || picture.size.rows !== size.rows ||
    picture.size.cols !== size.cols
  ) {
    pictures.set(replay ?? pictures, picture = new Picture(size, sheet.colours, replay));
  }
  picture.catchUp(grid);
  // Below a pixel a cell, blending keeps thin walls from vanishing.
  picture.cells.stretch(sheet, layout, size, pitch < 1);

  const block = Math.ceil(THINNEST_PATH * sheet.ratio / pitch);
  if (!replay || block === 1) return;
  if (picture.path?.block !== block) picture.path = new ThickPath(picture, block);
  picture.path.layer.stretch(sheet, layout, picture.path.covered, false);
}

/** A pixel for each mark and character. @param {Palette} colours */
function pixelTable(colours) {
  const table = new Uint32Array(LOOKS.length << CODE_BITS).fill(asPixel(colours.cost));
  table[WALL.charCodeAt(0)] = asPixel(colours.wall);
  table[OPEN.charCodeAt(0)] = asPixel(colours.open);
  LOOKS.forEach(({ tiny }, mark) => {
    if (mark !== Mark.NONE) table.fill(asPixel(colours[tiny]), mark << CODE_BITS);
  });
  return table;
}

/** @param {string} colour As `rgb(r, g, b)`. */
function asPixel(colour) {
  const [red, green, blue] = colour.match(/\d+/g)?.map(Number) ?? [];
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
}
