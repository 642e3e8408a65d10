// Teach › Exercise: our exercises, and the ways to make one and to grade a class.

/** @import { Session } from "../../app/session.js" */
import { all, make, saying, worded } from "../../ui/dom.js";
import { showDialog } from "../../ui/popups.js";
import { showGrading } from "./grading-dialog.js";
import { showMaker } from "./maker-dialog.js";
import { keptExercises, progressOn, SHIPPED, shippedScene, wordsOf } from "./scenes.js";

/** @param {Session} session */
export function showExercises(session) {
  /** @param {() => void} action */
  const leaving = (action) => () => {
    dialog.close();
    action();
  };
  const entries = [...SHIPPED.map(shippedScene), ...keptExercises()].map((scene, index) => {
    const { passed = 0, total } = progressOn(scene) ?? {};
    const name = saying(
      make("b"),
      index < SHIPPED.length
        ? {
          key: "exercise.name",
          values: { number: index + 1, title: SHIPPED[index].title },
        }
        : wordsOf(scene).title,
    );
    const score = saying(
      make("span"),
      ...(total ? [{ key: "exercise.brief", values: { passed, total } }] : []),
    );
    return make(
      "li",
      {},
      make("button", { onclick: leaving(() => session.open(scene)) }, name, score),
    );
  });
  const dialog = showDialog(
    "exercises",
    worded("p", "exercises.help", { className: "help" }),
    make("ol", { className: "lines" }, ...entries),
  );
  all(".actions", dialog)[0].prepend(
    worded("button", "exercises.make", { onclick: leaving(() => showMaker(session)) }),
    worded("button", "exercises.grade", { onclick: leaving(() => showGrading(session)) }),
  );
}
