// A call as text: in a sentence, in the stack and in the tree.

/** @import { Replay } from "../../replay/replay.js" */
/** @import { RunRecord } from "./record.js" */
/** @import { View } from "./view.js" */
import { text } from "../../core/text.js";
import { factsOf } from "./call-facts.js";
import { ENTER, MAIN } from "./record.js";

const LABEL_COLUMNS = { least: 7, most: 12 };
const SAMPLE = 2000;

/** @param {RunRecord} record @param {number} call Its step. @param {boolean} [isNamed] */
export function written(record, call, isNamed = false) {
  if (record.notes[call - 1] === MAIN) return text("program.main");
  const { name, parameters } = record.functionOf(call);
  const values = record.argumentsOf(call).map((value, index) =>
    isNamed && value !== parameters[index] ? `${parameters[index]}=${value}` : value
  );
  return `${name}(${values.join(", ")})`;
}

/** Arguments are left out while they are as they were. @param {RunRecord} record @param {number} call @param {number} step */
export function variablesIn(record, call, step) {
  const [{ parameters }, given] = [record.functionOf(call), record.argumentsOf(call)];
  return [...record.variablesOf(call, step)]
    .filter(([name, value]) => value !== name && value !== given[parameters.indexOf(name)])
    .map(([name, value]) => `${name}=${value}`).join("   ");
}

/**
 * Return the ways to name a call in a tree, the longest first. They show only the arguments that
 * differ between the calls of its function.
 * @param {RunRecord} record @param {number} call
 */
export function labelsOf(record, call) {
  const [{ name, parameters }, given] = [record.functionOf(call), record.argumentsOf(call)];
  const differing = factsOf(record).differing[record.notes[call - 1]];
  if (differing.length === 0) return [written(record, call), name || text("program.main")];
  const values = differing.map((index) => given[index]).join(", ");
  // With some arguments left out, the others need their names.
  const shown = differing.length === parameters.length
    ? values
    : differing.map((index) => `${parameters[index]}=${given[index]}`).join(", ");
  const whole = `${name}(${shown})`;
  // Only one function may go without its name, or else the calls could not be told apart.
  const isMain = factsOf(record).mainFunction === record.notes[call - 1];
  return isMain ? [whole, shown, values] : [whole, name];
}

/** Return what a call has given back by a step, if anything. @param {View} view @param {Replay} replay @param {number} call */
export function answerOf({ record, steps }, replay, call, step = replay.step) {
  const event = replay.returnedAt[call];
  if (event >= step || record.notes[steps[call] - 1] === MAIN) return "";
  const value = record.text(record.notes[steps[event] - 1]);
  return replay.effect(event).name === "raise" ? "✗" : value && `→ ${value}`;
}

/** Return how many characters a call needs in the side panel's tree. @param {RunRecord} record */
export function labelRoom(record) {
  let longest = LABEL_COLUMNS.least;
  record.ops.subarray(0, SAMPLE).forEach((op, index) => {
    if (op !== ENTER || record.notes[index] === MAIN) return;
    longest = Math.max(longest, labelsOf(record, index + 1)[0].length);
  });
  return Math.min(longest, LABEL_COLUMNS.most);
}

/** @param {string} words @param {number} columns */
export function shortened(words, columns) {
  return words.length <= columns ? words : `${words.slice(0, columns - 1)}…`;
}

/** Return the longest label that fits, or else the shortest, cut. @param {string[]} labels @param {number} columns */
export function fitted(labels, columns) {
  return labels.find((label) => label.length <= columns) ?? shortened(labels.at(-1) ?? "", columns);
}
