// Shows a checked run in the Code tab.

/** @import { Session } from "../../app/session.js" */
/** @import { Limits, Scene } from "../../core/scene.js" */
import { pageTraceOf } from "../../scenes/puzzles.js";
import { byId } from "../../ui/dom.js";

/** @returns {Limits} */
export function pageLimits() {
  return JSON.parse(byId("settings").textContent ?? "").limits;
}

/** @type {{recorded: object} | null} When this run's replay arrives, it opens at its fault. */
let awaited = null;
let isWatching = false;

/** @param {Session} session @param {Scene} scene @param {object} recorded */
export async function showRun(session, scene, recorded) {
  const bare = { ...scene, maze: undefined, view: undefined };
  const withRun = await pageTraceOf(bare)?.withRecorded(bare, recorded) ?? bare;
  awaited = { recorded };
  if (!isWatching) {
    session.watch(({ replay }) => {
      if (!awaited || replay?.result.recorded !== awaited.recorded) return;
      awaited = null;
      queueMicrotask(() => session.seek(replay.result.faultStep ?? 0));
    });
  }
  isWatching = true;
  session.open(withRun);
}
