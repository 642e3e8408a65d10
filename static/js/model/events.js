// What each letter of a trace does to the picture. A letter not listed here does nothing.

/** What a search has left on a cell. */
export const Mark = { NONE: 0, PATH: 1, DEAD_END: 2 };

/**
 * @typedef {object} Effect
 * @property {string} name Its sentence is in the catalogue, under `event.<name>`.
 * @property {boolean} [calls] It opens a call.
 * @property {"true" | "false" | "nothing" | "bounce" | "solution"} [returns] It closes the call.
 * @property {boolean} [exhausted] It comes after the call's last choice.
 * @property {boolean} [solves] It is one solution among, perhaps, many.
 * @property {boolean} [detail] It is in the trace only when every call is shown.
 * @property {number} [mark] It leaves this on its cell.
 */

/** @param {string} name @returns {Effect} */
const bounce = (name) => ({ name, calls: true, returns: "bounce", detail: true });

/** @type {Record<string, Effect>} */
export const EFFECTS = {
  v: { name: "visit", calls: true, mark: Mark.PATH },
  c: { name: "visitUnmarked", calls: true },
  d: { name: "deadEnd", returns: "false", exhausted: true, mark: Mark.DEAD_END },
  u: { name: "unmark", returns: "nothing", exhausted: true, mark: Mark.NONE },
  s: { name: "solution", solves: true },

  w: bounce("hitWall"),
  e: bounce("hitEdge"),
  p: bounce("hitPath"),
  x: bounce("hitDeadEnd"),
  t: { name: "goalSeen", calls: true, returns: "true", detail: true },
  r: { name: "returnTrue", returns: "true", detail: true },

  b: { name: "beginRow", calls: true },
  a: { name: "attacked" },
  q: { name: "place", mark: Mark.PATH },
  k: { name: "remove", mark: Mark.NONE },
  g: { name: "fullBoard", calls: true, returns: "solution", solves: true },
  f: { name: "rowFails", returns: "false", exhausted: true },
  n: { name: "rowDone", returns: "nothing", exhausted: true },
};

/** @type {Effect} */
export const NO_EFFECT = { name: "unknown" };

/** The four directions, by their letter in `order` and in a trace's `ways`. */
export const WAYS = /** @type {Record<string, {arrow: string, down: number, right: number}>} */ ({
  D: { arrow: "↓", down: 1, right: 0 },
  R: { arrow: "→", down: 0, right: 1 },
  L: { arrow: "←", down: 0, right: -1 },
  U: { arrow: "↑", down: -1, right: 0 },
});
