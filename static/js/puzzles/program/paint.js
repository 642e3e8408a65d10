// Paints a program's grid at one step: each cell's colour and value, and the path line.

/** @import { Position } from "../../core/maze.js" */
/** @import { Layout } from "../../grid/layout.js" */
/** @import { PaintCells } from "../../grid/stage.js" */
/** @import { Sheet } from "../../paint/surface.js" */
/** @import { Replay } from "../../replay/replay.js" */
/** @import { StackOfLayers } from "./stack-of-layers.js" */
/** @import { View } from "./view.js" */
import { OPEN } from "../../core/maze.js";
import { columnsOf } from "../../core/text.js";
import { WAYS } from "../../core/ways.js";
import { fillTile } from "../../grid/cells.js";
import { LOOKS } from "../../grid/looks.js";
import { paintMarkers } from "../../grid/markers.js";
import { paintMaze } from "../../grid/maze.js";
import { paintPixels } from "../../grid/pixels.js";
import {
  CROWN,
  paintRing,
  paintShape,
  paintSquares,
  SMALLEST_SHAPED_CELL,
  strokeLine,
  usePathPen,
} from "../../grid/shapes.js";
import { setFont } from "../../paint/surface.js";
import { Mark } from "../../replay/events.js";
import { NONE } from "../../replay/replay.js";
import { ABSENT } from "./record.js";
import { viewOf } from "./view.js";

const SMALLEST_FONT = 9;
/** Such a character is only a picture of a wall. */
const BLOCK = /^[█▓▒■▩▦⬛]+$/;
/** @type {Record<string, "accent" | "goal">} */
const DISCS = { start: "accent", goal: "goal" };

/** @type {PaintCells} */
export function paintProgram(sheet, layout, pane, glide) {
  const { replay, scene } = pane;
  const maze = (replay && viewOf(replay).record.sent.maze) ?? scene.maze;
  const view = replay && viewOf(replay);
  const layers = view?.layers;
  if (!replay || !view || !layers) {
    if (maze) paintMaze(sheet, layout, { ...pane, replay: null }, glide);
    return;
  }
  layers.seek(view.stepOf(replay));
  if (view.isBoard) paintBoard(sheet, layout, view, layers, replay);
  else if (layout.side < SMALLEST_SHAPED_CELL * sheet.ratio) {
    const grid = Array(layout.size.rows).fill(OPEN.repeat(layout.size.cols));
    paintPixels(sheet, layout, { grid }, layers);
  } else {
    layout.eachInView((row, col, cell) => {
      sheet.context.globalAlpha = layers.codeAt(0, cell) === ABSENT ? 0.35 : 1;
      sheet.context.fillStyle = sheet.colours[LOOKS[layers.marks[cell]].fill];
      fillTile(sheet, layout, row, col);
    });
    sheet.context.globalAlpha = 1;
    usePathPen(sheet, layout);
    if (!maze) sheet.context.lineWidth *= 0.6; // It shares the middle of a cell with its value.
    if (!paintCalls(sheet, layout, view, replay) && layers.hasWalls) {
      joinPath(sheet, layout, layers);
    }
    paintValues(sheet, layout, view, layers, Boolean(maze));
  }
  if (maze) paintMarkers(sheet, layout, { ...maze, goals: maze.goals.slice(0, 1) });
  const event = replay.step - 1;
  if (replay.effect(event).reaches && replay.cells[event] !== NONE) {
    paintRing(sheet, layout, replay.position(event), sheet.colours.current, true);
  }
}

/** @param {Sheet} sheet @param {Layout} layout @param {View} view @param {Replay} replay @returns {boolean} Whether it drew. */
function paintCalls({ context }, layout, { places, record, steps, base }, replay) {
  // In a sudoku the calls go from cell to cell, but that is not a path.
  if (base?.otherwise === "changed") return true;
  /** @type {Position[]} */
  const line = [];
  for (
    let call = places.tips[replay.step - 1] ?? NONE;
    call !== NONE;
    call = replay.callers[call]
  ) {
    const isOfSearch = places.isRecursive[record.notes[steps[call] - 1]];
    if (isOfSearch && places.isPlaced[call] && places.isOnLine[call]) {
      line.push(
        replay.position(call),
      );
    }
  }
  context.beginPath();
  for (const position of line) context.lineTo(...layout.centre(position));
  context.lineJoin = "round";
  context.stroke();
  return line.length > 0;
}

/** With no calls to follow, each cell of the path is joined to its neighbour that came just before it. @param {Sheet} sheet @param {Layout} layout @param {StackOfLayers} layers */
function joinPath({ context }, layout, layers) {
  const { rows, cols } = layout.size;
  /** @param {number} row @param {number} col */
  const joinedAt = (row, col) => {
    const cell = row * cols + col;
    const isPath = row >= 0 && col >= 0 && row < rows && col < cols &&
      layers.marks[cell] === Mark.PATH;
    return isPath ? layers.setAt(layers.topAt(cell), cell) : 0;
  };
  layout.eachInView((row, col) => {
    const own = joinedAt(row, col);
    const [before] = Object.values(WAYS)
      .map(({ down, right }) => /** @type {Position} */ ([row + down, col + right]))
      .filter((near) => own && joinedAt(...near) > 0 && joinedAt(...near) < own)
      .sort((a, b) => joinedAt(...b) - joinedAt(...a));
    if (before) strokeLine(context, layout.centre(before), layout.centre([row, col]));
  });
}

/**
 * A value stands in the middle of its cell. It moves to the corner for a marker, or for a number
 * from a layer above.
 * @param {Sheet} sheet @param {Layout} layout @param {View} view @param {StackOfLayers} layers
 * @param {boolean} hasMarkers
 */
function paintValues(sheet, layout, { record }, layers, hasMarkers) {
  const { context, colours, ratio } = sheet;
  const { side } = layout;
  if (side * 0.45 < SMALLEST_FONT * ratio) return;
  /** @param {number} index @param {number} cell */
  const valueAt = (index, cell) =>
    record.text(layers.codeAt(index, cell)).replace(/^(['"])(.*)\1$/, "$2").replace(
      /^(T|F)(rue|alse)$/,
      "$1",
    );
  const showsNumbers = layers.layers.map(({ kind, meanings }, index) =>
    index > 0 && kind !== "positions" && (kind === "dict" || Object.keys(meanings).length < 2)
  );
  /** @param {string} value @param {number} share @param {number} row @param {number} col */
  const write = (value, share, row, col) => {
    const font = Math.min(side * share, side * 0.85 / (0.62 * columnsOf(value)));
    if (font < SMALLEST_FONT * ratio) return;
    setFont(sheet, font);
    const [x, y] = [layout.left(col), layout.top(row) + font * 0.35];
    context.lineWidth = font * 0.4;
    context.strokeText(value, x, y);
    context.fillText(value, x, y);
  };
  Object.assign(context, { textAlign: "center", lineJoin: "round" });
  layout.eachInView((row, col, cell) => {
    const [own, look] = [valueAt(0, cell).replace(BLOCK, ""), LOOKS[layers.marks[cell]]];
    const above = showsNumbers
      .map((shows, index) => shows && layers.setAt(index, cell) > 0 ? valueAt(index, cell) : "")
      .findLast((value) => /^-?[\d.]+$/.test(value));
    const disc = DISCS[layers.meaningAt(0, cell)];
    context.strokeStyle = context.fillStyle = colours[disc ?? look.fill];
    if (!hasMarkers && (own.trim() || above || disc)) {
      context.beginPath(); // It hides the path line behind the value.
      context.arc(...layout.centre([row, col]), side * (disc ? 0.32 : 0.24), 0, 2 * Math.PI);
      context.fill();
    }
    context.fillStyle = colours[disc ? "on-accent" : look.ink];
    if (above) write(above, 0.42, row + 0.5, col + 0.5);
    if (above || hasMarkers) write(own, 0.27, row + 0.8, col + 0.82);
    else write(own, 0.42, row + 0.5, col + 0.5);
  });
}

/**
 * Each item of a flat list is the column of a piece. One whose call has given up is faint.
 * @param {Sheet} sheet @param {Layout} layout @param {View} view @param {StackOfLayers} layers
 * @param {Replay} replay
 */
function paintBoard(sheet, layout, view, layers, replay) {
  paintSquares(sheet, layout);
  for (let row = 0; row < layout.size.rows; row++) {
    const [col, setAt] = [view.columnOf(layers.codeAt(0, row)), layers.setAt(0, row)];
    if (col === NONE) continue;
    const call = replay.calls[view.stepAt(setAt) - 1];
    const isOld = replay.returnedAt[call] < replay.step && replay.succeededAt[call] >= replay.step;
    const isFiller = setAt === 0 && new Set(layers.layers[0].first[0]).size === 1 &&
      layers.layers[0].first[0].length > 1;
    sheet.context.globalAlpha = isOld || isFiller ? 0.25 : 1;
    paintShape(
      sheet,
      CROWN,
      layout.centre([row, col]),
      layout.side,
      sheet.colours.accent,
      sheet.colours.open,
    );
  }
  sheet.context.globalAlpha = 1;
}
