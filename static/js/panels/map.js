// The digit array, as the program would print it at this step.

/** @import { Session, Showing } from "../app/session.js" */
import { copyText } from "../ui/clipboard.js";
import { byId, make, onClick, say } from "../ui/dom.js";
import { watchAtReadingPace } from "./reading-pace.js";
import { rowsIn, Scroller } from "./scroller.js";

const ROW_HEIGHT = 20;

/** @param {Session} session */
export function mountMap(session) {
  const list = byId("map-list");
  let pitch = 0;

  const scroller = new Scroller(list, () => {
    const { scene, puzzle, replay, stage, size } = session.shown;
    const digitsOf = puzzle.pictures?.digits;
    if (!digitsOf || (replay && !replay.recursive)) return null;
    const { rows, cols } = size;
    const [focusRow, focusCol] = stage.spots?.focus() ?? [-1, -1];
    pitch ||= widthOfDigitAndSpace(list);

    /** @param {HTMLElement} line @param {number} row */
    const fill = (line, row) => {
      const digits = digitsOf(scene, replay, row).join(" ");
      if (row !== focusRow) return line.replaceChildren(digits);
      const at = 2 * focusCol;
      line.replaceChildren(digits.slice(0, at), make("mark", {}, digits[at]), digits.slice(at + 1));
    };
    return {
      source: null,
      width: Math.ceil(cols * pitch),
      height: rows * ROW_HEIGHT,
      focus: focusRow < 0 ? null : {
        left: (focusCol - 1) * pitch,
        top: (focusRow - 1) * ROW_HEIGHT,
        width: 3 * pitch,
        height: 3 * ROW_HEIGHT,
      },
      items: (view) =>
        rowsIn(view, ROW_HEIGHT, rows).map((row) => ({
          key: row,
          left: 0,
          top: row * ROW_HEIGHT,
          create: () => make("div"),
          update: (line) => fill(line, row),
        })),
    };
  });

  const status = byId("map-status");
  session.watch(() => say(status));
  watchAtReadingPace(session, () => scroller.update(true));
  onClick("map-copy", async () => {
    const copied = await copyText(mapText(session.shown));
    say(status, { key: copied ? "map.copied" : "copy.refused" });
  });
}

/** @param {Showing} shown */
function mapText({ scene, replay, size, puzzle: { pictures } }) {
  const line = (/** @type {number} */ row) =>
    `${pictures?.digits?.(scene, replay, row).join(" ")}\n`;
  return Array.from({ length: size.rows }, (_, row) => line(row)).join("");
}

/** @param {HTMLElement} list */
function widthOfDigitAndSpace(list) {
  const probe = list.appendChild(make("span", {}, "0 ".repeat(1000)));
  const { width } = probe.getBoundingClientRect();
  probe.remove();
  return width / 1000;
}
