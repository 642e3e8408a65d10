// Requests of a live class. Each is safe to repeat, so a slow one is simply sent again.

/** @typedef {{status: number, body: any}} Reply A status of 0 means that nobody answered. */

/** A network that has just come back may never answer what was sent before. */
const AGAIN_MS = 1200;
const MOST_TRIES = 4;
const BYTES_A_MS = 100;

/**
 * @param {string} route @param {object} [fields] If these are left out, the request only reads.
 * @returns {Promise<Reply>}
 */
export async function call(route, fields) {
  const body = fields && JSON.stringify(fields);
  const headers = { "Content-Type": "application/json" };
  const request = body ? { method: "POST", body, headers } : {};
  const patience = AGAIN_MS + (body?.length ?? 0) / BYTES_A_MS;
  /** @type {AbortController[]} */
  const tries = [];
  /** @type {Promise<Response>[]} */
  const replies = [];
  try {
    while (tries.length < MOST_TRIES) {
      const latest = new AbortController();
      tries.push(latest);
      replies.push(fetch(`api/classes${route}`, { ...request, signal: latest.signal }));
      const response = await Promise.race([...replies, pause(patience)]);
      if (!response) continue;
      const { status } = response;
      // The body may be a large scene, but a network may also die in the middle of it.
      const size = Number(response.headers.get("Content-Length"));
      const whole = status === 204 ? null : response.json();
      const read = await Promise.race([whole, pause(2 * AGAIN_MS + size / 10)]);
      if (read !== undefined) return { status, body: read };
    }
  } catch {
    /* The network is down, or something else answered in the server's place. */
  } finally {
    for (const one of tries) one.abort();
  }
  return { status: 0, body: null };
}

/** @param {number} milliseconds @returns {Promise<undefined>} */
function pause(milliseconds) {
  return new Promise((resume) => setTimeout(resume, milliseconds));
}

/** Does some work again and again, and sooner when it is woken. */
export class Heartbeat {
  #isOver = false;
  #isWoken = false;
  #resume = () => {};

  /** @param {() => Promise<void>} work @param {number} everyMs @param {number} soonestMs */
  constructor(work, everyMs, soonestMs) {
    (async () => {
      await pause(0);
      while (!this.#isOver) {
        const [due, rested] = [pause(everyMs), pause(soonestMs)];
        this.#isWoken = false;
        await work();
        if (!this.#isWoken) {
          await Promise.race([
            due,
            new Promise((go) => this.#resume = () => go(0)),
          ]);
        }
        await rested;
      }
    })();
  }

  wake() {
    this.#isWoken = true;
    this.#resume();
  }

  stop() {
    this.#isOver = true;
  }
}
