// A value as text, as it is at a step.

/** @import { RunRecord } from "./record.js" */
import { ABSENT, CHARACTER, HIDDEN, isInteger, isObject } from "./codes.js";

const USUAL_ROOM = 48;
const [MOST_ITEMS, MOST_COMPARED] = [24, 60];
/** @type {Record<string, string>} */
const BRACKETS = { list: "[]", tuple: "()", set: "{}", dict: "{}", instance: "()" };
/** @type {Record<string, string>} */
const ESCAPES = { "\n": "\\n", "\t": "\\t", "\r": "\\r", "\\": "\\\\" };

/** @param {string} words @param {number} columns */
export function shortened(words, columns) {
  return words.length <= columns ? words : `${words.slice(0, Math.max(1, columns - 1))}…`;
}

/**
 * Return a value as its language writes it. What does not fit in `room` characters ends in "…".
 * @param {RunRecord} record @param {number} code @param {number} step
 * @returns {string}
 */
export function valueText(record, code, step, room = USUAL_ROOM, depth = 3) {
  const { heap } = record;
  if (!isObject(code)) return scalarText(record, code, room);
  const [{ name, kind, fields }, size] = [heap.typeOf(code), heap.sizeOf(code, step)];
  if (name.startsWith("StringBu") && kind === "list") {
    const letters = heap.slotsOf(code, step, room).map(([, one]) => heap.stringOf(one));
    return quoted(letters.join(""), '"', room) + (size > room ? "…" : "");
  }
  if (kind === "set" && size === 0 && record.sent.language !== "Java") return "set()";
  const hasNames = kind === "instance" || fields.length > 0;
  const [open, close] = BRACKETS[kind];
  /** @type {string[]} */
  const parts = [];
  let used = hasNames ? name.length : 0;
  for (const [key, value] of depth > 0 ? heap.slotsOf(code, step, MOST_ITEMS) : []) {
    const inner = (/** @type {number} */ one) =>
      kind === "instance" && heap.kindOf(one) === "instance"
        ? shortText(record, one, step)
        : valueText(record, one, step, Math.max(12, room - used), depth - 1);
    const label = hasNames
      ? `${fields[key >> 1] ?? heap.textOf(key)}=`
      : kind === "dict"
      ? `${inner(key)}: `
      : "";
    const part = label + inner(value);
    used += part.length + 2;
    if (used > room + 2 && parts.length > 0) break;
    parts.push(part);
  }
  const end = parts.length < size ? [...parts, "…"] : parts;
  const comma = kind === "tuple" && size === 1 && !hasNames ? "," : "";
  return `${hasNames ? name : ""}${open}${end.join(", ")}${comma}${close}`;
}

/** An object of a class is named by one plain field. @param {RunRecord} record @param {number} code @param {number} step */
export function shortText(record, code, step, room = USUAL_ROOM) {
  const { heap } = record;
  if (heap.kindOf(code) !== "instance") return valueText(record, code, step, room);
  const order = heap.slotsOf(code, step, 2).map(([key]) => key);
  const plain = plainFields(record, code, step).filter(([, one]) => truthOf(record, one) === null);
  // Two numbers and nothing else are usually a position.
  const shown = heap.sizeOf(code, step) === 2
    ? plain.sort(([a], [b]) => order.indexOf(a) - order.indexOf(b))
    : plain.slice(0, 1);
  const name = heap.typeOf(code).name;
  return shown.length
    ? `${name}(${shown.map(([, one]) => scalarText(record, one, 16)).join(", ")})`
    : name;
}

/** @type {WeakMap<RunRecord, Map<number, Map<number, number>>>} */
const varieties = new WeakMap();

/**
 * Return the fields that hold a plain value. Those that best tell one object of the class from
 * another come first, such as a key before a height.
 * @param {RunRecord} record @param {number} code @param {number} step
 */
export function plainFields(record, code, step) {
  const [{ heap, ops }, type] = [record, record.heap.typeNumberOf(code)];
  const byType = varieties.get(record) ?? new Map();
  if (!byType.has(type)) {
    /** @type {Map<number, Set<number>>} */
    const values = new Map();
    for (let one = 2, left = MOST_COMPARED; one < 4 * heap.count && left > 0; one += 4) {
      if (heap.typeNumberOf(one) !== type) continue;
      for (const [key, value] of heap.slotsOf(one, ops.length, MOST_ITEMS)) {
        values.set(key, (values.get(key) ?? new Set()).add(value));
      }
      left--;
    }
    varieties.set(
      record,
      byType.set(type, new Map([...values].map(([key, found]) => [key, found.size]))),
    );
  }
  const variety = (/** @type {number} */ key) => byType.get(type).get(key) ?? 0;
  return heap.slotsOf(code, step, MOST_ITEMS).filter(([, one]) =>
    !isObject(one) && !isNothing(record, one)
  )
    .sort(([a], [b]) => variety(b) - variety(a));
}

/** In a cell or a node, a string has no quotes. @param {RunRecord} record @param {number} code @param {number} step */
export function cellText(record, code, step, room = 12) {
  const string = record.heap.stringOf(code);
  if (string === null) return shortened(shortText(record, code, step, room), room);
  return shortened(string.replace(/\p{Cc}/gu, (one) => ESCAPES[one] ?? "\u00b7"), room);
}

/** Return the name of a slot: a field, an index or a key. @param {RunRecord} record @param {number} holder @param {number} key @param {number} step */
export function keyText(record, holder, key, step) {
  const { kind, fields } = record.heap.typeOf(holder);
  if (kind === "instance") return record.heap.textOf(key);
  return kind === "set" ? "•" : fields[key >> 1] ?? `[${valueText(record, key, step, 24)}]`;
}

/** @param {RunRecord} record @param {number} code */
export function isNothing({ heap }, code) {
  return code === ABSENT || heap.textOf(code) === "None" || heap.textOf(code) === "null";
}

/** Return true or false for a truth value, and null for any other. @param {RunRecord} record @param {number} code */
export function truthOf({ heap }, code) {
  const text = heap.textOf(code);
  return text === "True" || text === "true"
    ? true
    : text === "False" || text === "false"
    ? false
    : null;
}

/** @param {RunRecord} record @param {number} code @param {number} room */
function scalarText({ heap, sent }, code, room) {
  if (isInteger(code)) return String(code >> 1);
  const [text, string] = [heap.textOf(code), heap.stringOf(code)];
  if (string === null) return shortened(text.split(HIDDEN)[0], Math.max(room, 24));
  const isDouble = sent.language === "Java"
    ? text[0] !== CHARACTER
    : string.includes("'") && !string.includes('"');
  return quoted(string, isDouble ? '"' : "'", room);
}

/** @param {string} string @param {string} quote @param {number} room */
function quoted(string, quote, room) {
  const escaped = string.slice(0, room).replace(
    /[\p{Cc}\\]/gu,
    (one) => ESCAPES[one] ?? `\\x${one.charCodeAt(0).toString(16).padStart(2, "0")}`,
  );
  return quote + escaped.replaceAll(quote, `\\${quote}`) + quote +
    (string.length > room ? "…" : "");
}

/** Write `Node(5)` as `‹5›`, which cannot be taken for a number or a tuple. @param {string} value */
export function withoutClass(value) {
  return value.replace(/^[\p{L}\p{N}_]+\((.+)\)$/u, "‹$1›");
}
