// The place in a replay, and its movement in time.

/** @import { Replay } from "./replay.js" */

/** Steps a second. `Infinity` plays any trace in `WHOLE_TRACE_SECONDS`. */
export const SPEEDS = [1, 2, 4, 10, 30, 100, 1000, Infinity];
export const WHOLE_TRACE_SECONDS = 4;
const READING_SPEED = 4;

export class Player {
  /**
   * @type {Replay[]} Each pane has a replay, and all share one timeline. The list is empty while
   *   the server works.
   */
  replays = [];
  /** With no replay, this is the step to show when one arrives; `Infinity` is its end. */
  step = 0;
  #limit;
  playing = false;
  /** @type {number | null} Until the user chooses a speed, it fits the length of the replay. */
  chosenSpeed = null;
  #fittedSpeed = READING_SPEED;
  /** This fraction of a step is carried over to the next frame. */
  #owed = 0;
  /**
   * @type {number | null} While there is no replay, this is the place to find in the next one,
   *   counted in moves.
   */
  #moves = null;

  /** @param {() => number} [limit] It returns the furthest step that may be shown for now. */
  constructor(limit = () => Infinity) {
    this.#limit = limit;
  }

  get loaded() {
    return this.replays.length > 0;
  }

  get lastStep() {
    return this.loaded ? Math.max(...this.replays.map(({ length }) => length)) : Infinity;
  }

  /** How far the replay may go for now. */
  get furthest() {
    return this.loaded ? Math.min(this.lastStep, this.#limit()) : Infinity;
  }

  get atEnd() {
    return this.step === this.lastStep;
  }

  get speed() {
    return this.chosenSpeed ?? this.#fittedSpeed;
  }

  get stepsPerSecond() {
    return this.speed === Infinity ? this.lastStep / WHOLE_TRACE_SECONDS : this.speed;
  }

  /** What the views may know. */
  get playback() {
    const { step, lastStep, furthest, loaded, playing, atEnd, speed, stepsPerSecond } = this;
    return { step, lastStep, furthest, loaded, playing, atEnd, speed, stepsPerSecond };
  }

  /** @param {Replay[]} replays */
  load(...replays) {
    this.replays = replays;
    this.#moveTo(this.#moves === null ? this.step : replays[0].stepAfter(this.#moves));
  }

  /** @param {number} seconds The longest that Play should take. */
  fitSpeedTo(seconds) {
    const needed = Math.max(READING_SPEED, this.lastStep / seconds);
    this.#fittedSpeed = SPEEDS.find((speed) => speed >= needed) ?? Infinity;
  }

  /** Forget a search that no longer fits the scene. A replay at its end stays there. */
  unload() {
    const step = this.atEnd ? Infinity : 0;
    this.replays = [];
    this.seek(step);
  }

  /** Forget a search that is about to come back at another level of detail, but not the place. */
  unloadKeepingPlace() {
    this.#moves = this.replays.at(0)?.movesSoFar ?? this.#moves;
    this.replays = [];
  }

  /** @param {number} step */
  seek(step) {
    this.playing = false;
    this.#moveTo(step);
  }

  toggle() {
    if (!this.playing && this.atEnd) this.#moveTo(0);
    this.playing = !this.playing;
    this.#owed = 1; // Play takes its first step at once.
  }

  /** @param {number} seconds */
  advance(seconds) {
    if (!this.playing || !this.loaded) return;
    this.#owed += seconds * this.stepsPerSecond;
    const steps = Math.floor(this.#owed);
    this.#owed -= steps;
    this.#moveTo(this.step + steps);
    this.playing = this.step < this.furthest;
  }

  /** @param {number} step */
  #moveTo(step) {
    this.#moves = null;
    this.step = Math.max(0, Math.min(step, this.furthest));
    for (const replay of this.replays) replay.seek(Math.min(this.step, replay.length));
  }
}
