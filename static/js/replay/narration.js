// Chooses the words for a step. They are catalogue keys here; a view turns them into text.

/** @import { Showing } from "../app/session.js" */
/** @import { Phrase } from "../core/text.js" */

/** @param {Showing} shown @returns {Phrase[]} What the step did; at the end, the outcome. */
export function narrate(shown) {
  if (shown.aside) return [shown.aside];
  const whose = { key: "compare.pane", values: { number: shown.chosen + 1 } };
  return [...(shown.panes.length > 1 && shown.step > 0 ? [whose] : []), ...narratePane(shown)];
}

/** @param {Showing} shown @returns {Phrase[]} */
function narratePane({ scene, puzzle: { words }, replay, step }) {
  if (step === 0 && replay?.length !== 0) return [words.opening(scene)];
  if (!replay) return [{ key: "narration.waiting" }];
  const latest = (step > 0 && words.describe?.(replay, step - 1, scene)) || [];
  return step < replay.length ? latest : words.ending?.(replay, scene, latest) ?? latest;
}
