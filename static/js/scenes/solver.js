// Asks the server about the newest scene until it answers. Older replies are dropped.

/** @import { Scene } from "../core/scene.js" */
/** @import { ByLanguage } from "../core/text.js" */
/** @import { Result } from "../replay/replay.js" */
/** @import { ServerTrace } from "./puzzle.js" */
import { fromServer } from "../core/text.js";
import { parsedReply } from "../server/parsing.js";
import { GIVE_UP_MS, post, sendForJson } from "../server/requests.js";
import { transport } from "../server/transport.js";
import { pageTraceOf, panesOf, puzzleOf } from "./puzzles.js";

/**
 * @typedef {{kind: "solved", results: Result[]}
 *   | {kind: "refused", reason: ByLanguage}
 *   | {kind: "unreachable"}
 *   | {kind: "slow"}
 *   | {kind: "busy"}
 *   | {kind: "unloaded"}
 *   | {kind: "idle"}} Answer With `idle`, there is nothing to show until the user asks for it.
 */
/**
 * @typedef {(scene: Scene, signal: AbortSignal, onBusy: (isExplained?: boolean) => void) =>
 *   Promise<Answer>} Ask
 */

/**
 * @typedef {Record<string, string> & {translations?: Record<string, Record<string, string>>}}
 *   Written
 */
/**
 * @typedef {(scene: Scene) => Promise<Written>} Programs It gives a whole program in each language.
 */

const RETRY_MS = 1500;
/** After this much more than the usual time, the user is told that there is no answer yet. */
const PATIENCE_MS = 5000;
const PAUSE_MS = 250;

/** @type {Programs} */
export function askForPrograms(scene) {
  return sendForJson("api/programs", scene);
}

/** @type {Ask} */
export async function askServer(scene, signal, onBusy) {
  const { source } = puzzleOf(scene);
  if ("ask" in source) return source.ask(scene, signal, onBusy);
  const { route, request, resultOf } = source;
  const ready = transport.isSite && await transport.readyResults(scene);
  if (ready) return { kind: "solved", results: ready };
  const answers = await Promise.all(
    panesOf(scene).map((pane) => answerIn(post(route, request(pane), signal, onBusy), resultOf)),
  );
  const results = answers.flatMap((answer) => answer.kind === "solved" ? answer.results : []);
  return answers.find(({ kind }) => kind !== "solved") ?? { kind: "solved", results };
}

/**
 * @param {Promise<Response>} reply @param {ServerTrace["resultOf"]} resultOf
 * @returns {Promise<Answer>}
 */
async function answerIn(reply, resultOf = (body) => body.trace && body) {
  try {
    const response = await reply;
    // A proxy or a Wi-Fi sign-in page may answer in the server's place, with anything.
    const body = await parsedReply(response);
    const result = response.ok && resultOf(body);
    if (result) return { kind: "solved", results: [result] };
    if (response.status < 500 || body.error.code === "unfinished") {
      return { kind: "refused", reason: fromServer(body.error) };
    }
  } catch { /* It is reported below. */ }
  return { kind: "unreachable" };
}

export class Solver {
  #ask;
  #onAnswer;
  /** @type {Scene | null} */
  wanted = null;
  /** @type {{sent: number, controller: AbortController} | null} */
  #request = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;

  /** @param {Ask} ask @param {(answer: Answer) => void} onAnswer */
  constructor(ask, onAnswer) {
    this.#ask = ask;
    this.#onAnswer = onAnswer;
  }

  /** @param {Scene} scene @param {boolean} [midStroke] */
  solve(scene, midStroke = false) {
    this.wanted = scene;
    // A slow search would be out of date long before it came back, so it waits for a pause.
    if (midStroke && fairTime(scene) > PAUSE_MS) {
      return this.#after(PAUSE_MS, () => this.#send(scene));
    }
    // A drag changes the scene many times a second, and each search costs the server something.
    // So a request gets a fair time to come back before the next goes.
    const wait = this.#request ? this.#request.sent + fairTime(scene) - performance.now() : 0;
    if (wait > 0) this.#after(wait, () => this.#send(scene));
    else this.#send(scene);
  }

  stop() {
    this.#request?.controller.abort();
    clearTimeout(this.#timer);
    this.wanted = this.#request = null;
  }

  /** @param {Scene} scene */
  async #send(scene) {
    this.#request?.controller.abort();
    const request = { sent: performance.now(), controller: new AbortController() };
    this.#request = request;
    // A network that swallows the request gives no error of its own.
    const giveUpLater = () =>
      this.#after(PATIENCE_MS + fairTime(scene), () => {
        this.#after(GIVE_UP_MS, () => request.controller.abort());
        this.#onAnswer({ kind: "slow" });
      });
    if (!pageTraceOf(scene)) giveUpLater();

    const answer = await this.#ask(scene, request.controller.signal, (isExplained) => {
      if (this.#request !== request || this.wanted !== scene) return;
      giveUpLater();
      if (!isExplained) this.#onAnswer({ kind: "busy" });
    });
    if (this.#request !== request) return;
    this.#request = null;
    clearTimeout(this.#timer);
    if (this.wanted && this.wanted !== scene) {
      if (answer.kind === "unreachable") this.#onAnswer(answer);
      this.#send(this.wanted);
      return;
    }
    if (answer.kind === "unreachable") this.#after(RETRY_MS, () => this.#send(scene));
    this.#onAnswer(answer);
  }

  /** @param {number} milliseconds @param {() => void} action Replaces whatever was due. */
  #after(milliseconds, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, milliseconds);
  }
}

/** Milliseconds in which a healthy server answers. @param {Scene} scene */
function fairTime(scene) {
  const { rows, cols } = puzzleOf(scene).source.size(scene);
  return (50 + rows * cols / 500) * panesOf(scene).length;
}
