// Grades a class: a table of students by cases, which stays until the next grading.

/** @import { Session } from "../../app/session.js" */
/** @import { ExerciseScene } from "./scenes.js" */
/** @import { Case, Handed, Outcome } from "./grader.js" */
import { asProblem } from "../../core/problem.js";
import { fromServer, text } from "../../core/text.js";
import { all, make, optionFor, say, saying, worded } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { labelled } from "../../ui/fields.js";
import { setNotice } from "../../ui/notices.js";
import { showDialog } from "../../ui/popups.js";
import { chosenFiles, filesIn } from "./dropped.js";
import { Grader } from "./grader.js";
import { pageLimits, showRun } from "./replays.js";
import { verbatim } from "./results-dialog.js";
import {
  asWritten,
  forTeacher,
  isExercise,
  isOnMazes,
  keptExercises,
  keyOf,
  shippedScene,
  wordsOf,
} from "./scenes.js";
import { SHIPPED } from "./shipped.js";

/** @type {(() => void) | undefined} */
let reopen;

/** @param {Session} session */
export function showGrading(session) {
  (reopen ??= mountGrading(session))();
}

/** @param {Session} session */
function mountGrading(session) {
  const limits = pageLimits();
  /** @type {Grader | undefined} */
  let grader;
  /** @type {HTMLDialogElement} */
  let dialog;
  /** @type {(ExerciseScene | null)[]} In this list, null stands for the standard set of mazes. */
  let exercises = [];
  /** @type {Handed[] | undefined} */
  let handed;

  const which = make("select");
  const seed = make("input", { type: "number", inputMode: "numeric" });
  const seedField = labelled("grading.seed", seed);
  function showSeedField() {
    const chosen = exercises[which.selectedIndex];
    seedField.hidden = chosen ? !isOnMazes(chosen.exercise) : false;
  }
  which.onchange = seed.onchange = () => {
    showSeedField();
    if (handed) gradeAll(handed);
  };
  const status = make("p", { id: "grading-status", role: "status" });
  const [mistakes, notes] = [
    make("ul", { id: "grading-mistakes" }),
    make("ul", { id: "grading-notes", className: "help" }),
  ];
  const [head, rows] = [make("tr"), make("tbody")];
  const table = make(
    "div",
    { id: "grading-table", hidden: true, tabIndex: 0, role: "group" },
    make("table", {}, make("thead", {}, head), rows),
  );
  table.setAttribute("aria-labelledby", "grading-title");
  const saveCsv = worded("button", "grading.csv", { hidden: true });
  const saveJson = worded("button", "grading.gradescope", { hidden: true });
  saveCsv.onclick = async () =>
    grader && download(new Blob([(await grader.report()).csv]), "grades.csv");
  saveJson.onclick = async () =>
    grader &&
    download(new Blob([JSON.stringify((await grader.report()).gradescope)]), "results.json");
  const pickers = [false, true].flatMap((webkitdirectory) => {
    const input = make("input", { type: "file", multiple: true, webkitdirectory, hidden: true });
    input.onchange = () => {
      gradeAll(chosenFiles(input.files));
      input.value = "";
    };
    return [
      worded("button", webkitdirectory ? "grading.folder" : "grading.files", {
        onclick: () => input.click(),
      }),
      input,
    ];
  });

  /** @param {Handed[]} files */
  async function gradeAll(files) {
    handed = files;
    grader?.end();
    const own = grader = new Grader(limits, (share) => {
      if (share !== null && own === grader) say(status, { key: "exercise.loading" });
    });
    table.hidden = saveCsv.hidden = saveJson.hidden = true;
    for (const part of [mistakes, rows, notes]) part.replaceChildren();
    try {
      const hidden = Number.isSafeInteger(seed.valueAsNumber) ? seed.valueAsNumber : undefined;
      const chosen = exercises[which.selectedIndex];
      const found = await own.begin(chosen ? forTeacher(chosen).exercise : {}, files, hidden);
      const { cases, submissions } = found;
      notes.replaceChildren(...found.notes.map((note) => saying(make("li"), verbatim(note))));
      head.replaceChildren(
        worded("th", "grading.file"),
        worded("th", "grading.passed"),
        ...cases.map(headingFor),
      );
      for (const [index, submission] of submissions.entries()) {
        say(status, {
          key: "grading.progress",
          values: { done: index, total: submissions.length },
        });
        const { outcomes } = await own.grade(index);
        if (own !== grader) return;
        rows.append(
          rowFor(submission.name, cases, outcomes, (one) => open(own, index, submission, one)),
        );
        table.hidden = false;
      }
      const report = await own.report();
      const total = submissions.length;
      mistakes.replaceChildren(
        ...report.mistakes.map(({ count, ...said }) =>
          saying(make("li"), {
            key: "grading.mistake",
            values: { words: fromServer(said), count, total },
          })
        ),
      );
      say(status, { key: "grading.done", values: { total } });
      [saveCsv.hidden, saveJson.hidden] = [false, !report.gradescope];
    } catch (error) {
      if (own === grader) say(status, asProblem(error));
    }
  }

  /**
   * @param {Grader} own @param {number} index @param {{name: string, source: string}} submission
   * @param {number} failure
   */
  async function open(own, index, { name, source }, failure) {
    say(status, { key: "exercise.shrinking" });
    try {
      const recorded = await own.replay(index, failure, true);
      await showRun(session, { algorithm: "program", source }, recorded);
      say(status, { key: "grading.done", values: { total: rows.children.length } });
      dialog.close();
      const action = { key: "grading.back", run: () => showGrading(session) };
      setNotice("grading", {
        message: { key: "grading.showing", values: { name } },
        calm: true,
        action,
      });
    } catch (error) {
      say(status, asProblem(error));
    }
  }

  /** While grades are shown, the graded exercise stays selected. */
  function listExercises() {
    const { scene } = session;
    const scenes = [...keptExercises(), ...SHIPPED.map(shippedScene)];
    const current = isExercise(scene) ? scene : null;
    const chosen = handed ? exercises[which.selectedIndex] : current ?? keptExercises()[0] ?? null;
    const known = [null, ...scenes, current, chosen];
    exercises = [...new Map(known.map((one) => [one && keyOf(one), one])).values()];
    const titles = exercises.map((one) => one ? wordsOf(one).title : { key: "grading.standard" });
    which.replaceChildren(...titles.map(optionFor));
    which.selectedIndex = exercises.indexOf(chosen);
    showSeedField();
  }

  return () => {
    listExercises();
    setNotice("grading", null);
    dialog = showDialog(
      "grading",
      make(
        "div",
        { className: "row" },
        labelled("exercise.title", which),
        seedField,
      ),
      make("div", { className: "drop" }, worded("p", "grading.help"), ...pickers),
      status,
      mistakes,
      table,
      notes,
    );
    all(".actions", dialog)[0].prepend(saveCsv, saveJson);
    dialog.ondrop = (event) => {
      event.preventDefault();
      event.stopPropagation();
      if (event.dataTransfer) filesIn(event.dataTransfer, limits.submission_files).then(gradeAll);
    };
  };
}

/**
 * @param {string} name @param {Case[]} cases @param {Outcome[]} outcomes
 * @param {(which: number) => void} onChoose
 */
function rowFor(name, cases, outcomes, onChoose) {
  const cells = outcomes.map((outcome, which) => {
    const title = text("exercise.verbatim", verbatim(outcome).values);
    if (!outcome.hasReplay) {
      return make(
        "td",
        { title, className: outcome.passed ? "" : "failed" },
        outcome.passed ? "✓" : "✗",
      );
    }
    const ariaLabel = `${name}, ${
      text("exercise.verbatim", verbatim(cases[which]).values)
    }: ${title}`;
    return make(
      "td",
      { className: "failed" },
      make("button", { title, ariaLabel, onclick: () => onChoose(which) }, "✗"),
    );
  });
  // A file that could not be run has one reason, and room to give it.
  const isUnrun = outcomes.every(({ kind }) => kind === "unreadable" || kind === "not-graded");
  const reason = saying(
    make("td", { colSpan: cases.length, className: "failed reason" }),
    verbatim(outcomes[0]),
  );
  const score = outcomes[0].kind === "not-graded"
    ? "–"
    : `${outcomes.filter(({ passed }) => passed).length} / ${cases.length}`;
  return make(
    "tr",
    {},
    make("th", { scope: "row" }, name),
    make("td", {}, score),
    ...(isUnrun ? [reason] : cells),
  );
}

/** Every call begins with the function's name, so its arguments are enough. @param {Case} one */
function headingFor(one) {
  const args = one.message.match(/^[^\s(]+(\(.*\))$/)?.[1];
  const words = args ? asWritten(args) : verbatim(one);
  return make("th", {}, saying(make("span", { className: one.maze ? "" : "call" }), words));
}
