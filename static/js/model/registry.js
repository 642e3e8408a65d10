// The server's list of algorithms and their options.

/** @import { Scene } from "./scene.js" */

/** @typedef {{default: unknown, choices: unknown[]}} Option No choices: too many to list. */
/** @typedef {{id: string, options: Record<string, Option>}} Algorithm */
/** @typedef {Record<string, any>} Options */

/**
 * The value of each option that a scene's algorithm takes. Where a link holds nonsense, the server
 * says so, and the controls meanwhile show the default.
 * @param {Scene} scene @param {Algorithm[]} algorithms @returns {Options}
 */
export function optionsOf(scene, algorithms) {
  const options = algorithms.find(({ id }) => id === scene.algorithm)?.options ?? {};
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => {
      const value = scene[name];
      const fits = option.choices.length > 0
        ? option.choices.includes(value)
        : typeof value === typeof option.default;
      return [name, fits ? value : option.default];
    }),
  );
}

/** @param {string} letters @returns {string[]} Every order of them, beginning with their own. */
export function permutations(letters) {
  if (letters.length <= 1) return [letters];
  return [...letters].flatMap((first) =>
    permutations(letters.replace(first, "")).map((rest) => first + rest)
  );
}
