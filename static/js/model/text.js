// Turns catalogue keys into text. The catalogue's header describes its notation.

/** @import { Values } from "./narration.js" */
import english from "../../messages/en.js";

/** @type {Record<string, string>} */
const catalogue = english;
export const LANGUAGE = "en";
const numbers = new Intl.NumberFormat(LANGUAGE, { maximumFractionDigits: 2 });

/** @type {string[]} A key `<topic>:<key>` takes the place of `<key>`. */
let topics = [];

/** @param {string[]} preferred From now on, prefer their words, the first most. */
export function setTopics(preferred) {
  topics = preferred;
}

/** @param {number} number */
export function numeral(number) {
  return numbers.format(number);
}

/** @param {string} key */
export function has(key) {
  return Object.hasOwn(catalogue, key);
}

/** @param {string} key @param {Values} [values] @returns {string} */
export function text(key, values) {
  return spans(key, values).map((span) => span.text).join("");
}

/**
 * Bold is found before the values go in, so a value is never read as notation.
 * @param {string} key @param {Values} [values] @returns {{text: string, bold: boolean}[]}
 */
export function spans(key, values = {}) {
  const template = catalogue[topics.map((topic) => `${topic}:${key}`).find(has) ?? key];
  if (template === undefined) throw new Error(`The catalogue has no "${key}".`);
  return template.split("**")
    .map((piece, index) => ({ text: filled(piece, values), bold: index % 2 === 1 }))
    .filter((span) => span.text);
}

/** @param {string} template @param {Values} values */
function filled(template, values) {
  return template.replace(/\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    const value = values[name];
    if (value === undefined) throw new Error(`"${template}" was given no ${name}.`);
    if (one !== undefined) return value === 1 ? one : many;
    if (typeof value === "number") return numeral(value);
    return typeof value === "string" ? value : text(value.key, value.values);
  });
}
