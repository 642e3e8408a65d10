// The thin-wall look squeezes every even row and column, and gives the room to the odd ones.

/** @import { Maze, Size } from "./maze.js" */
import { WALL } from "./maze.js";

const THIN = 0.3;
export const WIDE = 2 - THIN;

/** It suits a maze with a post at every corner of every room. @param {Maze} maze */
export function suitsThinWalls({ grid }) {
  const isPosts = (/** @type {string} */ row) =>
    Array.from(row).every((character, col) => col % 2 === 1 || character === WALL);
  return grid.length >= 3 && grid[0].length >= 3 &&
    grid.every((row, index) => index % 2 === 1 || isPosts(row));
}

/**
 * How far along a row or column a place is, in cells of even size.
 * @param {Size} size @param {number} place
 */
export function distanceTo({ thin }, place) {
  if (!thin) return place;
  const pair = 2 * Math.floor(place / 2);
  const rest = place - pair;
  return pair + (rest < 1 ? rest * THIN : THIN + (rest - 1) * WIDE);
}

/** The inverse of `distanceTo`. @param {Size} size @param {number} distance */
export function placeAt({ thin }, distance) {
  if (!thin) return distance;
  const pair = 2 * Math.floor(distance / 2);
  const rest = distance - pair;
  return pair + (rest < THIN ? rest / THIN : 1 + (rest - THIN) / WIDE);
}
