// Makes an exercise from the teacher's maze.

/** @import { Session } from "../../app/session.js" */
import { sameMaze, sizeOf } from "../../core/maze.js";
import { asProblem } from "../../core/problem.js";
import { Store } from "../../core/store.js";
import { text } from "../../core/text.js";
import { Drawings } from "../../editor/drawings.js";
import { all, byId, make, say, worded } from "../../ui/dom.js";
import { checkbox, labelled, list } from "../../ui/fields.js";
import { showDialog } from "../../ui/popups.js";
import { Grader } from "./grader.js";
import { pageLimits } from "./replays.js";
import { ANSWERS, exerciseScene, SHIPPED, starterOf } from "./scenes.js";

/** @param {Session} session */
export function showMaker(session) {
  const limits = pageLimits();
  const maze = session.scene.maze ?? session.drawing.scene.maze;
  const title = make("input", { maxLength: limits.title_characters, autocomplete: "off" });
  const task = make("textarea", {
    maxLength: limits.note_characters,
    rows: 2,
    value: text("exercise.task"),
  });
  const answer = list("maker.answer", ANSWERS);
  const [recursion, returned] = ["recursion", "returned"].map((name) =>
    checkbox(`maker.${name}`, true)
  );
  const starter = make("textarea", {
    maxLength: limits.program_characters,
    rows: 7,
    wrap: "off",
    spellcheck: false,
    className: "code",
  });
  const usualStarter = () =>
    starterOf(SHIPPED.findLast((one) => one.answer === answer.value) ?? SHIPPED[0]);
  let offered = starter.value = usualStarter();
  answer.onchange = () => {
    if (starter.value === offered) offered = starter.value = usualStarter();
    recursion.input.checked &&= answer.value !== "shortest";
  };

  const others = new Drawings(new Store(() => localStorage), limits).list()
    .filter(({ scene }) => !sameMaze(scene.maze, maze)).slice(0, limits.exercise_mazes - 1)
    .map(({ scene }) => {
      const { rows, cols } = sizeOf(scene.maze);
      const input = make("input", { type: "checkbox" });
      const name = `${scene.title ?? text("drawings.untitled")} (${rows} × ${cols})`;
      return {
        maze: scene.maze,
        input,
        label: make("label", { className: "choice" }, input, name),
      };
    });
  const more = make(
    "details",
    { hidden: others.length === 0 },
    worded("summary", "maker.more"),
    ...others.map(({ label }) => label),
  );

  const status = make("p", { role: "status" });
  const confirm = worded("button", "maker.confirm", { className: "primary" });
  confirm.onclick = async () => {
    const mazes = [maze, ...others.filter(({ input }) => input.checked).map((other) => other.maze)]
      .map(({ grid, start, goals }) => ({ grid, start, goals }));
    const limit = limits.exercise_cells;
    if (mazes.some(({ grid }) => grid.length * grid[0].length > limit)) {
      return say(status, { key: "maker.tooLarge", values: { limit } });
    }
    const needs = {
      answer: answer.value,
      recursion: recursion.input.checked,
      returned: returned.input.checked,
    };
    const words = { title: title.value.trim() || undefined, note: task.value.trim() || undefined };
    const scene = exerciseScene({ ...needs, mazes, starter: starter.value }, words);
    // Only Python can tell whether a maze has too many paths to count.
    const grader = new Grader(limits, () => {});
    confirm.disabled = true;
    say(status, { key: "size.working" });
    try {
      if (needs.answer === "count") {
        await grader.begin(scene.exercise, [{ name: "a.py", data: new Blob([]) }]);
      }
      if (!dialog.open) return;
      dialog.close();
      session.open(scene);
      byId("share").click();
    } catch (error) {
      say(status, asProblem(error));
    } finally {
      grader.end();
      confirm.disabled = false;
    }
  };
  const dialog = showDialog(
    "maker",
    worded("p", "maker.help", { className: "help" }),
    make(
      "div",
      { className: "row" },
      labelled("share.name", title),
      labelled("maker.answer", answer),
    ),
    labelled("maker.task", task),
    make("div", { className: "row needs" }, recursion.label, returned.label),
    labelled("maker.starter", starter),
    more,
  );
  all(".actions", dialog)[0].prepend(status);
  all(".actions", dialog)[0].append(confirm);
}
