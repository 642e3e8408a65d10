import { WAYS } from "../../core/ways.js";

/** All 24 orders of the four directions, beginning with the classic one. */
export const ORDERS = permutations(Object.keys(WAYS).join(""));

/** @param {string} letters @returns {string[]} */
function permutations(letters) {
  if (letters.length <= 1) return [letters];
  return [...letters].flatMap((first) =>
    permutations(letters.replace(first, "")).map((rest) => first + rest)
  );
}
