// Paints a maze whose cells are too small for shapes: one pixel each, then stretched. The picture
// is kept, and only what has changed is painted again, which keeps a million cells moving.

/** @import { Maze, Size } from "../../model/maze.js" */
/** @import { Replay } from "../../model/replay.js" */
/** @import { Palette } from "../theme.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "./surface.js" */
import { Mark } from "../../model/events.js";
import { OPEN, WALL } from "../../model/maze.js";
import { asPixel, Layer } from "./layer.js";
import { LOOKS } from "./looks.js";

/** However small the cells, the path is at least this many CSS pixels wide. */
const THINNEST_PATH = 1.5;
/** A character of the grid fits in this many. */
const CODE_BITS = 6;

class Picture {
  /** @type {string[]} */
  #grid = [];
  #codes;
  /** The marks as they were last painted. */
  #painted;
  #table;

  /** @param {Size} size @param {Palette} colours */
  constructor(size, colours) {
    this.size = size;
    this.colours = colours;
    this.cells = new Layer(size, 1);
    /** @type {ThickPath | null} */
    this.path = null;
    this.#codes = new Uint8Array(size.rows * size.cols);
    this.#painted = new Uint8Array(size.rows * size.cols);
    this.#table = pixelTable(colours);
  }

  /** @param {string[]} grid */
  showGrid(grid) {
    const [encoder, { cols }] = [new TextEncoder(), this.size];
    grid.forEach((line, row) => {
      if (line === this.#grid[row]) return;
      encoder.encodeInto(line, this.#codes.subarray(row * cols));
      this.#paint(row * cols, (row + 1) * cols, this.#painted);
    });
    this.#grid = grid;
  }

  /** Most of them are as they were, and comparing four at a time finds the rest. @param {Uint8Array} marks */
  showMarks(marks) {
    const words = marks.length >> 2;
    const now = new Int32Array(marks.buffer, 0, words);
    const before = new Int32Array(this.#painted.buffer, 0, words);
    for (let word = 0; word < words; word++) {
      if (now[word] === before[word]) continue;
      const first = word;
      while (word < words && now[word] !== before[word]) word++;
      this.#paint(4 * first, 4 * word, marks);
    }
    if (marks.length % 4 > 0) this.#paint(4 * words, marks.length, marks);
  }

  /** @param {number} first @param {number} end @param {Uint8Array} marks */
  #paint(first, end, marks) {
    const { cells, path, cells: { pixels } } = this;
    const table = this.#table, codes = this.#codes, painted = this.#painted;
    for (let cell = first; cell < end; cell++) {
      const mark = marks[cell];
      if ((mark === Mark.PATH) !== (painted[cell] === Mark.PATH)) {
        path?.count(cell, mark === Mark.PATH ? 1 : -1);
      }
      painted[cell] = mark;
      pixels[cell] = table[mark << CODE_BITS | codes[cell]];
    }
    cells.touch(first);
    cells.touch(end - 1);
  }
}

/** A pixel for each block of cells that the path touches. */
class ThickPath extends Layer {
  #counts = new Int32Array(this.pixels.length);
  #cols;
  #colour;

  /** @param {Picture} picture @param {number} block @param {Uint8Array} marks */
  constructor({ size, colours }, block, marks) {
    super(size, block);
    this.#cols = size.cols;
    this.#colour = asPixel(colours.accent);
    for (let cell = -1; (cell = marks.indexOf(Mark.PATH, cell + 1)) >= 0;) this.count(cell, 1);
  }

  /** @param {number} cell @param {1 | -1} change It has joined the path, or left it. */
  count(cell, change) {
    const row = cell / this.#cols | 0;
    const pixel = (row / this.block | 0) * this.width +
      ((cell - row * this.#cols) / this.block | 0);
    this.#counts[pixel] += change;
    this.pixels[pixel] = this.#counts[pixel] > 0 ? this.#colour : 0;
    this.touch(pixel);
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
    pictures.set(replay ?? pictures, picture = new Picture(size, sheet.colours));
  }
  picture.showGrid(grid);
  if (replay) picture.showMarks(replay.marks);
  // Below a pixel a cell, blending keeps thin walls from vanishing.
  picture.cells.stretch(sheet, layout, pitch < 1);

  const block = Math.ceil(THINNEST_PATH * sheet.ratio / pitch);
  if (!replay || block === 1) return;
  if (picture.path?.block !== block) picture.path = new ThickPath(picture, block, replay.marks);
  picture.path.stretch(sheet, layout, false);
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
