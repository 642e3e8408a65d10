/**
 * The first number from `low` that passes a test, or `high` if none before it does. Once one
 * passes, all later ones must.
 * @param {number} low @param {number} high @param {(number: number) => boolean} passes
 */
export function firstWhere(low, high, passes) {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
