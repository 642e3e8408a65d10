// Lays the calls out as a tree: a row for each depth, a column for each leaf. Any window on it
// can be read without looking at the rest.

/** @import { Replay } from "./replay.js" */
import { firstWhere } from "../core/bisect.js";

/** @typedef {"running" | "waiting" | "succeeded" | "failed" | "returned"} Fate */

export class CallTree {
  /** For each event, the column of the latest call so far. */
  #columns;
  /** Every call, by depth and then by time. */
  #byDepth;
  /** Where each depth begins in that list. */
  #starts;

  /** @param {Replay} replay */
  constructor(replay) {
    this.replay = replay;
    const { length, depths, calls } = replay;
    const columns = this.#columns = new Int32Array(length);
    const starts = this.#starts = new Int32Array(replay.deepest + 2);
    for (let event = 0, column = 0, returned = false; event < length; event++) {
      if (calls[event] === event) {
        if (returned) column++;
        returned = false;
        starts[depths[event] + 1]++;
      }
      if (replay.effect(event).returns) returned = true;
      columns[event] = column;
    }
    for (let depth = 1; depth < starts.length; depth++) starts[depth] += starts[depth - 1];
    const next = starts.slice();
    this.#byDepth = new Int32Array(starts[starts.length - 1]);
    for (let event = 0; event < length; event++) {
      if (calls[event] === event) this.#byDepth[next[depths[event]]++] = event;
    }
  }

  /** The columns that the tree has grown to, at the replay's step. */
  get width() {
    return this.replay.step === 0 ? 0 : this.#columns[this.replay.step - 1] + 1;
  }

  /** The rows that it has grown to. */
  get height() {
    const { replay } = this;
    const reachedAt = (/** @type {number} */ depth) => this.#byDepth[this.#starts[depth]];
    return firstWhere(1, replay.deepest + 1, (depth) => reachedAt(depth) >= replay.step) - 1;
  }

  /** The first and last column under a call so far. @param {number} call */
  span(call) {
    const { returnedAt, step } = this.replay;
    return [this.#columns[call], this.#columns[Math.min(returnedAt[call], step - 1)]];
  }

  /**
   * The calls so far at one depth that reach into a range of columns.
   * @param {number} depth @param {number} firstColumn @param {number} lastColumn
   */
  *callsAt(depth, firstColumn, lastColumn) {
    const calls = this.#byDepth;
    const { step } = this.replay;
    const end = this.#starts[depth + 1];
    const isPast = (/** @type {number} */ index) =>
      calls[index] >= step || this.span(calls[index])[1] >= firstColumn;
    for (let index = firstWhere(this.#starts[depth], end, isPast); index < end; index++) {
      if (calls[index] >= step || this.#columns[calls[index]] > lastColumn) return;
      yield calls[index];
    }
  }

  /** @param {number} call */
  fate(call) {
    return fateOf(this.replay, call);
  }
}

/** Return how a call that has begun stands at the replay's step. @param {Replay} replay @param {number} call @returns {Fate} */
export function fateOf(replay, call) {
  const { calls, returnedAt, succeededAt, step } = replay;
  if (calls[step - 1] === call) return "running";
  if (returnedAt[call] >= step) return "waiting";
  if (replay.effect(returnedAt[call]).returns === "value") return "returned";
  return succeededAt[call] < step ? "succeeded" : "failed";
}
