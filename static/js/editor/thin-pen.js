// Strokes that snap to the lines of a maze with thin walls. Lengths here are in rooms.

/** @import { Maze, Position } from "../core/maze.js" */
/** @import { Stroke } from "./stroke.js" */
import {
  contains,
  isWall,
  nearestInside,
  OPEN,
  OUTSIDE,
  painted,
  sizeOf,
  WALL,
} from "../core/maze.js";
import { inRooms, isRoom } from "../core/thin-walls.js";
import { beside, pointsBetween, waysToward } from "../core/ways.js";

/**
 * How far the pointer must lead before the pen follows. A turn needs more, so a wobble is no turn.
 */
const [AHEAD, ASIDE] = [0.55, 0.75];
/** A pointer this near a line is on it. */
const NEAR = 0.25;
const SAMPLE_GAP = 0.1;

/** @param {Maze} maze @param {Position} place @returns {Position} The nearest room's cell. */
export function roomAt(maze, place) {
  const { rows, cols } = sizeOf(maze);
  const [row, col] = inRooms(place).map(Math.floor);
  const [down, across] = nearestInside({ rows: rows >> 1, cols: cols >> 1 }, [row, col]);
  return [2 * down + 1, 2 * across + 1];
}

/**
 * A pen that follows the pointer two cells at a time, from post to post or from room to room.
 * @param {Maze} maze @param {Position} first The cell where it begins. @param {Position} origin
 * @returns {(pointer: Position, straight: boolean) => Position[]} The cells that it has just
 *   passed.
 */
export function snappingPen(maze, first, origin) {
  let [at, heading, last] = [first, "", inRooms(origin)];
  /** @param {Position} point @param {boolean} straight */
  const nextWay = (point, straight) =>
    waysToward([at[0] / 2, at[1] / 2], point, (way) => {
      if (way === heading) return AHEAD;
      return straight && heading ? Infinity : ASIDE;
    }).find((way) => contains(sizeOf(maze), beside(at, way, 2)));

  return (pointer, straight) => {
    const passed = [];
    for (const point of pointsBetween(last, last = inRooms(pointer), SAMPLE_GAP)) {
      for (let way; (way = nextWay(point, straight)); heading = way) {
        passed.push(beside(at, way), at = beside(at, way, 2));
      }
    }
    return passed;
  };
}

/**
 * A tap draws the nearest wall, and a drag a line of walls. It never erases.
 * @param {Maze} maze @param {Position} origin @returns {Stroke}
 */
export function drawLines(maze, origin) {
  const pressed = inRooms(origin);
  const [row, col] = pressed.map((rooms) => 2 * Math.round(rooms));
  const post = nearestInside(sizeOf(maze), [row, col]);
  const follow = snappingPen(maze, post, origin);
  /** @type {Maze | null} */
  let drawn = null;
  return (pointer, straight) => {
    const passed = follow(pointer, straight);
    const under = wallsAt(pressed, NEAR);
    if (drawn) return drawn = painted(drawn, passed, WALL);
    if (passed.length > 0) {
      // The wall under the press belongs to the line only if the line runs along it.
      const isInLine = (/** @type {Position} */ [row]) => (row - passed[0][0]) % 2 === 0;
      return drawn = painted(maze, [...under.filter(isInLine), ...passed], WALL);
    }
    const tapped = wallsAt(pressed, 0.45);
    return painted(maze, tapped.length > 0 ? tapped : wallsAt(inRooms(pointer), NEAR), WALL);
  };
}

/**
 * It erases each wall that the pointer crosses or runs along.
 * @param {Maze} maze @param {Position} origin @returns {Stroke}
 */
export function eraseLines(maze, origin) {
  let [drawn, last] = [maze, inRooms(origin)];
  return (pointer) => {
    const cells = pointsBetween(last, last = inRooms(pointer), SAMPLE_GAP).flatMap((point) => {
      const [row, col] = point.map((rooms) => 2 * Math.floor(rooms) + 1);
      /** @type {Position} */
      const room = [row, col];
      const isInRoom = point.every((rooms) => offLine(rooms) > NEAR);
      return isInRoom ? [room] : wallsAt(point, NEAR);
    });
    // An open room loses its cost or its mark as drawn, but the outside of a shape stays outside.
    const isOutside = (/** @type {Position} */ at) =>
      isRoom(at) && isWall(maze, at) && maze.plan?.[at[0]][at[1]] === OUTSIDE;
    const inside = cells.filter((at) => contains(sizeOf(maze), at) && !isOutside(at));
    return drawn = painted(drawn, inside, OPEN);
  };
}

/** @param {number} rooms */
function offLine(rooms) {
  return Math.abs(rooms - Math.round(rooms));
}

/**
 * The cell of the nearest wall, if that is within reach. At a post, no wall is meant.
 * @param {Position} point @param {number} reach @returns {Position[]}
 */
function wallsAt([row, col], reach) {
  const [down, across] = [offLine(row), offLine(col)];
  if (Math.min(down, across) > reach || Math.max(down, across) <= NEAR) return [];
  if (down < across) return [[2 * Math.round(row), 2 * Math.floor(col) + 1]];
  return [[2 * Math.floor(row) + 1, 2 * Math.round(col)]];
}
