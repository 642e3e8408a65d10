// The teacher's side of a class: what is asked, and keeping the server up to date with it.

/** @import { Session } from "../../app/session.js" */
/** @import { Scene } from "../../core/scene.js" */
/** @import { Store } from "../../core/store.js" */
/** @import { ByLanguage } from "../../core/text.js" */
/** @import { Saved } from "../../scenes/activity.js" */
/** @import { Mode, Poll, ClassState, Subject, Tally } from "./state.js" */
/** @import { Asked } from "./summary.js" */
import { fromServer, text } from "../../core/text.js";
import { activityOf, withoutActivities } from "../../scenes/activities.js";
import { withoutFace } from "../../scenes/tab-of.js";
import { Ballots, FREE_QUESTION } from "./state.js";
import { call, Heartbeat } from "./wire.js";

/**
 * @typedef {object} TeacherState All that a reload needs.
 * @property {string} code
 * @property {string} key
 * @property {number} version
 * @property {string} sceneId
 * @property {Mode} mode
 * @property {Poll | null} poll
 * @property {Asked[]} log
 * @property {{scene: Scene, step: number, progress: Record<string, Saved>}} [asked] What is on show
 *   during a vote, so that another tab can go on with that vote.
 */

export const STORED = "mazetrace.class.v1";
const [EVERY_MS, SOONEST_MS] = [500, 100];

export class Teacher {
  members = 0;
  /** Whether the teacher has left a question while its vote was open, and has not been told. */
  hasDroppedVote = false;
  /** @type {Record<number, Tally>} The server's latest counts for the current rounds. */
  tallies = {};
  /** @type {"" | "offline" | "gone" | "replaced"} */
  trouble = "";
  /** @type {ByLanguage | null} Why the server does not take the scene on show. */
  refusal = null;
  #session;
  #store;
  #ballots;
  #onChange;
  #heartbeat = new Heartbeat(() => this.#steer(), EVERY_MS, SOONEST_MS);
  /** @type {{inputs: unknown[], json: string, fields: object | null, isSent: boolean}} */
  #scene = { inputs: [], json: "", fields: null, isSent: true };
  /** @type {ClassState | null} */
  #state = null;

  /**
   * @param {Session} session @param {Store} store @param {TeacherState} kept
   * @param {() => void} onChange
   */
  constructor(session, store, kept, onChange) {
    this.#session = session;
    this.#store = store;
    this.#ballots = new Ballots(session);
    this.#onChange = onChange;
    // The tab that began to steer last has the highest versions, so it wins.
    this.kept = { ...kept, version: Math.max(kept.version, Date.now() * 1000) };
  }

  get topic() {
    const { activity: { inHand }, scene } = this.#session;
    return inHand ? { field: activityOf(scene)?.field ?? "", ...inHand } : null;
  }

  get ballot() {
    const { poll } = this.kept;
    return poll && (poll.subject ? this.#ballots.of(poll.subject) : FREE_QUESTION);
  }

  /** Whether there is a question to put to the class. */
  get canAsk() {
    const { topic, kept: { mode, poll } } = this;
    return mode.kind === "follow" && !poll && Boolean(topic?.isDue && !topic.isRevealed);
  }

  /** @param {Subject | null} subject */
  ask(subject) {
    this.#takeScene();
    this.kept.mode = { kind: "follow", id: 0 };
    this.kept.poll = { subject, rounds: [], phase: "open", tallies: [] };
    this.askAgain();
  }

  askAgain() {
    const { poll, log } = this.kept;
    if (!poll) return;
    const { activity, playback, scene } = this.#session;
    const [round, last, ballot] = [this.#newId(), log.at(-1), this.ballot];
    const isAgain = poll.rounds.length > 0;
    Object.assign(poll, { rounds: [...poll.rounds.slice(-1), round], phase: "open", tallies: [] });
    const words = [ballot?.heading, ballot?.ask].map((one) => one ? text(one.key, one.values) : "");
    log.push({
      round,
      number: (last?.number ?? 0) + Number(!isAgain),
      turn: isAgain ? (last?.turn ?? 0) + 1 : 1,
      title: String(scene.title ?? words[0]),
      question: words[1],
      choices: ballot?.choices.map(({ key, values }) => text(key, values)) ?? [],
      rights: ballot?.solution ? [String(ballot.solution.vote)] : null,
    });
    this.#session.seek(poll.subject ? activity.limit : playback.step);
  }

  close() {
    if (this.kept.poll) this.kept.poll.phase = "spread";
    this.#session.refresh();
  }

  reveal() {
    this.#session.seek(this.#session.activity.limit);
    this.#session.activity.commands.forward?.();
  }

  dropPoll() {
    this.kept.poll = null;
    this.#session.refresh();
  }

  /** @param {Mode["kind"]} kind */
  setMode(kind) {
    this.#takeScene();
    Object.assign(this.kept, {
      mode: { kind, id: kind === "follow" ? 0 : this.#newId() },
      poll: null,
    });
    this.#session.refresh();
  }

  finishRace() {
    this.kept.mode = { ...this.kept.mode, isOver: true };
    this.#session.refresh();
  }

  /** A clicker's Page Down. */
  forward() {
    const { poll } = this.kept;
    if (this.canAsk && this.topic) this.ask({ field: this.topic.field, value: this.topic.value });
    else if (poll?.phase === "open") this.close();
    else if (poll?.phase !== "spread") return false;
    else if (poll.subject) this.reveal();
    else this.dropPoll();
    return true;
  }

  backward() {
    const phase = this.kept.poll?.phase;
    if (phase === "spread") this.askAgain();
    // During a vote, a slip of the thumb must not turn the page.
    return phase === "spread" || phase === "open";
  }

  /** Call this after each change of the session. */
  follow() {
    const { kept, topic } = this;
    const { activity, playback, drawing, shown, trouble } = this.#session;
    // Until its replay and its code are here, an activity does not know its question.
    const isLoading = activity.limit === 0 && activity.inHand === undefined;
    if (drawing.isMidStroke || isLoading || (!shown.replay && !trouble && !this.#isOwnScreen)) {
      return;
    }
    const isAnotherScene = kept.mode.kind === "follow" && this.#takeScene();
    if (topic) this.#ballots.of(topic); // Load the activity's code now, so that it is here before the question is asked.
    const subject = kept.poll?.subject;
    const isAnotherTopic = subject?.field !== topic?.field || subject?.value !== topic?.value;
    const isAskedAgain = kept.poll?.phase === "revealed" && !topic?.isRevealed;
    if (kept.poll?.phase === "open" && (isAnotherScene || (subject && isAnotherTopic))) {
      this.hasDroppedVote = true;
    }
    if (isAnotherScene || (subject && isAnotherTopic) || isAskedAgain) kept.poll = null;
    if (kept.poll && subject && topic?.isRevealed) kept.poll.phase = "revealed";
    const { mode, poll } = kept;
    const limit = activity.limit < Infinity ? activity.limit : null;
    const state = { mode, step: playback.step, limit, hidden: activity.hidden, topic, poll };
    const isSame = JSON.stringify(state) === JSON.stringify(this.#state);
    if (isSame && this.#scene.isSent) return;
    this.#state = structuredClone(state);
    kept.version++;
    const { run: _, ...scene } = this.#session.scene;
    const progress = this.#session.state.tabs[this.#session.tab].progress;
    kept.asked = poll ? { scene, step: playback.step, progress } : undefined;
    this.#store.write(STORED, kept);
    this.#heartbeat.wake();
  }

  /** @returns {Promise<Record<number, Tally> | null>} */
  async countAll() {
    const { code, key, log } = this.kept;
    const { status, body } = await call(`/${code}/steer`, {
      key,
      rounds: log.map(({ round }) => round),
    });
    return status === 200 ? body.tallies : null;
  }

  /** @returns {Promise<boolean>} It returns false if the server did not answer. */
  async end() {
    const { status } = await call(`/${this.kept.code}/end`, { key: this.kept.key });
    if (status !== 200 && status !== 404) return false;
    this.#stop("gone");
    return true;
  }

  get #isOwnScreen() {
    return activityOf(this.#session.scene)?.place === "screen";
  }

  #newId() {
    return Math.max(Date.now(), (this.kept.log.at(-1)?.round ?? 0) + 1);
  }

  /** @returns {boolean} Whether the scene has changed. */
  #takeScene() {
    const { scene, shown: { replay } } = this.#session;
    const inputs = [scene, replay?.result.recorded];
    const before = this.#scene;
    if (inputs.every((input, index) => input === before.inputs[index])) return false;
    /** @type {Scene} */
    const shown = withoutActivities(withoutFace(activityOf(scene)?.searched?.(scene) ?? scene));
    const json = JSON.stringify(shown);
    const isSame = json === before.json && inputs[1] === before.inputs[1];
    this.#scene = { ...before, inputs };
    if (isSame) return false;
    this.#scene = { inputs, json, fields: { scene: shown, recorded: inputs[1] }, isSent: false };
    this.kept.sceneId = String(this.kept.version);
    this.refusal = null;
    return before.fields !== null;
  }

  async #steer() {
    const [{ code, key, version, sceneId }, state, scene] = [this.kept, this.#state, this.#scene];
    const { mode, poll } = state ?? this.kept;
    const isRacing = mode.kind === "race";
    const rounds = isRacing ? [mode.id] : poll?.rounds ?? [];
    const isOpen = isRacing ? !mode.isOver : poll?.phase === "open";
    const open = isOpen ? { round: rounds.at(-1), kind: isRacing ? "walk" : "vote" } : null;
    const payload = scene.isSent ? undefined : this.refusal ? {} : scene.fields;
    const change = state && { version, state, open, scene_id: sceneId, shown: payload };
    const { status, body } = await call(`/${code}/steer`, { key, rounds, ...change });
    if ([403, 404].includes(status) && body?.error) return this.#stop("gone");
    if (status === 200 && body.version > this.kept.version) return this.#stop("replaced");
    if (status === 413 && body?.error) this.refusal = fromServer(body.error);
    this.trouble = status === 200 || status === 413 ? "" : "offline";
    if (status === 200) {
      if (state && sceneId === this.kept.sceneId) this.#scene.isSent = body.scene_id === sceneId;
      this.members = body.members;
      this.#count(body.tallies, state && !open && body.version === version ? rounds : []);
    }
    this.#onChange();
  }

  /**
   * @param {Record<number, Tally>} tallies
   * @param {number[]} closed The rounds whose votes can no longer change.
   */
  #count(tallies, closed) {
    const { ballot, kept: { poll, log } } = this;
    this.tallies = tallies;
    if (!poll || poll.tallies.length > 0 || String(closed) !== String(poll.rounds)) return;
    poll.tallies = closed.map((round) => tallies[round]);
    // Where two cells tie, both are right.
    const rights = poll.tallies.flat().filter(([vote]) => ballot?.judge(vote)?.right);
    log.at(-1)?.rights?.push(...rights.map(([vote]) => String(vote)));
    this.#session.refresh();
  }

  /** @param {"gone" | "replaced"} why */
  #stop(why) {
    this.#heartbeat.stop();
    this.trouble = why;
    if (why === "gone") this.#store.remove(STORED);
    this.#onChange();
  }
}
