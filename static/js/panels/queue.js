// The queue or priority queue: a row for each cell that waits, the next to be taken on top.

/** @import { Replay } from "../replay/replay.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Spotlight } from "../board/spotlight.js" */
import { Mark } from "../replay/events.js";
import { queueAt } from "../replay/queue.js";
import { named } from "../core/maze.js";
import { text } from "../core/text.js";
import { make } from "../ui/dom.js";
import { callButton } from "./call-button.js";
import { mountRows } from "./rows.js";

/** @param {Session} session @param {Spotlight} spotlight */
export function mountQueue(session, spotlight) {
  /** Scrolling asks again and again about the same step. */
  let known = { shown: /** @type {unknown} */ (null), events: /** @type {number[]} */ ([]) };

  mountRows("queue", session, spotlight, (replay) => {
    if (replay.recursive) return null;
    const { shown } = session;
    const isSecret = shown.hidden.includes("order");
    const names = shown.structure === "priority"
      ? ["g", "h", "f"]
      : isSecret
      ? ["joined"]
      : ["distance"];
    if (known.shown !== shown) known = { shown, events: queueAt(shown, replay) };
    const { events } = known;
    return {
      count: events.length,
      eventAt: (row) => events[row],
      create(event) {
        const button = callButton("frame", session, spotlight, replay, event);
        const side = replay.effect(event).mark === Mark.FAR_QUEUED ? text("queue.far") : "";
        const figures = figuresOf(replay, event, names).map((words) => make("data", {}, words));
        button.append(
          make("code", {}, named(replay.position(event))),
          make("em", {}, side),
          ...figures,
        );
        return button;
      },
      update: (button, row) => button.classList.toggle("running", events[row] === replay.step - 1),
    };
  });
}

/** @param {Replay} replay @param {number} event @param {string[]} names */
function figuresOf(replay, event, names) {
  const values = { ...replay.figuresAt(event), step: event + 1 };
  return names.filter((name) => name === "joined" || replay.effect(event).measured)
    .map((name) => text(`queue.${name}`, values));
}
