// A trace, indexed so that it can be wound to any step in either direction.
// Step n shows the first n events, so its latest event is number n - 1.

/** @import { Effect } from "./events.js" */
/** @import { Position, Size } from "./maze.js" */
import { EFFECTS, Mark, NO_EFFECT } from "./events.js";

/** @typedef {{ops: string, cells: number[]}} Trace */
/**
 * @typedef {object} Result The server's reply.
 * @property {boolean} found
 * @property {Position[]} path
 * @property {Record<string, number>} stats
 * @property {Trace} trace
 */

/** Stands for "no event" and "no call". */
export const NONE = -1;

const LETTERS = 128;
const EFFECT_OF = Array.from(
  { length: LETTERS },
  (_, code) => EFFECTS[String.fromCharCode(code)] ?? NO_EFFECT,
);
const MARK_OF = Int8Array.from(EFFECT_OF, ({ mark }) => mark ?? NONE);

export class Replay {
  step = 0;
  #ops;
  #tally = new Uint32Array(LETTERS);
  /** For each marking event, the one whose mark it covered. */
  #covered;

  /** @param {Result} result @param {Size} size */
  constructor(result, size) {
    const { ops, cells } = result.trace;
    this.result = result;
    this.size = size;
    this.length = ops.length;
    this.cells = Int32Array.from(cells);
    this.#ops = new TextEncoder().encode(ops);
    this.#covered = new Int32Array(this.length);

    /** For each cell, its `Mark` at this step. */
    this.marks = new Uint8Array(size.rows * size.cols);
    /** For each cell, the event that left that mark. */
    this.markedBy = new Int32Array(this.marks.length).fill(NONE);

    // A call is known by the event that opened it.
    /** For each event, the call it happens in. */
    this.calls = new Int32Array(this.length);
    /** For each event, the call that waits for that one. */
    this.callers = new Int32Array(this.length);
    /** For each event, how many calls are open while it happens. */
    this.depths = new Int32Array(this.length);
    this.#indexCalls();
  }

  #indexCalls() {
    const { calls, callers, depths } = this;
    let running = NONE;
    for (let event = 0; event < this.length; event++) {
      const effect = this.effect(event);
      const depth = running === NONE ? 0 : depths[running];
      calls[event] = effect.calls ? event : running;
      callers[event] = effect.calls || running === NONE ? running : callers[running];
      depths[event] = effect.calls ? depth + 1 : depth;
      running = effect.returns ? callers[event] : calls[event];
    }
  }

  /** @param {number} step From 0 to `length`. */
  seek(step) {
    const { cells, marks, markedBy } = this;
    const [ops, tally, covered] = [this.#ops, this.#tally, this.#covered];
    for (let event = this.step; event < step; event++) {
      tally[ops[event]]++;
      if (MARK_OF[ops[event]] === NONE) continue;
      covered[event] = markedBy[cells[event]];
      markedBy[cells[event]] = event;
      marks[cells[event]] = MARK_OF[ops[event]];
    }
    for (let event = this.step - 1; event >= step; event--) {
      tally[ops[event]]--;
      if (MARK_OF[ops[event]] === NONE) continue;
      markedBy[cells[event]] = covered[event];
      marks[cells[event]] = covered[event] === NONE ? Mark.NONE : MARK_OF[ops[covered[event]]];
    }
    this.step = step;
  }

  /** @param {number} event @returns {Effect} */
  effect(event) {
    return EFFECT_OF[this.#ops[event]] ?? NO_EFFECT;
  }

  /** @param {number} event @returns {Position} */
  position(event) {
    const cell = this.cells[event];
    return [Math.floor(cell / this.size.cols), cell % this.size.cols];
  }

  /** How many events with this letter have happened so far. @param {string} op */
  count(op) {
    return this.#tally[op.charCodeAt(0)];
  }
}
