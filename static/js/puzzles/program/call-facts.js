// What can be known only from all the calls of a run together.

/** @import { RunRecord } from "./record.js" */
import { ENTER } from "./record.js";

/**
 * @typedef {object} CallFacts
 * @property {number[][]} differing For each function, the parameters whose arguments are not always the same.
 * @property {number} mainFunction The function that makes up most of the calls, or -1 if none does.
 * @property {Set<number>} repeats The steps that begin a call with the arguments of an earlier one.
 */

const MOST_CALLS = 2 / 3;
/** The text of such a value tells all of it, and it cannot change. */
const WHOLE_VALUE = /^(-?\d[\d.eE+-]*|'[^…]*'|"[^…]*"|None|null|[Tt]rue|[Ff]alse)$/;

/** @type {WeakMap<RunRecord, CallFacts>} */
const known = new WeakMap();

/** @param {RunRecord} record */
export function factsOf(record) {
  const facts = known.get(record) ?? gather(record);
  known.set(record, facts);
  return facts;
}

/** @param {RunRecord} record @returns {CallFacts} */
function gather(record) {
  const { ops, notes, variables, sent: { functions } } = record;
  const counts = functions.map(() => 0);
  const differs = functions.map(({ parameters }) => parameters.map(() => false));
  /** @type {Int32Array[]} */
  const firstArguments = [];
  const [seen, repeats] = [new Set(), new Set()];
  for (let step = 1, variable = 0; step <= ops.length; step++) {
    if (ops[step - 1] !== ENTER) continue;
    const number = notes[step - 1];
    while (variables.steps[variable] < step) variable++;
    const codes = variables.values.subarray(variable, variable + differs[number].length);
    const first = firstArguments[number] ??= codes;
    counts[number]++;
    codes.forEach((code, index) => differs[number][index] ||= code !== first[index]);
    if (
      codes.length === 0 || !codes.every((code) => code & 1 || WHOLE_VALUE.test(record.text(code)))
    ) continue;
    const key = `${number} ${codes}`;
    if (seen.has(key)) repeats.add(step);
    else seen.add(key);
  }
  const total = counts.slice(1).reduce((sum, count) => sum + count, 0);
  return {
    differing: differs.map((flags) => [...flags.keys()].filter((index) => flags[index])),
    mainFunction: counts.findIndex((count) => count > MOST_CALLS * total),
    repeats,
  };
}
