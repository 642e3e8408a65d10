// Paints a maze at one step: its cells, then the start, the goals and the current cell.

/** @import { Maze, Position } from "../model/maze.js" */
/** @import { Replay } from "../model/replay.js" */
/** @import { Glide } from "./glide.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "./surface.js" */
import { text } from "../model/text.js";
import { currentPosition } from "./glide.js";
import { paintCells } from "./paint-cells.js";
import { paintPixels } from "./paint-pixels.js";
import { setFont } from "./surface.js";

const SMALLEST_SHAPED_CELL = 8;
/** Markers stop shrinking at this size of cell, so they can be found in any maze. */
const SMALLEST_MARKER = 22;

/**
 * @param {Sheet} sheet @param {Layout} layout @param {Maze} maze @param {Replay | null} replay
 * @param {Glide | null} [glide]
 */
export function paintMaze(sheet, layout, maze, replay, glide = null) {
  if (layout.side < SMALLEST_SHAPED_CELL * sheet.ratio) paintPixels(sheet, layout, maze, replay);
  else paintCells(sheet, layout, maze, replay, glide);

  const side = Math.max(layout.side, SMALLEST_MARKER * sheet.ratio);
  paintStart(sheet, layout.centre(maze.start), side);
  for (const goal of maze.goals) paintGoal(sheet, layout.centre(goal), side);
  const current = replay && currentPosition(replay, glide);
  if (current) paintRing(sheet, layout, current, sheet.colours.current);
}

/** @param {Sheet} sheet @param {Layout} layout @param {Position} position @param {string} colour */
export function paintRing({ context, ratio }, layout, position, colour) {
  const [x, y] = layout.centre(position);
  const side = Math.max(layout.side, 12 * ratio);
  context.strokeStyle = colour;
  context.lineWidth = Math.max(2.5 * ratio, side * 0.085);
  context.beginPath();
  context.roundRect(x - side * 0.48, y - side * 0.48, side * 0.96, side * 0.96, side * 0.14);
  context.stroke();
}

/** @param {Sheet} sheet @param {[number, number]} centre @param {number} side */
function paintStart(sheet, [x, y], side) {
  const { context, colours } = sheet;
  context.fillStyle = colours.accent;
  context.beginPath();
  context.arc(x, y, side * 0.3, 0, 2 * Math.PI);
  context.fill();
  setFont(sheet, side * 0.38, true);
  context.fillStyle = colours["on-accent"];
  context.textAlign = "center";
  context.fillText(text("marker.start"), x, y + side * 0.135);
}

const FLAG = new Path2D("M-.24-.32h.5l-.13.18.13.18h-.41v.28h-.09z");

/** @param {Sheet} sheet @param {[number, number]} centre @param {number} side */
function paintGoal({ context, colours }, [x, y], side) {
  context.save();
  context.setTransform(side, 0, 0, side, x, y);
  // The outline lifts the flag off the path's line.
  Object.assign(context, { strokeStyle: colours.open, lineWidth: 0.08, lineJoin: "round" });
  context.stroke(FLAG);
  context.fillStyle = colours.goal;
  context.fill(FLAG);
  context.restore();
}
