// What each letter of a trace does to the picture. A letter not listed here does nothing.

/** What a search has left on a cell. */
export const Mark = { NONE: 0, PATH: 1, DEAD_END: 2 };

/**
 * @typedef {object} Effect
 * @property {string} name Its sentences are in the catalogue, under `event.<name>`.
 * @property {boolean} [calls] It opens a call.
 * @property {boolean} [returns] It closes the running call.
 * @property {number} [mark] It leaves this on its cell.
 */

/** @type {Record<string, Effect>} */
export const EFFECTS = {
  v: { name: "visit", calls: true, mark: Mark.PATH },
  d: { name: "deadEnd", returns: true, mark: Mark.DEAD_END },
};

/** @type {Effect} */
export const NO_EFFECT = { name: "unknown" };
