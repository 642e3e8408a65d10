/** @import { Values } from "./text.js" */

/** Something the user should be told, named by its key in the message catalogue. */
export class Problem extends Error {
  /** @param {string} key @param {Values} [values] */
  constructor(key, values = {}) {
    super(key);
    this.key = key;
    this.values = values;
  }
}

/** Any other error is a fault in the page, and is thrown again. @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}
