// Loads and starts the activity that a scene asks for.

/** @import { Session } from "./session.js" */
/** @import { Pane } from "../scenes/panes.js" */
/** @import { Activity, ActivityCode, ActivityKind, Saved } from "../scenes/activity.js" */
import { NO_ACTIVITY } from "../scenes/activity.js";

/** @type {Activity} It gives nothing away while the real one loads. */
const LOADING = { ...NO_ACTIVITY, limit: 0, hidden: ["result"] };

export class ActivityHost {
  activity = NO_ACTIVITY;
  /** @type {Map<ActivityKind, ActivityCode>} */
  #code = new Map();
  /** @type {Map<ActivityKind, Promise<ActivityCode | null>>} */
  #loading = new Map();
  /** @type {unknown[]} */
  #startedWith = [];
  #session;
  #onLoad;

  /** @param {Session} session @param {(hasLoaded: boolean) => void} onLoad */
  constructor(session, onLoad) {
    this.#session = session;
    this.#onLoad = onLoad;
  }

  get isLoading() {
    return this.activity === LOADING;
  }

  /**
   * @param {ActivityKind | undefined} kind @param {Pane} pane
   * @param {Record<string, Saved>} progress What each activity has saved in this tab.
   * @returns {boolean} Whether it started afresh.
   */
  follow(kind, pane, progress) {
    if (kind) this.load(kind);
    const code = kind && this.#code.get(kind);
    const saved = kind && (progress[kind.field] ??= {});
    const inputs = [code, saved, kind && this.#session.scene[kind.field], kind && pane.replay];
    if (inputs.every((input, index) => input === this.#startedWith[index])) return false;
    this.#startedWith = inputs;
    this.activity = code && saved
      ? code.start(this.#session, pane, saved)
      : kind
      ? LOADING
      : NO_ACTIVITY;
    return true;
  }

  /**
   * @param {ActivityKind} kind
   * @returns {Promise<ActivityCode | null>} It gives null if the code could not be loaded.
   */
  load(kind) {
    const loading = this.#loading.get(kind) ?? kind.load().catch(() => null).then((code) => {
      if (code) this.#code.set(kind, code);
      this.#onLoad(code !== null);
      return code;
    });
    this.#loading.set(kind, loading);
    return loading;
  }
}
