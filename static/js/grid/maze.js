// Paints a maze at one step: its cells, the start, the goals, and any call that bounces.

/** @import { Maze } from "../core/maze.js" */
/** @import { Sheet } from "../paint/surface.js" */
/** @import { Replay } from "../replay/replay.js" */
/** @import { Pictures, Solution } from "../scenes/puzzle.js" */
/** @import { Layout } from "./layout.js" */
import { contains, sizeOf } from "../core/maze.js";
import { NONE } from "../replay/replay.js";
import { paintCells } from "./cells.js";
import { between } from "./geometry.js";
import { markerSide, paintMarkers } from "./markers.js";
import { paintPixels } from "./pixels.js";
import { paintRing, paintShape, SMALLEST_SHAPED_CELL } from "./shapes.js";
import { thumbnail } from "./thumbnail.js";

/** The arrowhead for each direction's letter. */
const ARROWHEADS = /** @type {Record<string, string>} */ ({
  D: "M-.2-.13h.4L0 .17z",
  U: "M-.2.13h.4L0-.17z",
  R: "M-.13-.2v.4L.17 0z",
  L: "M.13-.2v.4L-.17 0z",
});

/** @type {typeof paintCells} */
export function paintMaze(sheet, layout, pane, glide) {
  const { scene: { maze }, replay } = pane;
  paintGrid(sheet, layout, pane, glide);
  paintMarkers(sheet, layout, maze);
  if (replay && replay.step > 0) paintHeading(sheet, layout, replay, markerSide(sheet, layout));
}

/** @type {typeof paintCells} */
export function paintGrid(sheet, layout, pane, glide) {
  if (layout.side >= SMALLEST_SHAPED_CELL * sheet.ratio) paintCells(sheet, layout, pane, glide);
  else paintPixels(sheet, layout, pane.scene.maze, pane.replay);
}

/** @type {NonNullable<Pictures["thumbnail"]>} */
export function mazeThumbnail({ maze }, side, solution) {
  return thumbnail(
    sizeOf(maze),
    side,
    (sheet, layout) => paintSmall(sheet, layout, maze, solution),
  );
}

/** @param {Sheet} sheet @param {Layout} layout @param {Maze} maze @param {Solution} [solution] */
function paintSmall(sheet, layout, maze, solution) {
  const { context, colours, ratio } = sheet;
  paintPixels(sheet, layout, maze, null);
  if (!solution) return;
  const { replay, event } = solution;
  context.beginPath();
  for (let call = replay.calls[event]; call !== NONE; call = replay.callers[call]) {
    context.lineTo(...layout.centre(replay.position(call)));
  }
  context.strokeStyle = colours.accent;
  context.lineWidth = Math.max(ratio, layout.side * 0.35);
  context.lineJoin = "round";
  context.stroke();
}

/**
 * A dashed ring on a neighbour that is only looked at, and an arrow for a direction taken.
 * @param {Sheet} sheet @param {Layout} layout @param {Replay} replay @param {number} side
 */
function paintHeading(sheet, layout, replay, side) {
  const event = replay.step - 1;
  const { current, ink } = sheet.colours;
  const [to, arrowhead] = [replay.position(event), ARROWHEADS[replay.way(event)]];
  const inside = contains(layout.size, to);
  if (replay.isGlance(event) && inside) paintRing(sheet, layout, to, current, true);
  if (!arrowhead || (replay.recursive && !replay.isBrief(event))) return;
  const from = replay.recursive ? replay.position(replay.callers[event]) : to;
  paintShape(
    sheet,
    arrowhead,
    layout.centre(between(from, to, inside ? 0.68 : 0.3)),
    side,
    current,
    ink,
  );
}
