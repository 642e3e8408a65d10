// What the teacher tells the phones, and the questions in it. docs/formats.md describes it.

/** @import { Session } from "../../app/session.js" */
/** @import { Maze } from "../../core/maze.js" */
/** @import { Phrase } from "../../core/text.js" */
/** @import { Ballot, Hidden, Vote } from "../../scenes/activity.js" */
import { named, samePosition } from "../../core/maze.js";
import { cellsAlong } from "../../core/ways.js";
import { ACTIVITIES } from "../../scenes/activities.js";

/** @typedef {[vote: Vote, count: number][]} Tally The commonest comes first. */
/** @typedef {{field: string, value: string | number}} Subject A question of an activity. */
/** @typedef {{kind: "follow" | "own" | "race", id: number, isOver?: boolean}} Mode */
/**
 * @typedef {object} Poll
 * @property {Subject | null} subject If it is null, the question is "tap a cell".
 * @property {number[]} rounds The numbers of the last two rounds.
 * @property {"open" | "spread" | "revealed"} phase
 * @property {Tally[]} tallies One for each round, once the latest has been counted. Else none.
 */
/**
 * @typedef {object} ClassState
 * @property {Mode} mode
 * @property {number} step
 * @property {number | null} limit
 * @property {Hidden[]} hidden
 * @property {(Subject & {isDue: boolean, isRevealed: boolean}) | null} topic
 * @property {Poll | null} poll
 */

/** @type {Ballot} */
export const FREE_QUESTION = {
  ask: { key: "live.tapAny" },
  choices: [],
  voteAt: (spot) => spot,
  spotOf: (vote) => Array.isArray(vote) ? vote : null,
  judge: () => null,
};

/** Finds the ballot of a subject, once its activity's code and its replay are here. */
export class Ballots {
  #session;
  /** @type {Map<string, Awaited<ReturnType<Session["loadActivity"]>>>} */
  #codes = new Map();
  /** @type {{inputs: unknown[], ballot: Ballot | null}} */
  #latest = { inputs: [], ballot: null };

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Subject} subject */
  of({ field, value }) {
    const [session, kind] = [this.#session, ACTIVITIES.find((one) => one.field === field)];
    if (kind && !this.#codes.has(field)) {
      this.#codes.set(field, null);
      session.loadActivity(kind).then((code) => {
        this.#codes.set(field, code);
        session.refresh();
      });
    }
    const code = this.#codes.get(field);
    const inputs = [code, value, session.shown.replay];
    if (inputs.some((input, index) => input !== this.#latest.inputs[index])) {
      this.#latest = { inputs, ballot: code?.ballotFor?.(value, session.shown) ?? null };
    }
    return this.#latest.ballot;
  }
}

/** @param {Ballot} ballot @param {Vote} vote @returns {Phrase} */
export function nameOf({ choices }, vote) {
  return choices[Number(vote)] ??
    { key: "live.verbatim", values: { words: Array.isArray(vote) ? named(vote) : "?" } };
}

/** @param {Maze} maze @param {string} letters The letters of a walk. */
export function endsOnGoal({ start, goals }, letters) {
  return goals.some((goal) => samePosition(goal, cellsAlong(start, letters).at(-1) ?? start));
}

/** @param {Tally} tally */
export function votersIn(tally) {
  return tally.reduce((sum, [, count]) => sum + count, 0);
}

/** @param {Tally} tally @param {Vote} vote */
export function countOf(tally, vote) {
  return tally.find(([one]) => String(one) === String(vote))?.[1] ?? 0;
}

/** @param {Ballot} ballot @param {Tally} tally @returns {Phrase[]} */
export function commonestMistake(ballot, tally) {
  const wrong = tally.filter(([vote]) => ballot.judge(vote)?.right === false);
  if (wrong.length === 0) return tally.length > 0 ? [{ key: "live.allRight" }] : [];
  const [vote, count] = wrong[0];
  const key = wrong[1]?.[1] === count ? "live.mistake.tied" : "live.mistake";
  const reason = ballot.judge(vote)?.reason;
  return [{ key, values: { answer: nameOf(ballot, vote), count } }, ...(reason ? [reason] : [])];
}
