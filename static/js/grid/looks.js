// The colours of a cell, by what a search has left on it.

/** @import { Palette } from "../ui/theme.js" */

/**
 * @typedef {{fill: keyof Palette, tiny: keyof Palette, ink: keyof Palette, digit: string}} Look
 *   `tiny` is the fill for cells too small for shapes.
 */

/** @type {Look} */
export const WALL_LOOK = { fill: "wall", tiny: "wall", ink: "on-wall", digit: "1" };
/** @type {Look} */
const OPEN_LOOK = { fill: "open", tiny: "open", ink: "muted", digit: "0" };

/** @type {Look[]} The look of each `Mark`, by its number. */
export const LOOKS = [
  OPEN_LOOK,
  { fill: "path", tiny: "accent", ink: "accent", digit: "2" },
  { fill: "dead-end", tiny: "dead-end-tiny", ink: "dead-end-ink", digit: "3" },
  { fill: "visited", tiny: "visited", ink: "ink", digit: "" },
  { fill: "warning", tiny: "current", ink: "ink", digit: "" },
  { fill: "far-visited", tiny: "far-visited", ink: "ink", digit: "" },
  { fill: "warning", tiny: "current", ink: "ink", digit: "" },
  WALL_LOOK,
  OPEN_LOOK,
  { fill: "path", tiny: "accent", ink: "accent", digit: "" },
];
