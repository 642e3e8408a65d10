/** @import { Size } from "../core/maze.js" */
/** @import { Sheet } from "../paint/surface.js" */
/** @import { Layout } from "./layout.js" */
import { make } from "../ui/dom.js";
import { palette } from "../ui/theme.js";
import { fittedLayout } from "./geometry.js";

/**
 * A small picture of a whole grid.
 * @param {Size} size @param {number} width @param {(sheet: Sheet, layout: Layout) => void} paint
 */
export function thumbnail(size, width, paint, height = width) {
  const ratio = devicePixelRatio;
  const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  const canvas = make("canvas", pixels);
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const sheet = { context, ...pixels, ratio, colours: palette() };
  paint(sheet, fittedLayout({ ...size, thin: false }, sheet, 0));
  return canvas;
}
