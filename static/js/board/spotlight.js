/** @import { Spot } from "../puzzles/puzzle.js" */

/** What the pointer is on. The board and the panels each light their own part of it. */
export class Spotlight {
  /** @type {Spot | null} */
  spot = null;
  /** @type {((fromBoard: boolean) => void)[]} */
  #listeners = [];

  /** @param {(fromBoard: boolean) => void} listener */
  watch(listener) {
    this.#listeners.push(listener);
  }

  /** @param {Spot | null} spot @param {boolean} [fromBoard] */
  point(spot, fromBoard = false) {
    if (String(spot) === String(this.spot)) return;
    this.spot = spot;
    for (const listener of this.#listeners) listener(fromBoard);
  }

  /** @param {Spot} spot */
  lights(spot) {
    return this.spot !== null && spot[0] === this.spot[0] && spot[1] === this.spot[1];
  }
}
