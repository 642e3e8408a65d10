// Paints a maze whose cells are large enough for shapes: tiles, crosses, the path's line, digits.

/** @import { Maze } from "../../model/maze.js" */
/** @import { Replay } from "../../model/replay.js" */
/** @import { Glide } from "./glide.js" */
/** @import { Layout } from "./layout.js" */
/** @import { Sheet } from "./surface.js" */
import { Mark } from "../../model/events.js";
import { WALL } from "../../model/maze.js";
import { NONE } from "../../model/replay.js";
import { between } from "./glide.js";
import { strokeCross, strokeLine } from "./shapes.js";
import { setFont } from "./surface.js";

const SMALLEST_CELL_WITH_DIGIT = 26;

const WALL_LOOK = /** @type {const} */ ({ fill: "wall", ink: "on-wall", digit: "1" });
/** By `Mark`. */
const LOOKS = /** @type {const} */ ([
  { fill: "open", ink: "muted", digit: "0" },
  { fill: "path", ink: "accent", digit: "2" },
  { fill: "dead-end", ink: "dead-end-ink", digit: "3" },
]);

/**
 * @param {Sheet} sheet @param {Layout} layout @param {Maze} maze @param {Replay | null} replay
 * @param {Glide | null} glide
 */
export function paintCells(sheet, layout, maze, replay, glide) {
  /** @param {number} row @param {number} col @param {number} cell */
  const lookOf = (row, col, cell) =>
    maze.grid[row][col] === WALL ? WALL_LOOK : LOOKS[replay?.marks[cell] ?? Mark.NONE];
  const { context, colours, ratio } = sheet;
  const { side } = layout;

  layout.eachInView((row, col, cell) => {
    context.fillStyle = colours[lookOf(row, col, cell).fill];
    fillTile(sheet, layout, row, col);
  });
  if (replay) {
    paintCrosses(sheet, layout, replay);
    paintPath(sheet, layout, replay, glide);
  }
  if (side < SMALLEST_CELL_WITH_DIGIT * ratio) return;
  setFont(sheet, Math.max(10 * ratio, side * 0.26));
  context.textAlign = "right";
  layout.eachInView((row, col, cell) => {
    const { ink, digit } = lookOf(row, col, cell);
    context.fillStyle = colours[ink];
    context.fillText(digit, layout.left(col + 0.92), layout.top(row + 0.9));
  });
}

/** @param {Sheet} sheet @param {Layout} layout @param {number} row @param {number} col */
function fillTile({ context, ratio }, layout, row, col) {
  const roomy = layout.side >= 24 * ratio;
  const gap = Math.round(roomy ? 2 * ratio : ratio);
  const [x, y] = [layout.left(col) + (gap >> 1), layout.top(row) + (gap >> 1)];
  const width = layout.left(col + 1) - layout.left(col) - gap;
  const height = layout.top(row + 1) - layout.top(row) - gap;
  if (!roomy) return context.fillRect(x, y, width, height);
  context.beginPath();
  context.roundRect(x, y, width, height, layout.side * 0.08);
  context.fill();
}

/** @param {Sheet} sheet @param {Layout} layout @param {Replay} replay */
function paintCrosses({ context, colours, ratio }, layout, { marks }) {
  const arm = Math.max(layout.side * 0.15, 2.2 * ratio);
  context.strokeStyle = colours["dead-end-ink"];
  context.lineWidth = Math.max(ratio, layout.side * 0.05);
  context.lineCap = "round";
  layout.eachInView((row, col, cell) => {
    if (marks[cell] === Mark.DEAD_END) strokeCross(context, layout.centre([row, col]), arm);
  });
}

/**
 * Each cell on the path is joined to its caller's, so the work follows the cells in view and
 * not the depth of the stack.
 * @param {Sheet} sheet @param {Layout} layout @param {Replay} replay @param {Glide | null} glide
 */
function paintPath({ context, colours, ratio }, layout, replay, glide) {
  /** @param {number} event @param {number} share */
  const join = (event, share) => {
    if (replay.callers[event] === NONE) return;
    const from = replay.position(replay.callers[event]);
    const to = between(from, replay.position(event), share);
    strokeLine(context, layout.centre(from), layout.centre(to));
  };
  context.strokeStyle = colours.accent;
  context.lineWidth = Math.max(2 * ratio, Math.round(layout.side * 0.15));
  context.lineCap = "round";

  const moving = glide && replay.effect(glide.event).mark !== undefined ? glide : null;
  layout.eachInView((_row, _col, cell) => {
    if (moving && cell === replay.cells[moving.event]) return;
    if (replay.marks[cell] === Mark.PATH) join(replay.markedBy[cell], 1);
  });
  // Cells that are never marked are entered again and again, so the way to them is in the stack.
  if (replay.count("c") > 0) {
    for (let call = replay.calls[replay.step - 1]; call !== NONE; call = replay.callers[call]) {
      if (!replay.isBrief(call)) join(call, 1);
    }
  }
  if (moving) join(moving.event, replay.effect(moving.event).calls ? moving.done : 1 - moving.done);
}
