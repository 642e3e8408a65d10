// A maze for paper: lines and black squares, which print the same with backgrounds off.

/** @import { Position } from "../core/maze.js" */
/** @import { SheetTask } from "./exercise.js" */
import { sizeOf, WALL } from "../core/maze.js";
import { text } from "../core/text.js";

const SVG = "http://www.w3.org/2000/svg";
const CELL = 10;
const LARGEST_CELL_MM = 18;

/** @param {SheetTask} exercise @param {boolean} answered */
export function paperGrid({ maze, visits, deadEnds }, answered) {
  const { rows, cols } = sizeOf(maze);
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("viewBox", `${-CELL} ${-CELL} ${(cols + 2) * CELL} ${(rows + 1.1) * CELL}`);
  picture.style.maxHeight = `${(rows + 1) * LARGEST_CELL_MM}mm`;
  picture.classList.toggle("dense", Math.max(rows, cols) > 15);
  Object.assign(picture, { role: "img", ariaLabel: text("canvas") });

  /** @param {string} tag @param {Record<string, string | number>} attributes */
  function add(tag, attributes) {
    const element = picture.appendChild(document.createElementNS(SVG, tag));
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
    return element;
  }
  /** @param {string} kind @param {Position} at @param {string | number} words */
  function write(kind, [row, col], words) {
    add("text", { class: kind, x: col * CELL, y: row * CELL }).textContent = String(words);
  }

  maze.grid.forEach((line, row) => {
    write("ruler", [row + 0.5, -0.4], row);
    [...line].forEach((character, col) => {
      const kind = character === WALL ? "wall" : "open";
      add("rect", { class: kind, x: col * CELL, y: row * CELL, width: CELL, height: CELL });
    });
  });
  for (let col = 0; col < cols; col++) write("ruler", [-0.35, col + 0.5], col);
  if (answered) {
    for (const [row, col] of deadEnds) {
      add("path", { class: "cross", d: `M${col * CELL + 1},${row * CELL + 1}l8,8m0,-8l-8,8` });
    }
    visits.forEach(([row, col], index) => write("visit", [row + 0.6, col + 0.5], index + 1));
  }
  write("marker", [maze.start[0] + 0.25, maze.start[1] + 0.22], text("marker.start"));
  for (const [row, col] of maze.goals) {
    write("marker", [row + 0.25, col + 0.76], text("marker.goal"));
  }
  return picture;
}
