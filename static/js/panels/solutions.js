// A gallery of the solutions found so far.

/** @import { Session } from "../app/session.js" */
/** @import { Replay } from "../replay/replay.js" */
import { text } from "../core/text.js";
import { byId, make, say } from "../ui/dom.js";
import { rowsIn, Scroller } from "./scroller.js";

const PICTURE = 80;
const TILE = { width: 94, height: 112 };

/** @param {Session} session */
export function mountSolutions(session) {
  /** @param {Replay} replay @param {number} index */
  function tile(replay, index) {
    const { scene, puzzle } = session.shown;
    const event = replay.solutions[index];
    const values = { number: index + 1, moves: replay.depths[event] - 1 };
    const picture = puzzle.pictures?.thumbnail?.(scene, PICTURE, { replay, event }) ?? "";
    const onclick = () => session.seek(event + 1);
    const title = text("solutions.hint", values);
    return make(
      "button",
      { className: "tile", onclick, title },
      picture,
      text("solutions.tile", values),
    );
  }

  /** The gallery keeps what has been found even when the replay goes back to one of them. */
  let reached = { replay: /** @type {Replay | null} */ (null), count: 0 };

  const scroller = new Scroller(byId("solutions-list"), (width) => {
    const { replay, step } = session.shown;
    if (!replay) return null;
    const perRow = Math.max(1, Math.floor(width / TILE.width));
    const rows = Math.ceil(reached.count / perRow);
    const latest = replay.solutionsSoFar - 1;
    /** @param {number} index */
    const corner = (index) => ({
      left: index % perRow * Math.floor(width / perRow),
      top: Math.floor(index / perRow) * TILE.height,
    });
    return {
      source: replay,
      width,
      height: rows * TILE.height,
      focus: { ...corner(Math.max(0, latest)), ...TILE },
      items: (view) =>
        rowsIn(view, TILE.height, rows)
          .flatMap((row) => Array.from({ length: perRow }, (_, col) => row * perRow + col))
          .filter((index) => index < reached.count)
          .map((index) => ({
            key: index,
            ...corner(index),
            create: () => tile(replay, index),
            update: (element) => element.ariaCurrent = String(replay.solutions[index] === step - 1),
          })),
    };
  });

  session.watch(({ replay, step, hidden }) => {
    const isSecret = hidden.includes("result");
    const kept = replay === reached.replay && step > 0 && !isSecret ? reached.count : 0;
    reached = { replay, count: Math.max(kept, replay?.solutionsSoFar ?? 0) };
    const { outcome = "", truncated, stats } = replay?.result ?? {};
    const key = outcome === "partial" ? "partial" : truncated ? "cut" : "total";
    const values = { total: stats?.solutions ?? 0, replayed: replay?.solutions.length ?? 0 };
    const known = replay?.recursive && outcome !== "found" && !isSecret;
    say(byId("solutions-total"), ...(known ? [{ key: `solutions.${key}`, values }] : []));
    scroller.update(true);
  });
}
