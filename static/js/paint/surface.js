// A canvas that stays sharp: one of its pixels to one of the screen's, at any size or zoom.

/** @import { Palette } from "../ui/theme.js" */
import { make } from "../ui/dom.js";
import { onRestyle } from "../ui/restyle.js";
import { palette } from "../ui/theme.js";

/**
 * @typedef {object} Sheet What a painter paints on. Lengths are device pixels.
 * @property {CanvasRenderingContext2D} context
 * @property {number} width
 * @property {number} height
 * @property {number} ratio Device pixels in a CSS pixel.
 * @property {Palette} colours
 * @property {boolean} [isPaper] It is painted once, so quality matters more than speed.
 * @property {boolean} [isRushed] The replay plays very fast, so speed matters more than detail.
 */

export class Surface {
  #canvas;
  #paint;
  #requested = false;

  /** @param {HTMLCanvasElement} canvas @param {(sheet: Sheet) => void} paint */
  constructor(canvas, paint) {
    this.#canvas = canvas;
    this.#paint = paint;
    new ResizeObserver(() => this.#paintNow()).observe(canvas);
    onRestyle(() => this.repaint());
    this.#watchPixelRatio();
  }

  /** Paint before the next frame, once however often this is called. */
  repaint() {
    if (this.#requested) return;
    this.#requested = true;
    requestAnimationFrame(() => {
      this.#requested = false;
      this.#paintNow();
    });
  }

  #paintNow() {
    const canvas = this.#canvas;
    const ratio = devicePixelRatio;
    const box = canvas.getBoundingClientRect();
    const [width, height] = [Math.round(box.width * ratio), Math.round(box.height * ratio)];
    const context = canvas.getContext("2d");
    if (!context || width === 0 || height === 0) return;
    if (canvas.width !== width || canvas.height !== height) {
      Object.assign(canvas, { width, height });
    }
    context.clearRect(0, 0, width, height);
    context.save();
    this.#paint({ context, width, height, ratio, colours: palette() });
    context.restore();
  }

  /** A window dragged to a projector changes its ratio and keeps its size. */
  #watchPixelRatio() {
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", () => {
      this.repaint();
      this.#watchPixelRatio();
    }, { once: true });
  }
}

/** @param {Pick<Sheet, "context">} sheet @param {number} pixels @param {boolean} [bold] */
export function setFont({ context }, pixels, bold = false) {
  context.font = `${bold ? "bold " : ""}${Math.round(pixels)}px system-ui, sans-serif`;
}

/** @type {CanvasRenderingContext2D | undefined} A sheet that writes SVG cannot measure. */
let ruler;

/** Return how many pixels wide some words are. @param {string} words @param {number} pixels @param {boolean} [bold] */
export function textWidth(words, pixels, bold = false) {
  ruler ??= /** @type {CanvasRenderingContext2D} */ (make("canvas").getContext("2d"));
  setFont({ context: ruler }, pixels, bold);
  return ruler.measureText(words).width;
}
