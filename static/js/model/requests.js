import { Problem } from "./problem.js";
import { fromServer } from "./text.js";

/**
 * @param {string} route @param {object} body JSON, unless it is a file or a form.
 * @param {AbortSignal} [signal]
 */
export function post(route, body, signal) {
  if (body instanceof Blob || body instanceof FormData) {
    return fetch(route, { method: "POST", body, signal });
  }
  const headers = { "Content-Type": "application/json" };
  return fetch(route, { method: "POST", headers, body: JSON.stringify(body), signal });
}

/** @param {Response} response */
export function isBusy({ status, headers }) {
  return status === 503 && headers.has("Retry-After");
}

/**
 * When to ask a busy server again. The scatter keeps a class from all coming back at once.
 * @param {Response} response
 */
export function retryDelay({ headers }) {
  return 1000 * (Number(headers.get("Retry-After")) || 1) * (1 + Math.random());
}

/**
 * Like `post`, but it waits for a busy server, and whatever goes wrong is a `Problem`.
 * @type {typeof post}
 */
export async function send(route, body, signal) {
  const response = await post(route, body, signal).catch(() => null);
  if (response && isBusy(response)) {
    await new Promise((resume) => setTimeout(resume, retryDelay(response)));
    return send(route, body, signal);
  }
  if (response?.ok) return response;
  const reason = await response?.json().then(({ error }) => fromServer(error)).catch(() => null);
  throw reason ? new Problem("problem.refused", { reason }) : new Problem("notice.noServer");
}
