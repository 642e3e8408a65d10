// The grid on show, with the layers that are drawn over it, at any step.

/** @import { Layer, RunRecord } from "./record.js" */
import { Mark } from "../../replay/events.js";
import { NONE } from "../../replay/replay.js";
import { ABSENT } from "./record.js";

/**
 * @typedef {object} Choices The user's. Each replaces a guess, and names grids and values by their
 *   text, so that it still holds after an edit.
 * @property {string} [grid] Empty for the call tree.
 * @property {string[]} [over]
 * @property {boolean} [board]
 * @property {number[]} [folded] The record's steps at which the folded calls of the tree begin.
 * @property {Record<string, string>} [meanings] By `keyOf`.
 */

/** @type {Record<string, number>} The last two depend on whether a cell still has its first value. */
export const MARK_OF = {
  open: Mark.NONE,
  wall: Mark.WALL,
  path: Mark.PATH,
  deadEnd: Mark.DEAD_END,
  visited: Mark.VISITED,
  queued: Mark.QUEUED,
  start: Mark.NONE,
  goal: Mark.NONE,
  other: Mark.FAR_VISITED,
  changed: Mark.PATH,
  wallOrVisited: Mark.WALL,
};
/** Where layers disagree about a cell, the later meaning is shown. */
const WEAKEST_FIRST = [
  "open",
  "start",
  "goal",
  "wall",
  "other",
  "visited",
  "deadEnd",
  "queued",
  "changed",
  "path",
];
const READS = new Set(["R", "/"].map((letter) => letter.charCodeAt(0)));

/** @param {Layer} layer @param {Layer} base */
export function liesOn(layer, base) {
  return layer.bases.includes(base.number);
}

/** @param {Layer} layer @param {string} value Empty for all values with no meaning of their own. */
export function keyOf(layer, value) {
  return `${layer.name}: ${value}`;
}

/** The base first. Empty if the call tree takes the stage. @param {RunRecord} record @param {Choices} choices */
export function chosenLayers({ sent: { scenery: { layers, shows_tree }, verdict } }, choices) {
  const named = layers.find(({ name, can_be_base }) => can_be_base && name === choices.grid);
  const guessed = shows_tree || choices.grid === "" ? undefined : layers[0];
  const base = verdict ? layers[0] : named ?? guessed;
  if (!base) return [];
  const over = Array.isArray(choices.over)
    ? choices.over.map((name) => layers.find((layer) => layer.name === name))
    : base.over.map((number) => layers.find((layer) => layer.number === number));
  return [
    base,
    ...over.flatMap((layer) => layer && layer !== base && liesOn(layer, base) ? [layer] : []),
  ];
}

export class StackOfLayers {
  #record;
  #choices;
  /** @type {Map<number, string>[]} */
  #meanings;
  /** A slot is one cell of one layer. The last layer says whether the cell has been read. */
  #first;
  /** For each slot, the latest change so far. */
  #setBy;
  #changes;
  #count = 0;
  #done = 0;

  /** @param {RunRecord} record @param {Layer[]} layers @param {Choices} choices */
  constructor(record, layers, choices) {
    const [{ rows, cols }] = this.layers = layers;
    this.#record = record;
    this.#choices = choices;
    this.#meanings = layers.map(() => new Map());
    this.cols = cols;
    const area = this.area = rows * cols;
    this.#first = new Int32Array(area * (layers.length + 1));
    layers.forEach(({ first }, index) =>
      first.forEach((codes, row) => this.#first.set(codes, index * area + row * cols))
    );
    this.#setBy = new Int32Array(this.#first.length).fill(NONE);
    const column = () => new Int32Array(record.touches.steps.length * 2);
    this.#changes = {
      steps: column(),
      slots: column(),
      values: column(),
      covered: column(),
      marks: new Uint8Array(record.touches.steps.length * 2),
      coveredMarks: new Uint8Array(record.touches.steps.length * 2),
    };
    /** If the program leaves no marks of its own, the cells that it has read are coloured. */
    this.showsReads = !this.#isEverWritten();
    /** For each cell, its `Mark`. Its buffer can also be read as whole words. */
    this.marks = new Uint8Array(new ArrayBuffer(4 * Math.ceil(area / 4)), 0, area);
    for (let cell = 0; cell < area; cell++) this.marks[cell] = this.#markOf(cell);
    this.hasWalls = this.marks.includes(Mark.WALL);
    this.#index();
    this.seek(0);
  }

  /** @param {number} step Of the record. */
  seek(step) {
    const { steps, slots, covered, marks, coveredMarks } = this.#changes;
    let at = this.#done;
    for (; at < this.#count && steps[at] <= step; at++) {
      this.#setBy[slots[at]] = at;
      this.marks[slots[at] % this.area] = marks[at];
    }
    while (at > 0 && steps[at - 1] > step) {
      this.#setBy[slots[--at]] = covered[at];
      this.marks[slots[at] % this.area] = coveredMarks[at];
    }
    this.#done = at;
  }

  /** @param {number} index Of a layer. @param {number} cell */
  codeAt(index, cell) {
    const change = this.#setBy[index * this.area + cell];
    return change === NONE ? this.#first[index * this.area + cell] : this.#changes.values[change];
  }

  /** The step at which a cell got its value, or 0. @param {number} index @param {number} cell */
  setAt(index, cell) {
    return this.#changes.steps[this.#setBy[index * this.area + cell]] ?? 0;
  }

  /** The layer that colours a cell. @param {number} cell */
  topAt(cell) {
    let [top, strongest] = [0, -1];
    for (let index = 0; index < this.layers.length; index++) {
      const strength = WEAKEST_FIRST.indexOf(this.meaningAt(index, cell));
      if (strength > strongest) [top, strongest] = [index, strength];
    }
    return top;
  }

  /** @param {number} index @param {number} code */
  meaningOf(index, code) {
    const known = this.#meanings[index].get(code);
    if (known) return known;
    const [layer, chosen] = [this.layers[index], this.#choices.meanings];
    const isOwn = code in layer.meanings;
    const choice = chosen?.[keyOf(layer, isOwn ? this.#record.text(code) : "")] ?? "";
    const guess = isOwn ? layer.meanings[code] : layer.otherwise;
    const meaning = code === ABSENT ? "open" : Object.hasOwn(MARK_OF, choice) ? choice : guess;
    this.#meanings[index].set(code, meaning);
    return meaning;
  }

  /** @param {number} index @param {number} cell */
  meaningAt(index, cell) {
    const code = this.codeAt(index, cell);
    const meaning = this.meaningOf(index, code);
    const isAsFirst = code === this.#first[index * this.area + cell];
    if (meaning === "wallOrVisited") return isAsFirst ? "wall" : "visited";
    return meaning === "changed" && isAsFirst ? "open" : meaning;
  }

  /** @param {number} cell */
  #markOf(cell) {
    const mark = MARK_OF[this.meaningAt(this.topAt(cell), cell)];
    return mark === Mark.NONE && this.codeAt(this.layers.length, cell) ? Mark.VISITED : mark;
  }

  #isEverWritten() {
    const { ops, touches: { steps, grids } } = this.#record;
    const numbers = this.layers.map(({ number }) => number);
    const returned = "Y".charCodeAt(0);
    return grids.some((grid, touch) => {
      const op = ops[steps[touch] - 1];
      return !READS.has(op) && op !== returned && numbers.includes(grid);
    });
  }

  #index() {
    const { steps, grids, rows, cols, values } = this.#record.touches;
    /** @type {number[]} */
    const indexOf = [];
    this.layers.forEach(({ number }, index) => indexOf[number] = index);
    for (let touch = 0; touch < steps.length; touch++) {
      const index = indexOf[grids[touch]];
      if (index === undefined) continue;
      const cell = this.layers[index].is_swapped && index > 0
        ? cols[touch] * this.cols + rows[touch]
        : rows[touch] * this.cols + cols[touch];
      this.#add(steps[touch], index, cell, values[touch]);
      if (this.showsReads && index === 0) this.#add(steps[touch], this.layers.length, cell, 1);
    }
    this.#done = this.#count;
  }

  /** @param {number} step @param {number} index @param {number} cell @param {number} code */
  #add(step, index, cell, code) {
    if (this.codeAt(index, cell) === code) return;
    const [changes, at, slot] = [this.#changes, this.#count++, index * this.area + cell];
    changes.steps[at] = step;
    changes.slots[at] = slot;
    changes.values[at] = code;
    changes.covered[at] = this.#setBy[slot];
    changes.coveredMarks[at] = this.marks[cell];
    this.#setBy[slot] = at;
    changes.marks[at] = this.marks[cell] = this.#markOf(cell);
  }
}
