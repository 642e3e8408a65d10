// A line for each maze of a check.

/** @import { Case, Outcome, Said } from "./grader.js" */
import { sizeOf } from "../../core/maze.js";
import { fromServer } from "../../core/text.js";
import { paintPlain } from "../../paint/plain.js";
import { thumbnail } from "../../paint/thumbnail.js";
import { make, saying, worded } from "../../ui/dom.js";
import { showDialog } from "../../ui/popups.js";

const THUMBNAIL = 44;

/** @param {Said} said */
export function verbatim(said) {
  return { key: "exercise.verbatim", values: { words: fromServer(said) } };
}

/** @param {Case[]} cases @param {Outcome[]} outcomes @param {(which: number) => void} onChoose */
export function showResults(cases, outcomes, onChoose) {
  /** @param {number} which */
  function lineFor(which) {
    const [{ maze }, { passed, hasReplay }] = [cases[which], outcomes[which]];
    const picture = thumbnail(
      sizeOf(maze),
      THUMBNAIL,
      (sheet, layout) => paintPlain(sheet, layout, maze),
    );
    const name = saying(make("b"), {
      key: passed ? "exercise.passes" : "exercise.fails",
      values: { name: fromServer(cases[which]) },
    });
    const words = make("span", {}, name, " ", saying(make("span"), verbatim(outcomes[which])));
    const button = make("button", { disabled: !passed && !hasReplay }, picture, words);
    button.onclick = () => {
      dialog.close();
      onChoose(which);
    };
    return make("li", { className: passed ? "passed" : "failed" }, button);
  }
  const passed = outcomes.filter((outcome) => outcome.passed).length;
  const failuresFirst = [...cases.keys()].sort((a, b) =>
    Number(outcomes[a].passed) - Number(outcomes[b].passed)
  );
  const key = passed === cases.length ? "exercise.done" : "exercise.score";
  const dialog = showDialog(
    "exercise-results",
    make(
      "p",
      {},
      saying(make("span"), { key, values: { passed, total: cases.length } }),
      " ",
      worded("span", "exercise.pressOne"),
    ),
    make("ol", { className: "lines" }, ...failuresFirst.map(lineFor)),
  );
}
