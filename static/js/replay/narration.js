// Chooses the words for a step. They are catalogue keys here; the view turns them into text.

/** @import { Replay } from "./replay.js" */
/** @import { Shown } from "../app/session.js" */
/** @import { Scene } from "../core/scene.js" */
/** @import { Phrase } from "../core/text.js" */
import { hasCosts } from "../core/maze.js";
import { isQueens } from "../core/scene.js";
import { named } from "../puzzles/maze/sentences.js";

/** These are short enough to follow the last step's own sentence. The others replace it. */
const BRIEF_OUTCOMES = ["found", "no-path", "no-solution"];

/** @param {Shown} shown @returns {Phrase[]} What the step did; at the end, the outcome. */
export function narrate(shown) {
  if (shown.aside) return [shown.aside];
  const whose = { key: "compare.pane", values: { number: shown.chosen + 1 } };
  return [...(shown.panes.length > 1 && shown.step > 0 ? [whose] : []), ...narratePane(shown)];
}

/** @param {Shown} shown @returns {Phrase[]} */
function narratePane({ scene, puzzle, replay, step }) {
  if (step === 0 && replay?.length !== 0) {
    const start = isQueens(scene) ? scene.n : named(scene.maze.start);
    return [{ key: "narration.ready", values: { start } }];
  }
  if (!replay) return [{ key: "narration.waiting" }];
  if (step === 0) return ending(replay, scene);
  const latest = puzzle.describe(replay, step - 1, scene);
  if (step < replay.length || puzzle.id === "watch") return latest; // Its verdict has a card.
  const { outcome = "built", truncated } = replay.result;
  return [
    ...(BRIEF_OUTCOMES.includes(outcome) && replay.recursive && !truncated ? latest : []),
    ...ending(replay, scene),
  ];
}

/** @param {Replay} replay @param {Scene} scene @returns {Phrase[]} */
function ending(replay, scene) {
  const { outcome = "built", truncated, stats, path = [], cost, first } = replay.result;
  const last = replay.length - 1;
  const values = {
    ...stats,
    moves: path.length - 1,
    steps: replay.length,
    cost: cost ?? 0,
    walked: replay.count("take", "revisit") - 1,
    limit: {
      key: replay.showsEveryCall ? "limit.moves" : "limit.steps",
      values: { steps: replay.movesSoFar },
    },
    columns: first?.join(" ") ?? "",
    cell: named(replay.position(last)),
    previous: named(replay.position(replay.callers[last])),
  };
  const stoppedEarly = ["partial", "no-mark"].includes(outcome);
  const cut = truncated && !stoppedEarly ? [{ key: "outcome.cut", values }] : [];
  const costly = cost && (cost !== values.moves || (!isQueens(scene) && hasCosts(scene.maze)))
    ? [{ key: "outcome.cost", values }]
    : [];
  return [...cut, { key: `outcome.${outcome}`, values }, ...costly];
}
