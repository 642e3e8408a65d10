// What the call stack and the queue share: a list with a row for each of some events, its length
// on its tab, and the row under the pointer lit and in view.

/** @import { Replay } from "../replay/replay.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Spotlight } from "../board/spotlight.js" */
import { byId, say } from "../ui/dom.js";
import { watchAtReadingPace } from "./reading-pace.js";
import { rowsIn, Scroller } from "./scroller.js";

/**
 * @typedef {object} Rows
 * @property {number} count
 * @property {number} [height]
 * @property {number} [firstIsTallerBy]
 * @property {(row: number) => number} eventAt
 * @property {(event: number) => HTMLElement} create
 * @property {(element: HTMLElement, row: number) => void} update
 */

const ROW_HEIGHT = 30;

/**
 * @param {string} name @param {Session} session @param {Spotlight} spotlight
 * @param {(replay: Replay) => Rows | null} rowsOf
 */
export function mountRows(name, session, spotlight, rowsOf) {
  let followsSpotlight = false;

  const scroller = new Scroller(byId(`${name}-list`), (width) => {
    const { replay, puzzle, hidden } = session.shown;
    const rows = replay && rowsOf(replay);
    if (!rows) return null;
    const isLit = (/** @type {number} */ row) =>
      spotlight.lights(puzzle.calls?.spotOf(replay, rows.eventAt(row)) ?? []);
    let focusRow = 0;
    while (followsSpotlight && focusRow < rows.count && !isLit(focusRow)) focusRow++;
    const { height = ROW_HEIGHT, firstIsTallerBy = 0 } = rows;
    const topOf = (/** @type {number} */ row) => row && row * height + firstIsTallerBy;
    const focus = { left: 0, top: topOf(focusRow), width, height };
    return {
      source: replay,
      width,
      height: topOf(rows.count),
      focus: focusRow < rows.count ? focus : null,
      items: (view) =>
        rowsIn(view, height, rows.count).map((row) => ({
          key: `${rows.eventAt(row)} ${hidden}`,
          left: 0,
          top: topOf(row),
          create: () => rows.create(rows.eventAt(row)),
          update(element) {
            element.classList.toggle("lit", isLit(row));
            rows.update(element, row);
          },
        })),
    };
  });

  session.watch(({ replay, step, hidden }) => {
    const depth = replay && step > 0 && !hidden.includes("calls") ? replay.depths[step - 1] : 0;
    say(byId(`${name}-depth`), ...(depth ? [{ key: "stack.depth", values: { depth } }] : []));
  });
  watchAtReadingPace(session, () => scroller.update(true));
  spotlight.watch((fromBoard) => {
    followsSpotlight = fromBoard && spotlight.spot !== null;
    scroller.update(fromBoard);
    followsSpotlight = false;
  });
}
