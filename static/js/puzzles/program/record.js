// A program's run, as webapp/programs/shown.py sends it. Its steps count from 1.

/** @import { Maze } from "../../core/maze.js" */
import { firstWhere } from "../../core/bisect.js";

/**
 * @typedef {object} Layer A grid that can be shown.
 * @property {number} number
 * @property {string} name
 * @property {"table" | "row" | "positions" | "dict"} kind
 * @property {number} rows
 * @property {number} cols
 * @property {number[][]} first
 * @property {boolean} can_be_base
 * @property {boolean} is_swapped
 * @property {boolean} is_board
 * @property {Record<number, string>} meanings
 * @property {string} otherwise
 * @property {number[]} bases The layers on which it can lie.
 * @property {number[]} over
 */
/** @typedef {[argument: number, part: number][]} Rule Where a call's row and column are. */
/** @typedef {{kind: string, message: string, line: number, step: number | null}} Finding */
/**
 * @typedef {object} Sent
 * @property {Record<string, string>} columns
 * @property {string[]} texts
 * @property {{name: string, source: string, offset: number}[]} files
 * @property {{name: string, line: number, parameters: string[]}[]} functions
 * @property {{layers: Layer[], shows_tree: boolean, rules: Record<number, Rule>,
 *   number_pattern: string}} scenery
 * @property {{lines: string[], steps: number[], is_cut: boolean}} output
 * @property {boolean} truncated
 * @property {string} ending
 * @property {string | null} verdict
 * @property {Finding[]} findings
 * @property {Maze} [maze] If it is not the scene's.
 */

/** The code of a cell or a variable that does not exist. */
export const ABSENT = 0;
/** The function that stands for a script's top level. */
export const MAIN = 0;
/** The letter of a step that begins a call. */
export const ENTER = "(".charCodeAt(0);

export class RunRecord {
  /** @param {Sent} sent */
  static async from(sent) {
    const columns = await Promise.all(
      Object.entries(sent.columns).map(async ([name, packed]) => [name, await unpacked(packed)]),
    );
    return new RunRecord(sent, Object.fromEntries(columns));
  }

  /** @type {Int32Array | null} The changes of variables, sorted by call. */
  #byCall = null;
  /** @type {Map<number, Map<number, number[]>>} For some calls, the changes of each variable. */
  #histories = new Map();

  /** @param {Sent} sent @param {Record<string, ArrayBuffer>} columns */
  constructor(sent, columns) {
    const numbers = (/** @type {string} */ name) => new Int32Array(columns[name]);
    this.sent = sent;
    this.ops = new Uint8Array(columns.ops);
    this.lines = numbers("lines");
    this.notes = numbers("notes");
    this.touches = {
      steps: numbers("touch_steps"),
      grids: numbers("touch_grids"),
      rows: numbers("touch_rows"),
      cols: numbers("touch_cols"),
      values: numbers("touch_values"),
    };
    this.variables = {
      steps: numbers("variable_steps"),
      calls: numbers("variable_calls"),
      names: numbers("variable_names"),
      values: numbers("variable_values"),
    };
  }

  /** A value as Python would write it. @param {number} code */
  text(code) {
    return code & 1 ? String(code >> 1) : this.sent.texts[code >> 1] ?? "";
  }

  /** @param {number} line Counted through all the files. */
  placeOf(line) {
    const { name = "", offset = 0 } = this.sent.files.findLast((file) => file.offset < line) ?? {};
    return { file: offset ? name : "", line: line - offset };
  }

  /** @param {number} call The step at which it began. */
  functionOf(call) {
    return this.sent.functions[this.notes[call - 1]];
  }

  /** @param {number} call @returns {string[]} */
  argumentsOf(call) {
    const { steps, values } = this.variables;
    const first = firstWhere(0, steps.length, (index) => steps[index] >= call);
    return this.functionOf(call).parameters.map((_, index) => this.text(values[first + index]));
  }

  /** @param {number} call @param {number} step @returns {Map<string, string>} By name. */
  variablesOf(call, step) {
    const { steps, values } = this.variables;
    const found = new Map();
    for (const [name, changes] of this.#historyOf(call)) {
      const count = firstWhere(0, changes.length, (index) => steps[changes[index]] > step);
      const code = count ? values[changes[count - 1]] : ABSENT;
      if (code !== ABSENT) found.set(this.text(name), this.text(code));
    }
    return found;
  }

  /** @param {number} call */
  #historyOf(call) {
    const { calls, names } = this.variables;
    const known = this.#histories.get(call);
    if (known) return known;
    const byCall = this.#byCall ??= sortedIndexes(calls, this.ops.length);
    /** @type {Map<number, number[]>} */
    const history = new Map();
    let at = firstWhere(0, byCall.length, (index) => calls[byCall[index]] >= call);
    for (; calls[byCall[at]] === call; at++) {
      const name = names[byCall[at]];
      if (!history.has(name)) history.set(name, []);
      history.get(name)?.push(byCall[at]);
    }
    if (this.#histories.size > 1000) this.#histories.clear();
    this.#histories.set(call, history);
    return history;
  }
}

/** One press of Run, or a run that came with the page. */
export class Run {
  /** @param {{source?: string, input?: string}} text As it was then. @param {(maze: Maze | undefined, signal: AbortSignal) => Promise<RunRecord | null>} recordOn */
  constructor(text, recordOn) {
    this.text = text;
    this.recordOn = recordOn;
  }

  /** It is left out of every link and file. */
  toJSON() {}
}

/** A counting sort, which keeps equal keys in order. @param {Int32Array} keys @param {number} most */
function sortedIndexes(keys, most) {
  const starts = new Int32Array(most + 2);
  for (const key of keys) starts[key + 1]++;
  for (let key = 1; key < starts.length; key++) starts[key] += starts[key - 1];
  const sorted = new Int32Array(keys.length);
  keys.forEach((key, index) => sorted[starts[key]++] = index);
  return sorted;
}

/** @param {string} packed */
function unpacked(packed) {
  const binary = atob(packed);
  const bytes = new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate"));
  return new Response(stream).arrayBuffer();
}
