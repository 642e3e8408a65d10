// A record as a trace: at one level of detail, on one grid, with each call put on its cell.

/** @import { Size } from "../../core/maze.js" */
/** @import { Replay, Result } from "../../replay/replay.js" */
/** @import { Layer, RunRecord } from "./record.js" */
/** @import { Choices } from "./stack-of-layers.js" */
import { firstWhere } from "../../core/bisect.js";
import { EFFECTS, NO_EFFECT } from "../../replay/events.js";
import { NONE } from "../../replay/replay.js";
import { CallPlaces } from "./call-places.js";
import { labelRoom } from "./call-words.js";
import { chosenLayers, liesOn, StackOfLayers } from "./stack-of-layers.js";

const EFFECT_OF = Array.from(
  { length: 128 },
  (_, code) => EFFECTS[String.fromCharCode(code)] ?? NO_EFFECT,
);
const TOUCHING = ["read", "write", "returnedCell"];
const LARGEST_BOARD = 64;
const TRUTH = /^([Tt]rue|[Ff]alse)$/;
const GIVES_VALUE = "N".charCodeAt(0);

/** @type {WeakMap<Result, View>} */
const views = new WeakMap();

/** @param {Replay} replay */
export function viewOf({ result }) {
  const view = views.get(result);
  if (!view) throw new Error("This replay is not a program's.");
  return view;
}

/** @param {Layer} layer */
export function canBeBoard({ kind, cols }) {
  return kind === "row" && cols <= LARGEST_BOARD;
}

export class View {
  /** @type {(Layer | undefined)[]} By number, the layers that lie on the base. */
  #lying = [];

  /**
   * @param {RunRecord} record @param {boolean} showsLines @param {Choices} choices
   * @param {Size} sizeWithNoGrid
   */
  constructor(record, showsLines, choices, sizeWithNoGrid) {
    const { ops, lines, sent } = this.record = record;
    this.folded = new Set(Array.isArray(choices.folded) ? choices.folded : []);
    /** For each event, its step in the record. */
    const steps = this.steps = new Int32Array(ops.length).map((_, index) => index + 1)
      .filter((step) => showsLines || !EFFECT_OF[ops[step - 1]].detail);
    const layers = chosenLayers(record, choices);
    const base = this.base = layers.at(0);
    this.layers = base ? new StackOfLayers(record, layers, choices) : null;
    this.isBoard = Boolean(base && canBeBoard(base) && (choices.board ?? base.is_board));
    /** On a board, the value that means the first column. */
    this.firstColumn = this.isBoard && base && countsFromOne(record, base) ? 1 : 0;
    this.size = base
      ? { rows: this.isBoard ? base.cols : base.rows, cols: base.cols }
      : sizeWithNoGrid;
    for (const layer of sent.scenery.layers) {
      if (layer === base || (base && !this.isBoard && liesOn(layer, base))) {
        this.#lying[layer.number] = layer;
      }
    }
    const hasRules = base && base.kind !== "row" && liesOn(sent.scenery.layers[0], base);
    this.places = new CallPlaces(
      record,
      steps,
      this.size,
      hasRules ? sent.scenery.rules : {},
      (step) => this.#cellTouchedAt(step),
    );

    const opens = (/** @type {number} */ step) => EFFECT_OF[ops[step - 1]].calls;
    /** @type {Result} */
    this.result = {
      truncated: sent.truncated,
      size: this.size,
      structure: sent.files.length > 0 ? "stack" : "",
      labelColumns: this.places.isAnyPlaced ? undefined : labelRoom(record),
      recorded: sent,
      faultStep: sent.findings[0]?.step ? this.stepAt(sent.findings[0].step) : undefined,
      listings: { python: { function: "", lines: listingOf(record), line_of: {} } },
      trace: {
        ops: new TextDecoder().decode(Uint8Array.from(steps, (step) => letterAt(record, step))),
        cells: this.places.cells,
        lines: steps.map((step) => opens(step) ? record.functionOf(step).line : lines[step - 1]),
        sites: steps.map((step) => lines[step - 1]),
      },
    };
    views.set(this.result, this);
  }

  /** The record's step that a replay shows. At its end, that is all of the record. @param {Replay} replay */
  stepOf({ step, length }) {
    return step === length ? this.record.ops.length : this.steps[step - 1] ?? 0;
  }

  /** The replay's last step that is not after one of the record's. @param {number} step */
  stepAt(step) {
    return firstWhere(0, this.steps.length, (event) => this.steps[event] > step);
  }

  /** @param {number} step */
  #cellTouchedAt(step) {
    const { ops, notes, touches: { grids, rows, cols, values } } = this.record;
    if (!TOUCHING.includes(EFFECT_OF[ops[step - 1]].name)) return NONE;
    const touch = notes[step - 1];
    const layer = this.#lying[grids[touch]];
    if (!layer) return NONE;
    if (this.isBoard) {
      const col = this.columnOf(values[touch]);
      return col === NONE ? NONE : cols[touch] * this.size.cols + col;
    }
    return layer.is_swapped && layer !== this.base
      ? cols[touch] * this.size.cols + rows[touch]
      : rows[touch] * this.size.cols + cols[touch];
  }

  /** On a board, the column that a value means. @param {number} code */
  columnOf(code) {
    const col = code & 1 ? (code >> 1) - this.firstColumn : NONE;
    return col >= 0 && col < this.size.cols ? col : NONE;
  }
}

/** Only a truth value is shown as a success or a failure. @param {RunRecord} record @param {number} step */
function letterAt(record, step) {
  const letter = record.ops[step - 1];
  const isJudged = EFFECT_OF[letter].name !== "give" ||
    TRUTH.test(record.text(record.notes[step - 1]));
  return isJudged ? letter : GIVES_VALUE;
}

/** @param {RunRecord} record @param {Layer} layer */
function countsFromOne({ touches: { grids, values } }, { number, cols }) {
  return values.some((code, touch) => code === 2 * cols + 1 && grids[touch] === number);
}

/** Each file after the first has a blank line and its name before it. @param {RunRecord} record */
function listingOf({ sent: { files } }) {
  return files.flatMap(({ name, source }, index) => [
    ...(index > 0 ? ["", `── ${name} ──`] : []),
    ...source.split("\n"),
  ]);
}
