// The sentence under the maze, and the counters.

/** @import { Phrase } from "../model/narration.js" */
/** @import { Replay } from "../model/replay.js" */
/** @import { Session } from "../model/session.js" */
import { narrate } from "../model/narration.js";
import { byId, say } from "./dom.js";

/** @param {Session} session */
export function mountCaption(session) {
  const narration = byId("narration");
  session.watch((shown) => {
    const { replay, step } = shown;
    // A screen reader cannot keep up with Play.
    narration.ariaLive = session.player.playing || session.editor.editing ? "off" : "polite";
    say(narration, ...narrate(shown));
    narration.dataset.outcome = replay?.length === step ? replay.result.outcome : "";
    say(byId("step-count"), progress(session));
    say(byId("cell-count"), ...(replay ? [{ key: "counter.cells", values: tallies(replay) }] : []));
    byId("chart").classList.toggle("busy", !replay && !session.trouble);
  });
}

/** @param {Session} session @returns {Phrase} */
function progress({ shown: { replay, step }, trouble }) {
  if (!replay) return { key: trouble ? "counter.unsolved" : "counter.waiting" };
  const key = replay.result.truncated ? "counter.stepOfCut" : "counter.step";
  return { key, values: { step, steps: replay.length } };
}

/** Each algorithm's sentence picks the ones that it needs. @param {Replay} replay */
function tallies(replay) {
  return {
    visited: replay.count("vc"),
    deadEnds: replay.count("d"),
    tried: replay.count("aq"),
    placed: replay.count("q"),
    solutions: replay.solutionsSoFar,
  };
}
