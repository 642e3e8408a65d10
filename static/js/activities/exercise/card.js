// The student's card: the task, Check and Hand in.

/** @import { Session } from "../../app/session.js" */
/** @import { Phrase } from "../../core/text.js" */
/** @import { Case, Outcome } from "./grader.js" */
/** @import { ExerciseScene } from "./scenes.js" */
import { asProblem } from "../../core/problem.js";
import { fromServer } from "../../core/text.js";
import { addCard } from "../../ui/card.js";
import { byId, make, say, worded } from "../../ui/dom.js";
import { download } from "../../ui/download.js";
import { Grader } from "./grader.js";
import { pageLimits, showRun } from "./replays.js";
import { showResults } from "./results-dialog.js";
import {
  isExercise,
  keepExercise,
  keepProgress,
  progressOn,
  requirementsOf,
  wordsOf,
} from "./scenes.js";

const FILE = "solver.py";

/** @param {Session} session */
export function mountCard(session) {
  /** @type {{scene: ExerciseScene, cases: Case[], outcomes: Outcome[]} | null} The latest check. */
  let checked = null;
  /** @type {Phrase[]} What is going on, or what the replay is of. */
  let news = [];
  let [isBusy, loaded] = [false, /** @type {number | null} */ (null)];
  let working = Promise.resolve();
  const grader = new Grader(pageLimits(), (share) => {
    loaded = share;
    show();
  });

  const [title, task, needs] = [
    make("h2"),
    make("p", { id: "exercise-task" }),
    make("p", { className: "needs" }),
  ];
  const status = make("p", { id: "exercise-status", role: "status" });
  const bar = make("progress");
  bar.setAttribute("aria-labelledby", status.id);
  const check = worded("button", "exercise.check", {
    className: "small primary",
    onclick: () => attempt(checkAll),
  });
  const results = worded("button", "exercise.results", {
    className: "small",
    onclick: openResults,
  });
  const handIn = worded("button", "exercise.handIn", { className: "small" });
  handIn.onclick = () => {
    download(new Blob([String(session.scene.source)]), FILE);
    tell({ key: "exercise.handedIn", values: { name: FILE } });
  };
  const card = addCard("exercise", [title, check, results, handIn], task, needs, status, bar);
  byId("cards").prepend(card);

  /** @param {Phrase[]} phrases */
  function tell(...phrases) {
    news = phrases;
    show();
  }

  /** @param {(scene: ExerciseScene) => Promise<void>} work */
  function attempt(work) {
    const { scene } = session;
    if (isBusy || !isExercise(scene)) return;
    isBusy = true;
    tell({ key: "exercise.running" });
    working = work(scene).catch((error) => {
      news = [asProblem(error)];
    }).finally(() => {
      isBusy = false;
      show();
    });
  }

  /** @param {ExerciseScene} scene */
  const begin = ({ exercise, source }) =>
    grader.begin(exercise, [{ name: FILE, data: new Blob([source]) }]);
  /** Whether the page still shows that text. @param {ExerciseScene} scene */
  const isOnShow = ({ source, exercise }) =>
    session.scene.source === source && session.scene.exercise === exercise;

  /** @param {ExerciseScene} scene */
  async function checkAll(scene) {
    const { cases } = await begin(scene);
    const outcomes = await grader.grade(0);
    checked = { scene, cases, outcomes };
    const passed = outcomes.filter((outcome) => outcome.passed).length;
    if (!isOnShow(scene)) return tell();
    keepProgress(scene, { source: scene.source, passed, total: cases.length });
    openResults();
    const failure = outcomes.findIndex(({ hasReplay }) => hasReplay);
    await (failure < 0 ? tell() : replay(scene, cases, failure, true));
  }

  /** @param {ExerciseScene} scene @param {Case[]} cases @param {number} which @param {boolean} shrinks */
  async function replay(scene, cases, which, shrinks) {
    if (shrinks) tell({ key: "exercise.shrinking" });
    const recorded = await grader.replay(0, which, shrinks);
    if (!isOnShow(scene)) return tell();
    await showRun(session, session.scene, recorded);
    const isSmaller = String(recorded.maze.grid) !== String(cases[which].maze.grid);
    tell({
      key: isSmaller ? "exercise.shrunk" : "exercise.on",
      values: { name: fromServer(cases[which]) },
    });
  }

  function openResults() {
    if (!checked) return;
    const { scene, cases, outcomes } = checked;
    showResults(cases, outcomes, async (which) => {
      await working; // The first failure may still be on its way.
      attempt(() => replay(scene, cases, which, !outcomes[which].passed));
    });
  }

  /** @type {unknown} */
  let lastExercise;
  /** @type {string | undefined} */
  let lastSource;
  function keepUp() {
    const { scene, turns } = session;
    if (!isExercise(scene)) return;
    const kept = progressOn(scene);
    if (scene.exercise !== lastExercise) {
      [lastExercise, lastSource, news] = [scene.exercise, scene.source, []];
      keepExercise(scene);
      grader.warmUp();
      const resumes = kept && scene.source === scene.exercise.starter &&
        kept.source !== scene.source;
      if (resumes) {
        queueMicrotask(() =>
          turns === session.turns && session.revise({ ...scene, source: kept.source })
        );
      }
    } else if (scene.source !== lastSource) {
      [lastSource, news] = [scene.source, isBusy ? news : []];
      if (kept?.source !== scene.source) keepProgress(scene, { source: scene.source });
    }
  }

  function show() {
    const { scene } = session;
    card.hidden = !isExercise(scene);
    if (!isExercise(scene)) return;
    const [words, kept] = [wordsOf(scene), progressOn(scene)];
    const { passed = 0, total = 0 } = kept && kept.source === scene.source ? kept : {};
    const score = total
      ? [{ key: passed === total ? "exercise.done" : "exercise.score", values: { passed, total } }]
      : [];
    say(title, words.title);
    say(task, words.task);
    say(needs, ...requirementsOf(scene.exercise));
    say(
      status,
      ...(isBusy && loaded !== null ? [{ key: "exercise.loading" }] : [...score, ...news]),
    );
    card.dataset.verdict = total && passed === total ? "right" : "";
    results.hidden = !checked || !isOnShow(checked.scene);
    check.ariaDisabled = String(isBusy);
    bar.hidden = !isBusy;
    if (loaded !== null && loaded < 1) bar.value = loaded;
    else bar.removeAttribute("value");
  }

  session.watch(() => {
    keepUp();
    show();
  });
  return {
    /** On the first maze alone. */
    run: () =>
      attempt(async (scene) => {
        checked = null;
        await replay(scene, (await begin(scene)).cases, 0, false);
      }),
  };
}
