// A call as text: in a sentence, in the stack and in the tree. A call is known by its first step.

/** @import { Replay } from "../../replay/replay.js" */
/** @import { RunRecord } from "./record.js" */
/** @import { View } from "./view.js" */
import { text } from "../../core/text.js";
import { factsOf } from "./call-facts.js";
import { isObject } from "./codes.js";
import { ENTER, MAIN } from "./record.js";
import { shortened, shortText, valueText, withoutClass } from "./value-words.js";

const LABEL_COLUMNS = { least: 7, most: 12 };
const SAMPLE = 2000;
const [SMALL_ROOM, SHORT_NAME, WAITING_COLUMNS] = [28, 5, 30];

/** Return the name of a variable of a call that holds a value. @param {RunRecord} record @param {number} call @param {number} code @param {number} step */
export function nameIn(record, call, code, step) {
  for (const [name, value] of record.variablesOf(call, step)) if (value === code) return name;
  return null;
}

/** Return what the top level, or the first function that it called, names an object. @param {RunRecord} record @param {number} call @param {number} code @param {number} step */
function outerName(record, call, code, step) {
  const [{ notes }, outermost] = [record, factsOf(record).outermost[call]];
  const isOther = outermost > 0 && notes[outermost - 1] !== notes[call - 1];
  return (notes[0] === MAIN ? nameIn(record, 1, code, step) : null) ??
    (isOther ? nameIn(record, outermost, code, step) : null);
}

/**
 * Return a call's arguments as they are at a step. An object that the calls only pass on is named,
 * so that it is seen to be one object.
 * @param {RunRecord} record @param {number} call
 */
export function argumentTexts(record, call, step = call) {
  const [{ parameters }, facts, fn] = [
    record.functionOf(call),
    factsOf(record),
    record.notes[call - 1],
  ];
  return Array.from(record.argumentsOf(call), (code, index) => {
    const isShared = facts.isShared[fn][index] && isObject(code);
    const name = isShared && outerName(record, call, code, step);
    if (name) return name;
    const whole = shortText(record, code, step, parameters.length > 2 ? SMALL_ROOM : undefined);
    const isLong = whole.includes("…") || whole.length > SMALL_ROOM ||
      record.heap.kindOf(code) !== "list";
    return isShared && isLong && !facts.differing[fn].includes(index) ? parameters[index] : whole;
  });
}

/** The object whose method is called is left out while it is always the same. @param {RunRecord} record @param {number} call */
function shownParameters(record, call) {
  const { parameters, is_method } = record.functionOf(call);
  const hidesFirst = is_method && !factsOf(record).differing[record.notes[call - 1]].includes(0);
  return [...parameters.keys()].slice(Number(hidesFirst));
}

/** @param {RunRecord} record @param {number} call */
export function written(record, call, step = call, isNamed = false) {
  if (record.notes[call - 1] === MAIN) return text("program.main");
  const [{ name, parameters }, given] = [
    record.functionOf(call),
    argumentTexts(record, call, step),
  ];
  const values = shownParameters(record, call).map((at) =>
    isNamed && given[at] !== parameters[at] ? `${parameters[at]}=${given[at]}` : given[at]
  );
  return `${name}(${values.join(", ")})`;
}

/**
 * Return the heading of a call in the stack. A waiting call has one line, so a long heading keeps only
 * the arguments that differ between calls.
 * @param {RunRecord} record @param {number} call @param {number} step @param {boolean} isWaiting
 */
export function headingOf(record, call, step, isWaiting) {
  const whole = written(record, call, step, true);
  const differing = factsOf(record).differing[record.notes[call - 1]];
  const isPartial = differing.length > 0 && differing.length < shownParameters(record, call).length;
  if (!isWaiting || whole.length <= WAITING_COLUMNS || !isPartial) return whole;
  const [{ name, parameters }, given] = [
    record.functionOf(call),
    argumentTexts(record, call, step),
  ];
  return `${name}(${differing.map((at) => `${parameters[at]}=${given[at]}`).join(", ")}, …)`;
}

/**
 * Return a call's variables on one line. Those that its heading tells are left out, and so are
 * those on the stage. Names of one object are joined by "=".
 * @param {View} view @param {number} call @param {number} step
 */
export function variablesIn({ record, picture }, call, step) {
  const [{ parameters }, given] = [record.functionOf(call), record.argumentsOf(call)];
  const onStage = picture.layers.filter(({ kind }) => kind === "table").map(({ object }) => object);
  /** @type {Map<number | string, {names: string[], code: number}>} */
  const groups = new Map();
  for (const [name, code] of record.variablesOf(call, step)) {
    const key = record.heap.hasIdentity(code) ? code : name;
    groups.set(key, { names: [...groups.get(key)?.names ?? [], name], code });
  }
  return [...groups.values()]
    .filter(({ names, code }) =>
      names.length > 1 || !(onStage.includes(code) || given[parameters.indexOf(names[0])] === code)
    )
    .map(({ names, code }) => `${names.join("=")}=${valueText(record, code, step)}`).join("   ");
}

/**
 * Return the ways to name a call in a tree, the longest first. They show only the arguments that
 * differ between the calls of its function.
 * @param {RunRecord} record @param {number} call
 */
export function labelsOf(record, call) {
  const [{ name, parameters }, given] = [record.functionOf(call), argumentTexts(record, call)];
  const differing = factsOf(record).differing[record.notes[call - 1]];
  if (differing.length === 0) return [written(record, call), name || text("program.main")];
  const values = differing.map((index) => given[index]).join(", ");
  // With some arguments left out, the others need their names.
  const shown = differing.length === shownParameters(record, call).length
    ? values
    : differing.map((index) => `${parameters[index]}=${given[index]}`).join(", ");
  const whole = `${name}(${shown})`;
  const bare = differing.map((index) => withoutClass(given[index])).join(", ");
  // A call needs no name if its caller has the same one.
  const short = factsOf(record).isDirect[call]
    ? [shown, values, bare]
    : [`${name}(${values})`, `${name}(${bare})`, `${shortened(name, SHORT_NAME)}(${bare})`, name];
  return [whole, ...short];
}

/** Return the value that a call has given back by a step, or an empty text. @param {View} view @param {Replay} replay @param {number} call */
export function returnedBy({ record, steps }, replay, call, step = replay.step) {
  const event = replay.returnedAt[call];
  if (event >= step || record.notes[steps[call] - 1] === MAIN) return "";
  return shortText(record, record.notes[steps[event] - 1], steps[event]);
}

/** Return how a call has ended by a step, if it has. @param {View} view @param {Replay} replay @param {number} call */
export function answerOf(view, replay, call, step = replay.step) {
  const [value, event] = [returnedBy(view, replay, call, step), replay.returnedAt[call]];
  if (event >= step) return "";
  if (replay.effect(event).name === "raise") return "✗";
  const after = (!value || value === "None") &&
    listAfter(view.record, view.steps[call], view.steps[event]);
  return after ? `⇒ ${after}` : value && `→ ${value}`;
}

/** A call that returns nothing may have done its work in a list of its own. @param {RunRecord} record @param {number} call @param {number} end */
function listAfter(record, call, end) {
  const [{ heap }, { isShared, differing }, fn] = [record, factsOf(record), record.notes[call - 1]];
  const code = record.argumentsOf(call).find((one, at) =>
    heap.kindOf(one) === "list" && differing[fn].includes(at) && !isShared[fn][at] &&
    valueText(record, one, call) !== valueText(record, one, end)
  );
  return code === undefined ? "" : valueText(record, code, end);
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

/** Return the longest label that fits, or else the shortest, cut. @param {string[]} labels @param {number} columns */
export function fitted(labels, columns) {
  return labels.find((label) => label.length <= columns) ?? shortened(labels.at(-1) ?? "", columns);
}
