// A question of Predict, for a class to vote on.

/** @import { Position } from "../../core/maze.js" */
/** @import { Question } from "../../scenes/question.js" */
/** @import { ActivityCode, Ballot, Vote } from "../../scenes/activity.js" */
import { Replay } from "../../replay/replay.js";

/** The vote for "nowhere", which is the only choice that is not a cell. */
const NOWHERE = 0;

/** @type {NonNullable<ActivityCode["ballotFor"]>} */
export function ballotFor(step, pane) {
  const { replay, puzzle } = pane;
  const questions = replay &&
    puzzle.questions?.inReplay(new Replay(replay.result, replay.size), pane);
  let question = questions?.next().value;
  while (question && question.step < Number(step)) question = questions?.next().value;
  return question && question.step === step ? ballotOn(question) : null;
}

/** @param {Question} question @returns {Ballot} */
function ballotOn({ ask, answer, judge, nowhere }) {
  /** @param {Vote} vote */
  const verdictOn = (vote) => (Array.isArray(vote) ? judge(vote) : nowhere) ?? null;
  /**
   * Where the answer is a whole row, all its cells are one vote.
   * @param {number[]} spot @returns {Position}
   */
  const voteFor = ([row, col]) => [row, answer?.length === 1 ? 0 : col];
  const vote = answer ? voteFor(answer) : NOWHERE;
  return {
    heading: { key: "predict.title" },
    ask,
    choices: nowhere ? [{ key: "predict.nowhere" }] : [],
    voteAt: (cell) => judge(cell) && voteFor(cell),
    spotOf: (vote) => Array.isArray(vote) ? vote : null,
    solution: { vote, reason: verdictOn(vote)?.reason ?? ask },
    judge: verdictOn,
  };
}
