// Chooses what to write in a call's box: as much as fits, and never a stump that says nothing.

import { joinedIntoLines } from "../../../core/text.js";
import { shortened } from "../value-words.js";

/**
 * @typedef {object} Room
 * @property {number} width
 * @property {number} lines
 * @property {(words: string) => number} widthOf It measures in the same unit as `width`.
 */

/** A text that is cut to fewer characters than this says nothing. */
const FEWEST_KEPT = 5;
/** A line may end after a comma, or before the bracket that follows a function's name. */
const BREAKS = /(?<=, )|(?<=^[^(,]+)(?=\()/;

/**
 * Return the lines of the fullest label that fits, or none.
 * @param {string[]} labels The longest is first. @param {string} answer @param {Room} room
 */
export function linesIn(labels, answer, room) {
  const fits = (/** @type {string} */ line) => room.widthOf(line) <= room.width;
  // A call's arguments say more than its bare name and its answer do.
  const bareName = labels.find((label) => labels[0].startsWith(`${label}(`));
  const telling = labels.length > 2 ? labels.filter((label) => label !== bareName) : labels;
  const wrappings = telling.map((label) => joinedIntoLines(label.split(BREAKS), fits))
    .filter((lines) => lines.every(fits))
    .sort((one, other) => one.length - other.length);
  const ending = fits(answer) ? answer : cut(answer, fits);
  const choices = [
    ...room.lines === 1 ? telling.map((label) => [`${label} ${answer}`.trim()]) : [],
    ...wrappings.map((lines) => [...lines, ending].filter(Boolean)),
    ...wrappings,
    ...labels.map((label) => [label]),
  ];
  const whole = choices.find((lines) => lines.length <= room.lines && lines.every(fits));
  return whole ?? [cut(labels[labels.length - 1], fits)].filter(Boolean);
}

/** Return the start of a text with "…", or nothing. @param {string} words @param {(line: string) => boolean} fits */
function cut(words, fits) {
  let columns = FEWEST_KEPT;
  while (columns < words.length && fits(shortened(words, columns + 1))) columns++;
  return columns > FEWEST_KEPT ? shortened(words, columns) : "";
}
