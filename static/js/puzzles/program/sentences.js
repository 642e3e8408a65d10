// The words for a step of a program.

/** @import { Position } from "../../core/maze.js" */
/** @import { Phrase } from "../../core/text.js" */
/** @import { Replay } from "../../replay/replay.js" */
/** @import { BarePane } from "../../scenes/panes.js" */
/** @import { Layer, RunRecord } from "./record.js" */
import { firstWhere } from "../../core/bisect.js";
import { named } from "../../core/maze.js";
import { NONE } from "../../replay/replay.js";
import { written } from "./call-words.js";
import { ABSENT, MAIN } from "./record.js";
import { viewOf } from "./view.js";

/** @param {Replay} replay @param {number} event @returns {Phrase[]} */
export function describeEvent(replay, event) {
  const { record, steps } = viewOf(replay);
  const [step, call, { name }] = [steps[event], replay.calls[event], replay.effect(event)];
  const { file, line } = record.placeOf(record.lines[step - 1]);
  const isInCall = replay.recursive && call !== NONE;
  const isMain = isInCall && record.notes[steps[call] - 1] === MAIN;
  const values = {
    line: { key: file ? "program.lineOf" : "program.line", values: { line: String(line), file } },
    map: line,
    call: isInCall ? written(record, steps[call]) : "",
    value: record.text(record.notes[step - 1]),
  };
  if (["read", "write", "change", "returnedCell"].includes(name)) {
    const touch = describeTouch(record, record.notes[step - 1], name);
    return [{ key: touch.key, values: { ...values, ...touch.values } }];
  }
  if (name === "print") {
    const words = printedAt(record, step);
    return [{ key: words ? "event.print" : "event.print.blank", values: { ...values, words } }];
  }
  if (isMain && ["enter", "give", "line"].includes(name)) {
    return [{ key: `event.${name}.main`, values }];
  }
  if (name === "give" && !values.value) return [{ key: "event.give.nothing", values }];
  return [{ key: `event.${name}${name === "enter" && event === 0 ? ".first" : ""}`, values }];
}

/** @param {RunRecord} record @param {number} touch @param {string} name */
function describeTouch(record, touch, name) {
  const { grids, rows, cols, values: codes } = record.touches;
  const layer = record.sent.scenery.layers.find(({ number }) => number === grids[touch]);
  if (!layer) {
    return { key: name === "read" ? "event.read.other" : "event.change.other", values: {} };
  }
  /** @type {Position} */
  const position = [rows[touch], cols[touch]];
  const values = {
    grid: layer.name,
    cell: named(position),
    place: placeIn(layer, position),
    value: record.text(codes[touch]),
  };
  if (name !== "write") return { key: `event.${name}`, values };
  if (layer.kind !== "positions") {
    return { key: codes[touch] === ABSENT ? "event.delete" : "event.write", values };
  }
  return { key: codes[touch] === ABSENT ? "event.takeOut" : "event.putIn", values };
}

/** @param {Layer} layer @param {Position} position */
function placeIn({ name, kind }, [row, col]) {
  if (kind === "row") return `${name}[${col}]`;
  return kind === "dict" ? `${name}[${row}, ${col}]` : `${name}[${row}][${col}]`;
}

/** @param {RunRecord} record @param {number} step */
function printedAt({ sent: { output: { lines, steps } } }, step) {
  const next = firstWhere(0, steps.length, (index) => steps[index] >= step);
  return (lines[steps[next] === step ? next : next - 1] ?? "").trim().slice(0, 60);
}

/** @param {BarePane} pane @param {Position} position @returns {Phrase[]} */
export function describeCell({ replay }, [row, col]) {
  const view = replay && viewOf(replay);
  if (!replay || !view?.layers) return [];
  const { layers, record, isBoard } = view;
  layers.seek(view.stepOf(replay));
  const cell = isBoard ? row : row * layers.cols + col;
  const holds = layers.layers.flatMap((layer, index) => {
    const code = layers.codeAt(index, cell);
    const place = placeIn(layer, isBoard ? [0, row] : [row, col]);
    return code === ABSENT
      ? []
      : [layer.kind === "positions" ? layer.name : `${place} = ${record.text(code)}`];
  });
  return [{ key: "cell", values: { row, col, holds: holds.join(", ") } }];
}
