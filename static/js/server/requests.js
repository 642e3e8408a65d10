import { parsedReply } from "./parsing.js";
import { transport } from "./transport.js";
import { Problem } from "../core/problem.js";
import { fromServer } from "../core/text.js";

/** Longer than the server lets a request wait and then run. */
export const GIVE_UP_MS = 120_000;

/** The server's own answer that it cannot do what was asked. */
export class Refusal extends Problem {
  /** @param {any} error The `error` of its reply. */
  constructor(error) {
    super("problem.refused", { reason: fromServer(error) });
    this.error = error;
  }
}

/**
 * For as long as the server says that it is busy, this waits and asks again.
 * @param {string} route @param {object} body JSON, unless it is a file or a form.
 * @param {AbortSignal} [signal] @param {(isExplained?: boolean) => void} [onBusy]
 */
export async function post(route, body, signal, onBusy) {
  const content = body instanceof Blob || body instanceof FormData
    ? { body }
    : { body: JSON.stringify(body), headers: { "Content-Type": "application/json" } };
  const request = { method: "POST", signal, ...content };
  while (true) {
    const response = await transport.exchange(route, request, () => onBusy?.(true));
    const delay = response.headers.get("Retry-After");
    if (response.status !== 503 || delay === null) return response;
    onBusy?.();
    // A random delay, so that a class does not all ask again at the same moment.
    const seconds = (Number(delay) || 1) * (1 + Math.random());
    await new Promise((resume) => setTimeout(resume, 1000 * seconds));
  }
}

/** Like `post`, but whatever goes wrong is a `Problem`. @type {typeof post} */
export async function send(route, body, signal) {
  const reply = post(route, body, signal);
  // Python in the page may be slow to arrive, but it says so, and it cannot hang unseen.
  const response = await (transport.isSite ? reply : within(GIVE_UP_MS, reply)).catch(() => null);
  if (response?.ok) return response;
  const error = await response?.json().then((reply) => reply.error).catch(() => null);
  throw error?.message ? new Refusal(error) : new Problem("notice.noServer");
}

/**
 * Like `send`, and it reads the reply's JSON.
 * @param {string} route @param {object} body @param {AbortSignal} [signal]
 */
export async function sendForJson(route, body, signal) {
  const response = await send(route, body, signal);
  return parsedReply(response).catch(() => Promise.reject(new Problem("notice.noServer")));
}

/**
 * A server that hangs gives no error of its own.
 * @template T @param {number} milliseconds @param {Promise<T>} reply @returns {Promise<T>}
 */
export function within(milliseconds, reply) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Problem("notice.noServer")), milliseconds);
    reply.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
