// Checks programs in the page. One Python judges, and each program runs in another of its own.

/** @import { Maze } from "../../core/maze.js" */
/** @import { Limits } from "../../core/scene.js" */
/** @import { ByLanguage } from "../../core/text.js" */
import { Problem } from "../../core/problem.js";
import { fromServer, language } from "../../core/text.js";
import { fetchRuntime, JOURNAL, Sandbox } from "../../python/sandbox.js";

/** @typedef {{message: string, translations: ByLanguage}} Said */
/** @typedef {Said & {maze: Maze}} Case */
/** @typedef {Said & {kind: string, passed: boolean, hasReplay: boolean}} Outcome */
/** @typedef {{name: string, data: Blob}} Handed A file, with its path. */

const MODULE = "webapp.programs.grading.browser";
const PROGRAM_OR_ZIP = /\.(py|java|zip)$/i;

export class Grader {
  #limits;
  #onLoading;
  /** @type {Sandbox | null} */
  #judge = null;
  /** @type {{sandbox: Sandbox, owner: unknown} | null} */
  #runner = null;
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #isShared = false;
  #hasEnded = false;

  /** @param {Limits} limits @param {(share: number | null) => void} onLoading Null once Python is there. */
  constructor(limits, onLoading) {
    this.#limits = limits;
    this.#onLoading = onLoading;
  }

  warmUp() {
    this.#inTurn(() => this.#ready()).catch(() => {});
  }

  /**
   * @param {object} exercise @param {Handed[]} files @param {number} [seed]
   * @returns {Promise<{cases: Case[], submissions: {name: string, source: string}[], skipped: string[]}>}
   */
  async begin(exercise, files, seed) {
    const { submission_files: count, submission_bytes: size } = this.#limits;
    const wanted = files.filter(({ name }) => PROGRAM_OR_ZIP.test(name));
    if (files.length > count || wanted.reduce((sum, { data }) => sum + data.size, 0) > size) {
      throw new Problem("exercise.tooMuch", { count, size });
    }
    const cases = await this.#ask("begin", { exercise, seed });
    for (const { name, data } of files) {
      const bytes = PROGRAM_OR_ZIP.test(name) ? await data.arrayBuffer() : new ArrayBuffer(0);
      await this.#ask("add", { name }, new Uint8Array(bytes));
    }
    const listed = await this.#ask("list", {});
    this.#isShared = listed.submissions.length > 1;
    return { cases, ...listed };
  }

  /** @param {number} index @returns {Promise<Outcome[]>} */
  grade(index) {
    return this.#ask("grade", { index });
  }

  /** @param {number} index @param {number} which The case. @param {boolean} shrinks @returns {Promise<{maze: Maze}>} */
  replay(index, which, shrinks) {
    return this.#ask("replay", { index, case: which, shrinks });
  }

  /** @returns {Promise<{mistakes: (Said & {count: number})[], csv: string, gradescope: object | null}>} */
  report() {
    return this.#ask("report", { language });
  }

  end() {
    this.#hasEnded = true;
    this.#judge?.end();
    this.#runner?.sandbox.end();
  }

  /** @param {string} name @param {Record<string, unknown>} fields @param {Uint8Array} [data] @returns {Promise<any>} */
  #ask(name, fields, data = new Uint8Array()) {
    return this.#inTurn(async () => {
      const judge = await this.#ready();
      while (true) {
        const reply = await judge.ask({
          call: "ask",
          values: [name, JSON.stringify(fields), data],
        });
        if (!reply) throw new Problem("exercise.broken");
        const { run, error, result } = JSON.parse(reply);
        if (error) throw new Problem("problem.refused", { reason: fromServer(error) });
        if (!run) return result;
        const { journal, ending } = await this.#run(run, fields.index);
        await judge.ask({ call: "take_journal", values: [run, JOURNAL, ending], journal });
      }
    });
  }

  /** @param {string} request @param {unknown} owner Two students never share a Python. */
  async #run(request, owner) {
    if (this.#isShared && this.#runner?.owner !== owner) this.#runner?.sandbox.end();
    if (!this.#runner || this.#runner.sandbox.hasEnded) {
      this.#runner = { sandbox: await this.#start(), owner };
    }
    const { sandbox } = this.#runner;
    const { watch_seconds: seconds, graded_lap_steps: lap, program_steps: most } = this.#limits;
    let ending = "crash";
    const startClock = () =>
      setTimeout(() => {
        ending = "time";
        sandbox.end();
      }, 1000 * seconds);
    let [timer, lapsDone] = [startClock(), 0];
    const order = { call: "run_job", values: [request, JOURNAL], savesJournal: true };
    // A grade must depend on the number of steps, not on this computer's speed.
    await sandbox.ask(order, (steps) => {
      const laps = Math.floor(Math.min(steps, most) / lap);
      if (laps <= lapsDone) return;
      clearTimeout(timer);
      [timer, lapsDone] = [startClock(), laps];
    });
    clearTimeout(timer);
    return { journal: await sandbox.journal(), ending };
  }

  async #ready() {
    if (this.#judge && !this.#judge.hasEnded) return this.#judge;
    try {
      return this.#judge = await this.#start(this.#onLoading);
    } finally {
      this.#onLoading(null);
    }
  }

  /** @param {(share: number) => void} onLoading */
  async #start(onLoading = () => {}) {
    const runtime = await fetchRuntime(onLoading);
    onLoading(1);
    const sandbox = runtime && !this.#hasEnded &&
      new Sandbox(runtime, MODULE, this.#limits.page_memory_bytes);
    if (sandbox && await sandbox.ready && !this.#hasEnded) return sandbox;
    if (sandbox) sandbox.end();
    throw new Problem("exercise.broken");
  }

  /** @template T @param {() => Promise<T>} work @returns {Promise<T>} */
  #inTurn(work) {
    return this.#queue = this.#queue.then(work, work);
  }
}
