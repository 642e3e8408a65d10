// The decisions of a search for queens, put as questions.

/** @import { Position } from "../../core/maze.js" */
/** @import { Phrase } from "../../core/text.js" */
/** @import { Replay } from "../../replay/replay.js" */
/** @import { Question } from "../../scenes/question.js" */
import { named, samePosition } from "../../core/maze.js";
import { Mark } from "../../replay/events.js";
import { right, wrong } from "../../scenes/question.js";

/** @param {Replay} replay @returns {Generator<Question, void>} */
export function* questionsIn(replay) {
  const rowsAskedAbout = new Set();
  for (let event = 1; event < replay.length; event++) {
    const question = aboutSquare(replay, event) ?? aboutRow(replay, event, rowsAskedAbout);
    if (question) yield question;
  }
}

/**
 * Ask where this row's queen goes, if it goes anywhere.
 * @param {Replay} replay @param {number} event @returns {Question | null}
 */
function aboutSquare(replay, event) {
  const before = replay.effect(event - 1);
  const resumes = before.mark === Mark.NONE;
  if (!resumes && !(before.calls && !before.returns)) return null;
  let outcome = event;
  while (replay.attacker(outcome)) outcome++;
  const row = replay.depths[event] - 1;
  const firstCol = resumes ? replay.position(event - 1)[1] + 1 : 0;
  if (outcome >= replay.length || firstCol === replay.size.cols) return null;
  const answer = replay.effect(outcome).exhausted ? null : replay.position(outcome);
  /** @type {Phrase} */
  const truth = answer
    ? { key: "why.square.safe", values: { answer: named(answer) } }
    : { key: "why.square.none", values: { row } };

  /** @param {Position} cell */
  function judge(cell) {
    const values = { row, truth, cell: named(cell) };
    if (answer && samePosition(cell, answer)) return right("why.square", values);
    if (cell[0] !== row) return wrong("why.square.otherRow", values);
    if (cell[1] < firstCol) return wrong("why.square.tried", values);
    if (answer && cell[1] > answer[1]) return wrong("why.square.later", values);
    const attacker = named(replay.attacker(event + cell[1] - firstCol) ?? cell);
    return wrong("why.square.attacked", { ...values, attacker });
  }
  return {
    step: event,
    ask: { key: "ask.square", values: { row } },
    from: [row, firstCol],
    answer,
    judge,
    nowhere: (answer ? wrong : right)("why.square", { truth }),
  };
}

/**
 * Which row resumes? The answer is always the one above, so each row asks only once.
 * @param {Replay} replay @param {number} event @param {Set<number>} asked
 * @returns {Question | null}
 */
function aboutRow(replay, event, asked) {
  const row = replay.depths[event] - 1;
  if (!replay.effect(event).exhausted || row === 0 || asked.has(row)) return null;
  asked.add(row);
  const values = { row, above: row - 1 };
  return {
    step: event,
    ask: { key: "ask.row", values },
    from: [row, 0],
    answer: [row - 1],
    hides: ["calls"],
    judge: ([chosen]) => (chosen === row - 1 ? right : wrong)("why.row", values),
  };
}
