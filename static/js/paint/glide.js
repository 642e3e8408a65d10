// The smooth movement from one step to its neighbour. It is only ever a way of painting the
// present step, so it cannot outlive its replay.

/** @import { Pane } from "../scenes/panes.js" */

/** @typedef {{event: number, done: number}} Glide An event part-way done: from 0 to 1. */

const LONGEST_MS = 180;

export class Glider {
  #reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {{event: number, forward: boolean, began: number, lasts: number} | null} */
  #move = null;

  /** @param {Pane} before @param {Pane} after @param {number} stepMs Time until the next step. */
  follow(before, after, stepMs) {
    const sameReplay = after.replay !== null && after.replay === before.replay;
    if (sameReplay && after.step === before.step) return;
    const glides = sameReplay && Math.abs(after.step - before.step) === 1 &&
      !this.#reducedMotion.matches;
    this.#move = !glides ? null : {
      event: Math.min(before.step, after.step),
      forward: after.step > before.step,
      began: performance.now(),
      lasts: Math.min(LONGEST_MS, stepMs),
    };
  }

  /** @returns {Glide | null} It returns null once the movement has come to rest. */
  now() {
    if (!this.#move) return null;
    const { event, forward, began, lasts } = this.#move;
    const time = (performance.now() - began) / lasts;
    if (time >= 1) return null;
    const eased = 1 - (1 - time) ** 2;
    return { event, done: forward ? eased : 1 - eased };
  }
}
