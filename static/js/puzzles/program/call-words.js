// A call as text: in a sentence, in the stack and in the tree.

/** @import { RunRecord } from "./record.js" */
import { text } from "../../core/text.js";
import { MAIN } from "./record.js";

const LABEL_COLUMNS = { least: 7, onStage: 24, inPanel: 12 };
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

/** In a program with one function, long calls go without its name. @param {RunRecord} record @param {number} call */
export function labelOf(record, call) {
  const given = record.argumentsOf(call);
  const isOnlyOne = record.sent.functions.length === 2;
  return isOnlyOne && given.length > 1 ? given.join(", ") : written(record, call);
}

/** @param {RunRecord} record @param {boolean} isInPanel */
export function labelRoom(record, isInPanel) {
  let longest = LABEL_COLUMNS.least;
  record.ops.subarray(0, SAMPLE).forEach((op, index) => {
    if (op !== "(".charCodeAt(0) || record.notes[index] === MAIN) return;
    longest = Math.max(longest, labelOf(record, index + 1).length);
  });
  const columns = Math.min(longest, isInPanel ? LABEL_COLUMNS.inPanel : LABEL_COLUMNS.onStage);
  return { columns, lines: isInPanel ? 1 : 2 };
}

/** @param {string} words @param {number} columns */
export function shortened(words, columns) {
  return words.length <= columns ? words : `${words.slice(0, columns - 1)}…`;
}

/** The arguments say more than the name, so the name goes first. @param {string} call @param {number} columns */
export function fitted(call, columns) {
  const bare = call.length > columns && call.indexOf("(") > 0
    ? call.slice(call.indexOf("("))
    : call;
  return shortened(bare === "()" ? call : bare, columns);
}
