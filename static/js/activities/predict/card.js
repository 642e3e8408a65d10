// Predict: the card that asks, explains and keeps the score. Answers come from the canvas.

/** @import { Position } from "../../core/maze.js" */
/** @import { Verdict } from "../../puzzles/maze/questions.js" */
/** @import { Quiz } from "./quiz.js" */
/** @import { Session } from "../../app/session.js" */
/** @import { Phrase } from "../../core/text.js" */
/** @import { Stage } from "../../board/stage.js" */
import { contains } from "../../core/maze.js";
import { isPredicting } from "../../core/scene.js";
import { all, byId, onClick, say } from "../../ui/dom.js";

/**
 * @param {Session} session @param {Stage} stage
 * @returns {(position: Position) => boolean} Offers it a pressed cell; true if it took it.
 */
export function mountPredict(session, stage) {
  const { player } = session;

  /** @param {(quiz: Quiz) => void} action If it lifts the limit, the replay runs on to the next. */
  function act(action) {
    session.control(({ quiz }) => {
      const limit = quiz?.limit;
      if (quiz) action(quiz);
      if (quiz?.limit !== limit && !player.playing && !player.atEnd) player.toggle();
    });
  }

  /** @param {boolean} on A new scene object each time, so that it also starts a run afresh. */
  function setPredicting(on) {
    session.revise({ ...session.scene, predict: undefined }, "same place");
    if (on) session.revise({ ...session.scene, predict: true }, 0);
  }

  onClick("predict", () => setPredicting(!isPredicting(session.scene)));
  onClick("predict-close", () => setPredicting(false));
  onClick("predict-again", () => setPredicting(true));
  onClick("predict-nowhere", () => act((quiz) => quiz.answer(null)));
  onClick("predict-continue", () => act((quiz) => quiz.moveOn()));
  onClick("predict-finish", () => session.control(({ quiz }) => quiz?.finish()));
  // These buttons come and go, so the keyboard is handed to where it is next needed.
  for (const button of all("#predict, #predict-card button:not(#predict-close)")) {
    const next = button.id === "predict-finish" ? byId("predict-again") : stage.canvas;
    button.addEventListener("click", ({ detail: clicks }) => {
      if (clicks === 0 && isPredicting(session.scene)) next.focus();
    });
  }

  session.watch(() => {
    const { quiz, question: asked } = player;
    const miss = asked && quiz?.miss;
    byId("predict").ariaPressed = String(isPredicting(session.scene));
    const verdict = quiz?.verdict?.right || miss ? quiz?.verdict : null;
    say(byId("predict-verdict"), ...(verdict ? wordsFor(verdict) : []));
    say(byId("predict-question"), ...(quiz ? promptFor(quiz, Boolean(asked), player.playing) : []));
    say(
      byId("predict-score"),
      ...(quiz?.score.asked ? [{ key: "predict.score", values: quiz.score }] : []),
    );
    byId("predict-card").dataset.verdict = String(verdict?.right ?? "");
    byId("predict-nowhere").hidden = !asked?.nowhere || Boolean(miss);
    byId("predict-continue").hidden = !miss;
    byId("predict-finish").hidden = !quiz?.question;
    byId("predict-again").hidden = !quiz || Boolean(quiz.question);
    stage.ring("behind the given", miss?.cell ?? null, "open");
    stage.ring("given", miss?.cell ?? null, "danger", true);
    stage.ring("answer", miss ? asked.answer : null, "goal");
  });

  return (position) => {
    const { quiz, replays: [replay] } = player;
    if (!quiz || !contains(replay.size, position)) return Boolean(quiz);
    if (!quiz.question) return true;
    if (player.step < quiz.limit) session.seek(quiz.limit);
    else act(() => quiz.answer(position));
    if (quiz.miss && document.activeElement === stage.canvas) byId("predict-continue").focus();
    return true;
  };
}

/** @param {Verdict} verdict @returns {Phrase[]} */
function wordsFor({ right, reason }) {
  return [{ key: right ? "predict.right" : "predict.wrong" }, reason];
}

/** @param {Quiz} quiz @param {boolean} asking @param {boolean} playing @returns {Phrase[]} */
function promptFor({ question, miss, score }, asking, playing) {
  if (!question) return [{ key: score.asked ? "predict.over" : "predict.nothing", values: score }];
  if (asking) return miss ? [] : [question.ask];
  return playing ? [] : [{ key: "predict.ahead" }];
}
