// Turns catalogue keys into text. The English catalogue's header describes its notation.

/** @typedef {Record<string, string>} ByLanguage The same words in English and other languages. */
/**
 * @typedef {{key: string | ByLanguage, values?: Values}} Phrase The key may be the words
 *   themselves.
 */
/** @typedef {{[name: string]: string | number | Phrase | ByLanguage}} Values */

/** Each is fetched only by those who read it. */
const CATALOGUES = {
  en: () => import("../../messages/en.js"),
  zh: () => import("../../messages/zh.js"),
};
/** @typedef {keyof CATALOGUES} Language */

/** @type {Language} */
export let language = "en";
/** @type {Record<string, string>} This is empty until the first `setLanguage`. */
let catalogue = {};
const numbers = new Intl.NumberFormat("en", { maximumFractionDigits: 2 });

/** @type {Record<Language, Record<string, string>>} The words of features that load later. */
const added = { en: {}, zh: {} };

/** @type {string[]} A key `<topic>:<key>` takes the place of `<key>`. */
let topics = [];

/**
 * @param {readonly unknown[]} wishes Language tags such as `zh-CN`, with the most wanted first.
 * @returns {Language}
 */
export function bestLanguage(wishes) {
  const names = wishes.map((wish) => String(wish).split("-")[0].toLowerCase());
  return /** @type {Language} */ (names.find((name) => Object.hasOwn(added, name)) ?? "en");
}

/** @param {Language} chosen */
export async function setLanguage(chosen) {
  useLanguage(chosen, (await CATALOGUES[chosen]()).default);
}

/**
 * A page that has only added words calls this itself, and then holds no catalogue.
 * @param {Language} chosen @param {Record<string, string>} [words]
 */
export function useLanguage(chosen, words) {
  catalogue = { ...words, ...added[chosen] };
  language = chosen;
}

/** @param {typeof added} words */
export function addWords(words) {
  Object.assign(added.en, words.en);
  Object.assign(added.zh, words.zh);
  Object.assign(catalogue, words[language]);
}

/** @param {string[]} preferred From now on, their words are preferred. An earlier topic wins. */
export function setTopics(preferred) {
  topics = preferred;
}

/**
 * Words that the server sent, as a value.
 * @param {{message: string, translations?: ByLanguage}} said @returns {ByLanguage}
 */
export function fromServer({ message, translations }) {
  return { en: message, ...translations };
}

/** @param {number} number */
export function numeral(number) {
  return numbers.format(number);
}

/** @param {string} key */
export function has(key) {
  return Object.hasOwn(catalogue, key);
}

/** @param {Phrase["key"]} key @param {Values} [values] @returns {string} */
export function text(key, values) {
  return spans(key, values).map((span) => span.text).join("");
}

/** Join phrases into one text, with one sentence after another. @param {Phrase[]} phrases */
export function sentences(phrases) {
  return phrases.map(({ key, values }) => text(key, values)).join(text("sentences.gap"));
}

/**
 * Bold is found before the values go in, so a value is never read as notation.
 * @param {Phrase["key"]} key @param {Values} [values] @returns {{text: string, bold: boolean}[]}
 */
export function spans(key, values = {}) {
  const template = typeof key === "string"
    ? catalogue[topics.map((topic) => `${topic}:${key}`).find(has) ?? key]
    : chosenFrom(key);
  if (template === undefined) throw new Error(`The catalogue has no "${key}".`);
  return template.split("**")
    .map((piece, index) => ({ text: filled(piece, values), bold: index % 2 === 1 }))
    .filter((span) => span.text);
}

/** @param {ByLanguage} words */
function chosenFrom(words) {
  return words[language] ?? words.en;
}

/** @param {string} template @param {Values} values */
function filled(template, values) {
  return template.replace(/\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    const value = values[name];
    if (value === undefined) throw new Error(`"${template}" was given no ${name}.`);
    if (one !== undefined) return value === 1 ? one : many;
    if (typeof value === "number") return numeral(value);
    if (typeof value === "string") return value;
    if (!("key" in value)) return chosenFrom(value);
    return text(value.key, /** @type {Phrase} */ (value).values);
  });
}

/** How wide some words are, in Latin letters. An East Asian one takes two. @param {string} words */
export function columnsOf(words) {
  return words.length +
    (words.match(/[\u2b1b\u2b1c\u2e80-\u9fff\uac00-\ud7af\uff00-\uffef]/g)?.length ?? 0);
}

/**
 * @param {string} words @param {number} room
 * @param {(line: string) => number} [widthOf] It measures in the same unit as `room`.
 * @returns {string[]} Lines no wider than that.
 */
export function wrapped(words, room, widthOf = columnsOf) {
  const fits = (/** @type {string} */ line) => widthOf(line) <= room;
  // A position stays whole, Chinese breaks anywhere, and punctuation stays with what it follows.
  const pieces = words.match(
    /(?:\(-?\d+, -?\d+\)|[\u2e80-\u9fff]|[^\s\u2e80-\u9fff]+)\p{Po}*\s*/gu,
  ) ?? [];
  return joinedIntoLines(pieces.flatMap((word) => fits(word.trim()) ? [word] : [...word]), fits);
}

/**
 * Put as many pieces on each line as fit. A piece that is too wide has a line to itself.
 * @param {string[]} pieces @param {(line: string) => boolean} fits
 */
export function joinedIntoLines(pieces, fits) {
  const lines = [""];
  for (const piece of pieces) {
    if (!fits(lines.at(-1) + piece.trimEnd())) lines.push(piece);
    else lines[lines.length - 1] += piece;
  }
  return lines.map((line) => line.trim()).filter(Boolean);
}

/**
 * @param {string[]} lines @param {number} most
 * @returns {string[]} Return the first lines, ending in "…" if some are left out.
 */
export function firstLines(lines, most) {
  if (lines.length <= most) return lines;
  return [...lines.slice(0, most - 1), `${[...lines[most - 1]].slice(0, -2).join("").trim()}…`];
}

/** Such as 0:07 or 1:02:03. @param {number} seconds */
export function clockTime(seconds) {
  const parts = [seconds / 3600, seconds / 60 % 60, seconds % 60].map(Math.floor);
  return parts.slice(parts[0] > 0 ? 0 : 1)
    .map((part, index) => String(part).padStart(index > 0 ? 2 : 1, "0")).join(":");
}
