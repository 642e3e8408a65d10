// Paints a maze whose cells are too small for shapes: one pixel each, then stretched. This is
// what keeps a million cells moving.

/** @import { Maze } from "../model/maze.js" */
/** @import { Replay } from "../model/replay.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "./surface.js" */
import { WALL } from "../model/maze.js";

const WALL_CODE = WALL.charCodeAt(0);
/** By `Mark`. */
const FILLS = /** @type {const} */ (["open", "accent", "dead-end-tiny"]);

const scratch = document.createElement("canvas");
let image = new ImageData(1, 1);

/** @param {Sheet} sheet @param {Layout} layout @param {Maze} maze @param {Replay | null} replay */
export function paintPixels({ context, colours }, layout, { grid }, replay) {
  const { firstRow, firstCol, endRow, endCol } = layout;
  const [width, height] = [endCol - firstCol, endRow - firstRow];
  if (width <= 0 || height <= 0) return;
  if (image.width !== width || image.height !== height) {
    image = new ImageData(width, height);
    Object.assign(scratch, { width, height });
  }

  const pixels = new Uint32Array(image.data.buffer);
  const wall = asPixel(colours.wall);
  const fills = Uint32Array.from(FILLS, (name) => asPixel(colours[name]));
  const marks = replay?.marks;
  for (let row = firstRow, pixel = 0; row < endRow; row++) {
    const characters = grid[row];
    const rowStart = row * characters.length;
    for (let col = firstCol; col < endCol; col++) {
      pixels[pixel++] = characters.charCodeAt(col) === WALL_CODE
        ? wall
        : fills[marks ? marks[rowStart + col] : 0];
    }
  }
  scratch.getContext("2d")?.putImageData(image, 0, 0);

  const [x, y] = [layout.left(firstCol), layout.top(firstRow)];
  // Below a pixel a cell, blending keeps thin walls from vanishing.
  context.imageSmoothingEnabled = layout.side < 1;
  const [right, bottom] = [layout.left(endCol), layout.top(endRow)];
  context.drawImage(scratch, x, y, Math.max(1, right - x), Math.max(1, bottom - y));
}

/** @param {string} colour As `rgb(r, g, b)`. */
function asPixel(colour) {
  const [red, green, blue] = colour.match(/\d+/g)?.map(Number) ?? [];
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
}
