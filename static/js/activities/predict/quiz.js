// One run of Predict: the question that holds the replay back, and the answers so far.

/** @import { Session } from "../../app/session.js" */
/** @import { Ring, Spot } from "../../paint/stage.js" */
/** @import { Activity, Hidden, Saved } from "../../scenes/activity.js" */
/** @import { Pane } from "../../scenes/panes.js" */
/** @import { Question, Verdict } from "../../scenes/question.js" */
import { Replay } from "../../replay/replay.js";

/** Turning it on always begins a new run. @param {Session} session @param {boolean} on */
export function setPredicting(session, on) {
  session.revise({ ...session.scene, predict: undefined }, "same place");
  if (on) session.revise({ ...session.scene, predict: true }, 0);
}

/** @implements {Activity} */
export class Quiz {
  commands = { forward: () => this.forward() };
  /**
   * @type {Question | null} This is null before the search arrives, and after the last question.
   */
  question = null;
  /** @type {Verdict | null} The verdict on the latest answer. */
  verdict = null;
  /**
   * @type {{given: Spot | null, wasAnswered: boolean} | null}
   * The right answer is on show, after a wrong one or on request. It stays until Continue.
   */
  revealed = null;
  #session;
  #saved;
  #replay;
  #questions;

  /**
   * @param {Session} session @param {Pane} pane
   * @param {Saved} saved `marks` says whether each answer was right, with null for none given.
   */
  constructor(session, pane, saved) {
    this.#session = session;
    this.#saved = saved;
    const replay = this.#replay = pane.replay;
    this.#questions = replay &&
      pane.puzzle.questions?.inReplay(new Replay(replay.result, replay.size), pane);
    if (!Array.isArray(saved.marks)) saved.marks = [];
    if (saved.finished) return;
    this.#takeQuestion();
    for (let done = 0; done < saved.marks.length && this.question; done++) this.#takeQuestion();
  }

  get limit() {
    return this.question?.step ?? Infinity;
  }

  /** The question, if the replay stands at it. */
  get asked() {
    return this.#session.playback.step === this.limit ? this.question : null;
  }

  get inHand() {
    const { question, asked, revealed } = this;
    return question &&
      { value: question.step, isDue: asked !== null, isRevealed: revealed !== null };
  }

  get isOver() {
    return this.#replay !== null && this.question === null;
  }

  /** @returns {Hidden[]} */
  get hidden() {
    return this.isOver ? [] : ["result", ...(!this.revealed && this.asked?.hides || [])];
  }

  get cursor() {
    return this.asked?.from;
  }

  /** @returns {Ring[]} */
  get rings() {
    if (!this.revealed || !this.asked) return [];
    const [{ given }, { answer }] = [this.revealed, this.asked];
    /** @type {Ring[]} */
    const rings = answer ? [{ spot: answer, colour: "goal", dashed: false }] : [];
    if (!given) return rings;
    const behind = /** @type {Ring} */ ({ spot: given, colour: "open", dashed: false });
    return [behind, { spot: given, colour: "danger", dashed: true }, ...rings];
  }

  get score() {
    const answered = this.#saved.marks.filter((/** @type {unknown} */ mark) => mark !== null);
    return { right: answered.filter(Boolean).length, asked: answered.length };
  }

  /** @param {Spot} cell */
  press(cell) {
    if (!this.#replay || !this.question) return;
    if (this.asked) this.answer(cell);
    else this.#session.seek(this.limit);
  }

  forward() {
    if (!this.question) return false;
    if (!this.asked) this.#session.seek(this.limit);
    else if (this.revealed) this.moveOn();
    else this.reveal();
    return true;
  }

  /** @param {Spot | null} cell It is null for the answer "nowhere". */
  answer(cell) {
    const verdict = cell ? this.asked?.judge(cell) : this.asked?.nowhere;
    if (!verdict) return;
    if (this.revealed) return verdict.right ? this.moveOn() : undefined;
    this.#saved.marks.push(verdict.right);
    if (verdict.right) return this.moveOn(verdict);
    [this.revealed, this.verdict] = [{ given: cell, wasAnswered: true }, verdict];
    this.#session.refresh();
  }

  /** Show the answer. The question does not count in the score. */
  reveal() {
    const { asked } = this;
    if (!asked || this.revealed) return;
    this.#saved.marks.push(null);
    const { answer, judge, nowhere = null } = asked;
    this.verdict = answer ? judge([answer[0], answer[1] ?? 0]) : nowhere;
    this.revealed = { given: null, wasAnswered: false };
    this.#session.refresh();
  }

  /** Play on to the next question. @param {Verdict | null} [verdict] It stays on show. */
  moveOn(verdict = null) {
    this.#takeQuestion();
    [this.verdict, this.revealed] = [verdict, null];
    this.#session.setPlaying(!this.#session.playback.atEnd);
  }

  finish() {
    this.#saved.finished = true;
    this.question = this.verdict = this.revealed = null;
    this.#session.refresh();
  }

  #takeQuestion() {
    this.question = this.#questions?.next().value ?? null;
    if (this.isOver) this.#saved.finished = true;
  }
}
