// What the program printed. What lies ahead is shaded. It is left out for a class, and at a question.

/** @import { Session } from "../../app/session.js" */
/** @import { Replay } from "../../replay/replay.js" */
/** @import { View } from "./view.js" */
import { firstWhere } from "../../core/bisect.js";
import { columnsOf, text } from "../../core/text.js";
import { rowsIn, Scroller } from "../../panels/scroller.js";
import { ownerOf } from "../../scenes/activities.js";
import { byId, make, say, worded } from "../../ui/dom.js";
import { showDialog } from "../../ui/popups.js";
import { PROGRAM_ID } from "./scenes.js";
import { viewOnShow, watchView } from "./shown.js";

const [ROW_HEIGHT, COLUMN_WIDTH, TAB_SIZE] = [20, 9.1, 8];

/** @param {Session} session */
export function mountOutput(session) {
  const title = worded("span", "output", { id: "output-title" });
  const key = worded("small", "output.ahead", { className: "ahead", hidden: true });
  const heading = make("h2", {}, title, " ", key);
  const list = make("div", { id: "output-list", className: "scroller", tabIndex: 0 });
  const empty = make("p", { className: "help" });
  const enlarge = worded("button", "output.enlarge", { className: "quiet small", hidden: true });
  const region = make("div", { id: "output" }, heading, enlarge, list, empty);
  byId("panel").append(region);
  list.role = "region";
  list.setAttribute("aria-labelledby", title.id);
  let widest = 0;

  const scroller = new Scroller(list, () => {
    const [view, { replay }] = [viewOnShow(session.shown), session.shown];
    if (!view || !replay) return null;
    const { lines, printed, begun, count } = outputAt(view, replay, hidesAhead(session));
    const latest = printed === lines.length ? count - 1 : Math.max(0, printed - 1);
    return {
      source: hidesAhead(session) ? view.record : view,
      width: Math.ceil(widest * COLUMN_WIDTH),
      height: count * ROW_HEIGHT,
      focus: { left: 0, top: latest * ROW_HEIGHT, width: 0, height: ROW_HEIGHT },
      items: (area) =>
        rowsIn(area, ROW_HEIGHT, count).map((row) => ({
          key: row,
          left: 0,
          top: row * ROW_HEIGHT,
          create: () => make("div"),
          update: (line) =>
            fillLine(
              line,
              lines[row] ?? text("output.cut"),
              row >= printed ? 0 : row === printed - 1 && begun || Infinity,
              hidesAhead(session),
            ),
        })),
    };
  });
  function offerMoreRoom() {
    enlarge.hidden = widest * COLUMN_WIDTH <= list.clientWidth;
  }
  new ResizeObserver(offerMoreRoom).observe(list);
  watchView(session, (view) => {
    const { lines = [] } = view?.record.sent.output ?? {};
    widest = lines.reduce((most, line) => Math.max(most, columnsWithTabs(line)), 0);
    offerMoreRoom();
  });
  enlarge.onclick = () => showWhole(linesOnShow(session));
  session.watch((shown) => {
    region.hidden = shown.puzzle.id !== PROGRAM_ID;
    byId("listing").classList.toggle("numbered", !region.hidden);
    const [view, { replay }] = [viewOnShow(shown), shown];
    if (region.hidden || (!view && shown.scene.run && !session.trouble)) {
      return scroller.update(true);
    }
    const isCut = hidesAhead(session);
    const { count = 0, hasMore = false } = view && replay ? outputAt(view, replay, isCut) : {};
    key.hidden = isCut || !hasMore;
    say(
      empty,
      ...count > 0
        ? []
        : [{ key: !view ? "output.empty" : isCut ? "output.notYet" : "output.none" }],
    );
    list.style.setProperty("--lines", String(count));
    scroller.update(true);
  });
}

/** @param {Session} session */
function hidesAhead({ shown }) {
  const isForClass = document.documentElement.classList.contains("presenting") ||
    "following" in document.body.dataset;
  // On one page of many, it could be the answer to a later page.
  return isForClass || ownerOf(shown.scene) !== undefined || shown.hidden.includes("result");
}

/** @param {View} view @param {Replay} replay @param {boolean} isCut Whether what lies ahead is left out. */
function outputAt(view, replay, isCut) {
  const [{ lines, steps, parts, is_cut }, step] = [view.record.sent.output, view.stepOf(replay)];
  const printed = firstWhere(0, lines.length, (index) => steps[index] > step);
  // The next print may go on in the latest line, so the rest of that line is still to come.
  const [, begun = 0] = parts[firstWhere(0, parts.length, (index) => parts[index][0] > step)] ?? [];
  const count = isCut && printed < lines.length ? printed : lines.length + Number(is_cut);
  return { lines, printed, begun, count, hasMore: printed < lines.length || begun > 0 };
}

/** @param {Session} session */
function linesOnShow(session) {
  const [view, { replay }] = [viewOnShow(session.shown), session.shown];
  if (!view || !replay) return [];
  const { lines, printed, begun } = outputAt(view, replay, true);
  if (!hidesAhead(session)) return lines;
  return lines.slice(0, printed).map((line, at) =>
    at === printed - 1 && begun ? [...line].slice(0, begun).join("") : line
  );
}

/** A tab goes on to the next stop, as in a terminal. @param {string} line */
function columnsWithTabs(line) {
  return line.split("\t").map(columnsOf)
    .reduce((before, part) => (Math.floor(before / TAB_SIZE) + 1) * TAB_SIZE + part);
}

/** @param {string[]} lines */
function showWhole(lines) {
  const whole = make("pre", { id: "whole-output", tabIndex: 0 }, lines.join("\n"));
  whole.role = "group";
  showDialog("output.whole", whole);
  whole.setAttribute("aria-labelledby", "output.whole-title");
}

/** @param {HTMLElement} line @param {string} words @param {number} printed How many of its characters. @param {boolean} isCut */
function fillLine(line, words, printed, isCut) {
  if (line.dataset.printed === String(printed)) return;
  line.dataset.printed = String(printed);
  line.classList.toggle("ahead", printed === 0);
  const letters = [...words];
  const rest = printed > 0 && printed < letters.length
    ? [make("span", { className: "ahead" }, letters.splice(printed).join(""))]
    : [];
  line.replaceChildren(letters.join(""), ...isCut ? [] : rest, "\n");
}
