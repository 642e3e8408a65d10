// Which cell each event is about, and which calls make the path line.

/** @import { Size } from "../../core/maze.js" */
/** @import { Rule, RunRecord } from "./record.js" */
import { EFFECTS } from "../../replay/events.js";
import { NONE } from "../../replay/replay.js";

/** With such an answer, the line stays while the calls return. */
const FOUND = /^([Tt]rue|\[.+\]|\(True.*)$/;

export class CallPlaces {
  isAnyPlaced = false;
  #record;
  #size;
  #numberPattern;
  /** Where the record's variables have been read to. */
  #variable = 0;
  /** @type {Map<number, number[]>} */
  #numbersIn = new Map();

  /**
   * @param {RunRecord} record @param {Int32Array} steps @param {Size} size
   * @param {Record<number, Rule>} rules @param {(step: number) => number} cellTouchedAt
   */
  constructor(record, steps, size, rules, cellTouchedAt) {
    this.#record = record;
    this.#size = size;
    this.#numberPattern = new RegExp(record.sent.scenery.number_pattern, "g");
    /** For a touch, its cell. For any other event, that of the running call or of its caller. */
    const cells = this.cells = new Int32Array(steps.length);
    /** For each call, whether its own arguments name a cell. */
    const isPlaced = this.isPlaced = new Uint8Array(steps.length);
    /** For each call, whether the search goes on from its cell, or marks it. */
    const isOnLine = this.isOnLine = new Uint8Array(steps.length);
    /** For each event, the call at which the line ends. */
    const tips = this.tips = new Int32Array(steps.length);
    /** @type {{call: number, cell: number, number: number}[]} */
    const stack = [];
    /** @type {number[][]} For each function, its open calls. */
    const open = record.sent.functions.map(() => []);
    /** @type {boolean[]} */
    const isRecursive = this.isRecursive = [];
    let found = NONE;

    steps.forEach((step, event) => {
      const { calls, returns, name } = EFFECTS[String.fromCharCode(record.ops[step - 1])];
      const note = record.notes[step - 1];
      if (calls) {
        const own = rules[note] ? this.#cellBy(rules[note], step) : NONE;
        stack.push({
          call: event,
          cell: own === NONE ? stack.at(-1)?.cell ?? NONE : own,
          number: note,
        });
        this.isAnyPlaced ||= own !== NONE;
        isPlaced[event] = Number(own !== NONE);
        if (open[note].length > 0) {
          isRecursive[note] = true;
          isOnLine[open[note].at(-1) ?? 0] = 1;
          found = NONE;
        }
        open[note].push(event);
      }
      const running = stack.at(-1);
      const touched = cellTouchedAt(step);
      cells[event] = touched === NONE ? running?.cell ?? NONE : touched;
      if (running && name === "write" && touched !== NONE) {
        if (isPlaced[running.call]) isOnLine[running.call] ||= Number(touched === running.cell);
        else running.cell = touched;
      }
      if (running && returns) {
        stack.pop();
        open[running.number].pop();
        if (isRecursive[running.number]) {
          const hasFound = returns === "true" && FOUND.test(record.text(note));
          if (hasFound && found === NONE) isOnLine[found = running.call] = 1;
          else if (!hasFound && name !== "yield") found = NONE;
        }
      }
      tips[event] = found === NONE ? stack.at(-1)?.call ?? NONE : found;
    });
  }

  /** @param {Rule} rule @param {number} call */
  #cellBy(rule, call) {
    const { steps, values } = this.#record.variables;
    while (steps[this.#variable] < call) this.#variable++;
    const [row, col] = rule.map(([argument, part]) =>
      this.#numbersOf(values[this.#variable + argument])[part]
    );
    const { rows, cols } = this.#size;
    return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : NONE;
  }

  /** @param {number} code */
  #numbersOf(code) {
    if (code & 1) return [code >> 1];
    const numbers = this.#numbersIn.get(code) ??
      this.#record.text(code).match(this.#numberPattern)?.map(Number) ?? [];
    this.#numbersIn.set(code, numbers);
    return numbers;
  }
}
