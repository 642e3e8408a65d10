// One run of Predict: the question that holds the replay back, and the answers so far.

/** @import { Position } from "../../core/maze.js" */
/** @import { Question, Verdict } from "../../puzzles/maze/questions.js" */
/** @import { Pane } from "../../replay/panes.js" */
import { questionsIn } from "../../puzzles/maze/questions.js";
import { Replay } from "../../replay/replay.js";

export class Quiz {
  /** @type {boolean[]} Whether each answer was right. */
  rights = [];
  /** @type {Question | null} Null once the run is over. */
  question = null;
  /** @type {Verdict | null} On the latest answer. */
  verdict = null;
  /** @type {{cell: Position | null} | null} A wrong answer, which stays until it has been read. */
  miss = null;
  #questions;

  /** @param {Replay} replay @param {Pane} pane */
  constructor({ result, size }, pane) {
    this.#questions = questionsIn(new Replay(result, size), pane);
    this.moveOn();
  }

  /** The furthest step that gives nothing away. */
  get limit() {
    return this.question?.step ?? Infinity;
  }

  get score() {
    return { right: this.rights.filter(Boolean).length, asked: this.rights.length };
  }

  /** @param {Position | null} cell Null for "nowhere". */
  answer(cell) {
    const verdict = cell ? this.question?.judge(cell) : this.question?.nowhere;
    if (!verdict) return;
    if (this.miss) return verdict.right ? this.moveOn() : undefined;
    this.rights.push(verdict.right);
    if (verdict.right) this.moveOn();
    else this.miss = { cell };
    this.verdict = verdict;
  }

  moveOn() {
    this.question = this.#questions.next().value ?? null;
    this.miss = this.verdict = null;
  }

  finish() {
    this.#questions.return();
    this.moveOn();
  }

  /** Take up a run that a reload cut short. @param {boolean[]} rights */
  resume(rights) {
    for (const right of rights) {
      if (this.question) this.rights.push(right);
      this.moveOn();
    }
  }
}
