// Teach › Exercise: our exercises, and the ways to make one and to grade a class.

/** @import { Session } from "../../app/session.js" */
/** @import { ExerciseScene } from "./scenes.js" */
import { text } from "../../core/text.js";
import { all, make, saying, worded } from "../../ui/dom.js";
import { showDialog } from "../../ui/popups.js";
import { showFunctionMaker } from "./function-maker.js";
import { showGrading } from "./grading-dialog.js";
import { showMazeMaker } from "./maze-maker.js";
import { asWritten, isDone, keptExercises, progressOn, shippedScene, wordsOf } from "./scenes.js";
import { SHIPPED, TOPICS } from "./shipped.js";

/** @param {Session} session */
export function showExercises(session) {
  /** @param {(session: Session) => void} action */
  const leaving = (action) => () => {
    dialog.close();
    action(session);
  };

  /** @param {ExerciseScene} scene */
  function entryFor(scene) {
    const progress = progressOn(scene);
    const { passed = 0, total } = progress ?? {};
    const score = total ? [{ key: "exercise.brief", values: { passed, total } }] : [];
    const tick = make("b", { role: "img", ariaLabel: text("exercises.finished") }, "✓");
    const button = make(
      "button",
      { onclick: leaving(() => session.open(scene)) },
      saying(make("span"), progress?.title ? asWritten(progress.title) : wordsOf(scene).title),
      saying(make("small"), ...score),
      ...isDone(progress) ? [tick] : [],
    );
    return make("li", { className: isDone(progress) ? "passed" : "" }, button);
  }

  /** @param {string} topic @param {ExerciseScene[]} scenes */
  const sectionFor = (topic, scenes) =>
    make(
      "div",
      { hidden: scenes.length === 0 },
      worded("h3", `exercises.${topic}`),
      make("ol", { className: "lines" }, ...scenes.map(entryFor)),
    );
  const done = SHIPPED.filter((one) => isDone(progressOn(shippedScene(one)))).length;
  const dialog = showDialog(
    "exercises",
    saying(make("p", { className: "help" }), {
      key: "exercises.help",
      values: { done, total: SHIPPED.length },
    }),
    make(
      "div",
      {},
      make(
        "div",
        { id: "exercise-topics" },
        sectionFor("own", keptExercises()),
        ...Object.entries(TOPICS).map(([topic, some]) => sectionFor(topic, some.map(shippedScene))),
      ),
    ),
  );
  all(".actions", dialog)[0].prepend(
    worded("button", "exercises.makeFunction", { onclick: leaving(showFunctionMaker) }),
    worded("button", "exercises.make", { onclick: leaving(showMazeMaker) }),
    worded("button", "exercises.grade", { onclick: leaving(showGrading) }),
  );
}
