// The sentence under the maze, and the counters.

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
    say(
      byId("step-count"),
      replay
        ? { key: "counter.step", values: { step, steps: replay.length } }
        : { key: session.trouble ? "counter.unsolved" : "counter.waiting" },
    );
    const values = { visited: replay?.count("v") ?? 0, deadEnds: replay?.count("d") ?? 0 };
    say(byId("cell-count"), { key: "counter.cells", values });
  });
}
