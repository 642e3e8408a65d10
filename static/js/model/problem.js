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
