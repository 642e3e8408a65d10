// What one press, drag and release does to a maze.

/** @import { Maze, Position } from "../core/maze.js" */
import {
  nearestInside,
  OPEN,
  painted,
  samePosition,
  sizeOf,
  WALL,
  withMarkers,
} from "../core/maze.js";

/**
 * @typedef {"wall" | "erase" | "start" | "goal" | "more-goals" | `${number}`} Brush A digit is a
 *   cost.
 */
/** @typedef {(pointer: Position, straight: boolean) => Maze} Stroke The maze, drawn so far. */

/**
 * A brush drags a marker that it presses on. One that begins on its own paint erases.
 * @param {Maze} maze @param {Brush} brush @param {Position} origin A cell of the maze.
 * @returns {Stroke}
 */
export function beginStroke(maze, brush, origin) {
  const pressedGoal = maze.goals.findIndex((goal) => samePosition(goal, origin));
  const pressedStart = samePosition(maze.start, origin);
  if (brush === "more-goals") {
    return pressedGoal >= 0 ? removeGoal(maze, pressedGoal) : dragGoal(maze, maze.goals.length);
  }
  // Where both share a cell, the Goal brush takes the goal and every other brush the start.
  if (pressedGoal >= 0 && (brush === "goal" || !pressedStart)) return dragGoal(maze, pressedGoal);
  if (pressedStart || brush === "start") return dragStart(maze);
  if (brush === "goal") return dragGoal(maze, maze.goals.length - 1);
  const character = brush === "wall" ? WALL : brush === "erase" ? OPEN : brush;
  return paint(maze, origin, maze.grid[origin[0]][origin[1]] === character ? OPEN : character);
}

/** The last goal stays. @param {Maze} maze @param {number} index @returns {Stroke} */
function removeGoal(maze, index) {
  return () => maze.goals.length > 1 ? { ...maze, goals: maze.goals.toSpliced(index, 1) } : maze;
}

/** @param {Maze} maze @returns {Stroke} */
function dragStart(maze) {
  return (pointer) => withMarkers(maze, nearestInside(sizeOf(maze), pointer), maze.goals);
}

/** @param {Maze} maze @param {number} index @returns {Stroke} */
function dragGoal(maze, index) {
  return (pointer) =>
    withMarkers(
      maze,
      maze.start,
      maze.goals.toSpliced(index, 1, nearestInside(sizeOf(maze), pointer)),
    );
}

/** @param {Maze} maze @param {Position} origin @param {string} character @returns {Stroke} */
function paint(maze, origin, character) {
  // A straight line starts where the freehand part ended. It is redrawn at each move.
  let freehand = maze;
  let anchor = origin;
  let latest = { maze, end: origin };
  return (pointer, straight) => {
    if (!straight) ({ maze: freehand, end: anchor } = latest);
    const end = straight ? alignedWith(anchor, pointer) : pointer;
    latest = { maze: painted(freehand, line(anchor, end), character), end };
    if (!straight) ({ maze: freehand, end: anchor } = latest);
    return latest.maze;
  };
}

/** @param {Position} anchor @param {Position} pointer @returns {Position} */
function alignedWith([row, col], [toRow, toCol]) {
  return Math.abs(toCol - col) >= Math.abs(toRow - row) ? [row, toCol] : [toRow, col];
}

/**
 * The cells from one position to another. Each shares a side with the next, so an erased line
 * can be walked.
 * @param {Position} from @param {Position} to @returns {Position[]}
 */
export function line([row, col], [toRow, toCol]) {
  const height = Math.abs(toRow - row);
  const width = Math.abs(toCol - col);
  /** @type {Position[]} */
  const cells = [[row, col]];
  for (let down = 0, across = 0; down < height || across < width;) {
    if ((across + 0.5) * height < (down + 0.5) * width) across++;
    else down++;
    cells.push([row + down * Math.sign(toRow - row), col + across * Math.sign(toCol - col)]);
  }
  return cells;
}
