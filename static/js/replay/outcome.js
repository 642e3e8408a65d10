/** @import { Phrase, Values } from "../core/text.js" */
/** @import { Replay } from "./replay.js" */

/** These are short enough to follow the last step's own sentence. The others replace it. */
const BRIEF = ["found", "no-path", "no-solution"];
/** With these outcomes, the search itself stopped at a limit. Otherwise only the trace was cut. */
const STOPPED = ["partial", "stopped", "no-mark"];

/** @param {Replay} replay */
export function wasStopped({ result }) {
  return STOPPED.includes(result.outcome ?? "");
}

/**
 * The sentences at the end of a replay.
 * @param {Replay} replay @param {Phrase[]} lastStep
 * @param {Values} more The sentences may use these values, and the statistics.
 * @returns {Phrase[]}
 */
export function describeOutcome(replay, lastStep, more) {
  const { outcome = "built", truncated, stats } = replay.result;
  const values = { ...stats, steps: replay.length, ...more };
  return [
    ...(BRIEF.includes(outcome) && replay.recursive && !truncated ? lastStep : []),
    ...(truncated && !wasStopped(replay) ? [{ key: "outcome.cut", values }] : []),
    { key: `outcome.${outcome}`, values },
  ];
}
