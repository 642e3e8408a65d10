/** @import { Size } from "../core/maze.js" */
/** @import { Sheet } from "./surface.js" */
import { Camera } from "./camera.js";
import { make } from "../ui/dom.js";
import { palette } from "../ui/theme.js";
import { Layout } from "./layout.js";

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
  size = { ...size, thin: false };
  const camera = new Camera();
  camera.frame(size, { left: 0, top: 0, width, height }, ratio);
  const sheet = { context, ...pixels, ratio, colours: palette() };
  paint(sheet, new Layout(camera, size, sheet));
  return canvas;
}
