// A maze as a clean picture for paper or a file. It is dark on white, whatever the screen's colours.

/** @import { Maze } from "../core/maze.js" */
/** @import { Still } from "../share/still.js" */
/** @import { Palette } from "../ui/theme.js" */
import { sizeOf } from "../core/maze.js";
import { distanceTo } from "../core/thin-walls.js";
import { cellsAlong } from "../core/ways.js";
import { Layout } from "./layout.js";
import { paintPlain, paintRoute } from "./plain.js";
import { SMALLEST_MARKER } from "./shapes.js";

const COLOURS = /** @type {Palette} */ ({
  open: "white",
  wall: "black",
  square: "#d5d9e0",
  letter: "#c2570c",
  accent: "#155bbb",
  "on-accent": "white",
  goal: "#0a7549",
});
const USUAL_SIDE = 2000;
const [SMALLEST_CELL, LARGEST_CELL] = [4, 80];
/** A marker is at least this share of the picture's longer side. */
const MARKER_SHARE = 1 / 40;

/**
 * @param {Maze} maze @param {boolean} thin
 * @param {string | null} route The letters of a route to show, or null for none.
 * @returns {Still}
 */
export function paperPicture(maze, thin, route) {
  const size = { ...sizeOf(maze), thin };
  const cells = Math.max(size.rows, size.cols);
  const pitch = Math.max(SMALLEST_CELL, Math.min(Math.round(USUAL_SIDE / cells), LARGEST_CELL));
  const ratio = pitch * cells * MARKER_SHARE / SMALLEST_MARKER;
  const margin = Math.ceil(SMALLEST_MARKER * ratio / 2);
  const [width, height] = [size.cols, size.rows]
    .map((length) => Math.ceil(distanceTo(size, length) * pitch) + 2 * margin);
  return {
    width,
    height,
    paint(context) {
      const sheet = { context, width, height, ratio, colours: COLOURS, isPaper: true };
      const camera = { x: margin / ratio, y: margin / ratio, scale: pitch / ratio };
      const layout = new Layout(camera, size, sheet);
      context.fillStyle = COLOURS.open;
      context.fillRect(0, 0, width, height);
      paintPlain(sheet, layout, maze, () => {
        if (route) paintRoute(sheet, layout, cellsAlong(maze.start, route));
      });
    },
  };
}
