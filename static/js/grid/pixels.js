// Paints a maze whose cells are too small for shapes: one pixel each, then stretched. The picture
// is kept, and only what has changed is painted again, which keeps a million cells moving.

/** @import { Size } from "../core/maze.js" */
/** @import { Cells } from "../core/plan.js" */
/** @import { Replay } from "../replay/replay.js" */
/** @import { Palette } from "../ui/theme.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "../paint/surface.js" */
import { Mark } from "../replay/events.js";
import { LETTER, OPEN, OUTSIDE, WALL } from "../core/maze.js";
import { shownGrid } from "../core/plan.js";
import { asPixel, Bitmap } from "./bitmap.js";
import { LOOKS } from "./looks.js";

/** However small the cells, the path is at least this many CSS pixels wide. */
const THINNEST_PATH = 1.5;
const KIND_BITS = 2;
/** This many words are compared together. Painting them all is quicker than picking some out. */
const SPAN = 256;

/** It reads marks and characters four at a time, as words. */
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
    this.cells = new Bitmap(size, 1);
    /** @type {ThickPath | null} */
    this.path = null;
    this.#codes = new Int32Array(Math.ceil(size.rows * size.cols / 4));
    this.#painted = this.#codes.slice();
    this.#table = pixelTable(colours);
  }

  /** @param {string[]} grid */
  showGrid(grid) {
    const [encoder, { cols }] = [new TextEncoder(), this.size];
    const codes = new Uint8Array(this.#codes.buffer);
    grid.forEach((line, row) => {
      if (line === this.#grid[row]) return;
      encoder.encodeInto(
        line.replace(/[89=]/g, (other) => other === LETTER ? WALL : "2"),
        codes.subarray(row * cols),
      );
      this.#paint(row * cols >> 2, (row + 1) * cols + 3 >> 2, this.#painted);
    });
    this.#grid = grid;
  }

  /** @param {Uint8Array} marks */
  showMarks(marks) {
    const words = new Int32Array(marks.buffer);
    let [from, to] = [Infinity, 0];
    for (let first = 0; first < words.length; first += SPAN) {
      const end = Math.min(first + SPAN, words.length);
      if (sameWords(words, this.#painted, first, end)) continue;
      this.#paint(first, end, words);
      from = Math.min(from, first);
      to = end;
    }
    if (to > 0) this.path?.show(marks, 4 * from, 4 * to);
  }

  /** @param {number} first @param {number} end @param {Int32Array} words */
  #paint(first, end, words) {
    const { pixels } = this.cells;
    const table = this.#table, codes = this.#codes, painted = this.#painted;
    for (let word = first, cell = 4 * first; word < end; word++, cell += 4) {
      const keys = (painted[word] = words[word]) << KIND_BITS | kinds(codes[word]);
      pixels[cell] = table[keys & 255];
      pixels[cell + 1] = table[keys >> 8 & 255];
      pixels[cell + 2] = table[keys >> 16 & 255];
      pixels[cell + 3] = table[keys >>> 24];
    }
    this.cells.touch(4 * first, 4 * end);
  }
}

/**
 * Two bits of each character tell apart a wall, an open cell, a cost of 2 to 7, and the outside.
 * @param {number} codes
 */
function kinds(codes) {
  return codes >> 3 & 0x03030303;
}

/** @param {Int32Array} a @param {Int32Array} b @param {number} first @param {number} end */
function sameWords(a, b, first, end) {
  while (first < end && a[first] === b[first]) first++;
  return first === end;
}

/** A pixel for each block of cells that the path touches. */
class ThickPath extends Bitmap {
  #cols;
  #colour;

  /** @param {Picture} picture @param {number} block @param {Uint8Array} marks */
  constructor({ size, colours }, block, marks) {
    super(size, block);
    this.#cols = size.cols;
    this.#colour = asPixel(colours.accent);
    this.show(marks, 0, marks.length);
  }

  /**
   * Paint again every row of blocks that has one of these cells.
   * @param {Uint8Array} marks @param {number} first @param {number} end
   */
  show(marks, first, end) {
    const { pixels, block, width } = this, cols = this.#cols, colour = this.#colour;
    const [top, bottom] = [Math.floor(first / (block * cols)), Math.ceil(end / (block * cols))];
    pixels.fill(0, top * width, bottom * width);
    const upToBottom = marks.subarray(0, bottom * block * cols);
    let cell = upToBottom.indexOf(Mark.PATH, top * block * cols);
    while (cell >= 0) {
      const row = cell / cols | 0;
      pixels[(row / block | 0) * width + ((cell - row * cols) / block | 0)] = colour;
      cell = upToBottom[cell + 1] === Mark.PATH
        ? cell + 1
        : upToBottom.indexOf(Mark.PATH, cell + 1);
    }
    this.touch(top * width, bottom * width);
  }
}

/** @type {WeakMap<object, Picture>} Each replay has a picture of its own. */
const pictures = new WeakMap();
const NO_REPLAY = {};

/**
 * @param {Sheet} sheet @param {Layout} layout @param {Cells} maze
 * @param {Pick<Replay, "marks"> | null} replay
 */
export function paintPixels(sheet, layout, maze, replay) {
  const { size, pitch } = layout;
  let picture = pictures.get(replay ?? NO_REPLAY);
  if (
    picture?.colours !== sheet.colours || picture.size.rows !== size.rows ||
    picture.size.cols !== size.cols
  ) {
    pictures.set(replay ?? NO_REPLAY, picture = new Picture(size, sheet.colours));
  }
  picture.showGrid(shownGrid(maze, size.thin));
  if (replay) picture.showMarks(replay.marks);
  // Below a pixel a cell, blending keeps thin walls from vanishing.
  picture.cells.stretch(sheet, layout, pitch < 1);

  const block = Math.ceil(THINNEST_PATH * sheet.ratio / pitch);
  if (!replay || block === 1) return;
  if (picture.path?.block !== block) picture.path = new ThickPath(picture, block, replay.marks);
  picture.path.stretch(sheet, layout, false);
}

/** A pixel for each mark and kind of cell. @param {Palette} colours */
function pixelTable(colours) {
  const table = new Uint32Array(LOOKS.length << KIND_BITS).fill(asPixel(colours.cost));
  table[kinds(WALL.charCodeAt(0))] = asPixel(colours.wall);
  table[kinds(OPEN.charCodeAt(0))] = asPixel(colours.open);
  table[kinds(OUTSIDE.charCodeAt(0))] = 0;
  LOOKS.forEach(({ tiny }, mark) => {
    if (mark !== Mark.NONE) table.fill(asPixel(colours[tiny]), mark << KIND_BITS);
  });
  return table;
}
