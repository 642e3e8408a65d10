/** @import { Spot } from "../paint/stage.js" */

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
    return this.spot?.length === spot.length &&
      this.spot.every((part, index) => part === spot[index]);
  }
}
