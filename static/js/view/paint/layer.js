/** @import { Size } from "../../model/maze.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "./surface.js" */
import { distanceTo } from "../../model/thin-walls.js";

/** An image that is filled by hand, and then stretched over a grid. */
export class Layer {
  #canvas = document.createElement("canvas");
  #image;
  // The pixels that the canvas has yet to be given.
  #first = Infinity;
  #last = -1;

  /** @param {Size} size Of the grid. @param {number} block The cells a side under one pixel. */
  constructor({ rows, cols }, block) {
    const [width, height] = [Math.ceil(cols / block), Math.ceil(rows / block)];
    this.#image = new ImageData(width, height);
    Object.assign(this.#canvas, { width, height });
    this.block = block;
    this.width = width;
    this.pixels = new Uint32Array(this.#image.data.buffer);
  }

  /** Say that a pixel has changed. @param {number} pixel */
  touch(pixel) {
    if (pixel < this.#first) this.#first = pixel;
    if (pixel > this.#last) this.#last = pixel;
  }

  /** @param {Sheet} sheet @param {Layout} layout @param {boolean} blended */
  stretch({ context }, layout, blended) {
    const { width, height } = this.#image;
    const [top, end] = [Math.floor(this.#first / width), Math.floor(this.#last / width) + 1];
    if (end > top) {
      this.#canvas.getContext("2d")?.putImageData(this.#image, 0, 0, 0, top, width, end - top);
    }
    [this.#first, this.#last] = [Infinity, -1];
    const [x, y] = [layout.left(0), layout.top(0)];
    // Unrounded: half a pixel too wide, a blend of two cells a pixel would drift into stripes.
    const [across, down] = [width, height].map((pixels) =>
      Math.max(2, distanceTo(layout.size, pixels * this.block) * layout.pitch)
    );
    context.imageSmoothingEnabled = blended;
    context.drawImage(this.#canvas, x, y, across, down);
  }
}

/** @param {string} colour As `rgb(r, g, b)`. */
export function asPixel(colour) {
  const [red, green, blue] = colour.match(/\d+/g)?.map(Number) ?? [];
  return new Uint32Array(Uint8Array.of(red, green, blue, 255).buffer)[0];
}
