// The exercises that come with Mazetrace, from easy to hard.

/** @import { ByLanguage } from "../../core/text.js" */
/** @import { Exercise } from "./scenes.js" */
import { text } from "../../core/text.js";
import choices from "./shipped/choices.json" with { type: "json" };
import grids from "./shipped/grids.json" with { type: "json" };
import lists from "./shipped/lists.json" with { type: "json" };
import mazes from "./shipped/mazes.json" with { type: "json" };
import numbers from "./shipped/numbers.json" with { type: "json" };
import strings from "./shipped/strings.json" with { type: "json" };

/** @typedef {(string | ByLanguage)[]} Lines A line with a comment is in every language. */
/**
 * @typedef {Omit<Exercise, "version" | "starter" | "hint"> & {
 *   id: string, title: ByLanguage, task: ByLanguage, hint: ByLanguage, starter: Lines, java: Lines
 * }} Shipped
 */

export const TOPICS = /** @type {Record<string, Shipped[]>} */ (
  /** @type {unknown} */ ({ numbers, strings, lists, choices, grids, mazes })
);
export const SHIPPED = Object.values(TOPICS).flat();

/** @param {Exercise} exercise */
export function shippedAs({ id }) {
  return SHIPPED.find((one) => one.id === id);
}

/** @param {Lines} lines */
function inLanguage(lines) {
  return lines.map((line) => typeof line === "string" ? line : text(line));
}

/** Return the starter in the page's language. @param {Shipped} one */
export function starterOf({ starter }) {
  return inLanguage(starter).join("\n") + "\n";
}

/** Return a whole Java file, with the task in a comment. @param {Shipped} one */
export function javaStarterOf({ task, java }) {
  const body = inLanguage(java).map((line) => line && `  ${line}`);
  const head = ["import java.util.*;", "", `// ${text(task)}`, "public class Solver {"];
  return [...head, ...body, "}", ""].join("\n");
}
