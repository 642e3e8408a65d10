/** @import { Size } from "../core/maze.js" */
/** @import { Sheet } from "./surface.js" */
import { Camera } from "./camera.js";
import { make } from "../ui/dom.js";
import { palette } from "../ui/theme.js";
import { Layout } from "./layout.js";

/**
 * A small square picture of a whole grid.
 * @param {Size} size @param {number} side @param {(sheet: Sheet, layout: Layout) => void} paint
 */
export function thumbnail(size, side, paint) {
  const ratio = devicePixelRatio;
  const pixels = Math.round(side * ratio);
  const canvas = make("canvas", { width: pixels, height: pixels });
  canvas.style.width = canvas.style.height = `${side}px`;
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  size = { ...size, thin: false };
  const camera = new Camera();
  camera.frame(size, { left: 0, top: 0, width: side, height: side }, ratio);
  const sheet = { context, width: pixels, height: pixels, ratio, colours: palette() };
  paint(sheet, new Layout(camera, size, sheet));
  return canvas;
}
