// Step over, step out and the other long moves, wherever their buttons are.

/** @import { Session } from "../app/session.js" */
/** @import { Spot } from "../paint/stage.js" */
/** @import { Jump } from "../replay/jumps.js" */
import { named } from "../core/maze.js";
import { byId, onClick } from "../ui/dom.js";
import * as jumps from "../replay/jumps.js";

/** @type {Record<string, Jump>} */
const JUMP_OF_BUTTON = {
  "step-over": jumps.stepOver,
  "step-out": jumps.stepOut,
  "next-dead-end": jumps.nextDeadEnd,
  "previous-solution": jumps.previousSolution,
  "next-solution": jumps.nextSolution,
  "shortest-solution": jumps.shortestSolution,
};
const PICK = { key: "jump.pick" };

/**
 * @param {Session} session
 * @returns {(spot: Spot | null) => boolean} It takes a press, and returns true if it was waiting
 *   for one.
 */
export function mountJumps(session) {
  for (const [id, jump] of Object.entries(JUMP_OF_BUTTON)) {
    onClick(id, () => {
      const { replay } = session.shown;
      const step = replay && jump(replay);
      if (step !== null) session.seek(step);
      else if (replay) session.remark({ key: `jump.${id}.none` });
    });
  }

  byId("run-to").addEventListener("click", ({ detail: clicks }) => {
    session.remark(PICK);
    if (clicks === 0) byId("board").focus();
    byId("board").closest("main")?.scrollTo(0, 0);
  });
  session.watch(({ aside }) => byId("board").classList.toggle("picking", aside === PICK));
  addEventListener("keydown", ({ key }) => {
    if (key === "Escape" && session.shown.aside) session.remark(null);
  });
  return (spot) => {
    const { aside, replay } = session.shown;
    if (aside !== PICK) return false;
    if (!spot) return true;
    const step = replay && jumps.runTo(replay, [spot[0], spot[1]]);
    if (step !== null) session.seek(step);
    else session.remark({ key: "jump.run-to.none", values: { cell: named(spot) } });
    return true;
  };
}
