// The call stack: a row for each open call, the running one on top.

/** @import { Session } from "../../model/session.js" */
/** @import { Spotlight } from "../../model/spotlight.js" */
/** @import { CallNamer } from "./code.js" */
import { CallStack } from "../../model/call-stack.js";
import { text } from "../../model/text.js";
import { byId, make, say } from "../dom.js";
import { callButton } from "./call-button.js";
import { rowsIn, Scroller } from "./scroller.js";

const ROW_HEIGHT = 30;

/** @param {Session} session @param {Spotlight} spotlight @param {CallNamer} nameOf */
export function mountStack(session, spotlight, nameOf) {
  /** @type {CallStack | null} */
  let stack = null;
  let followsSpotlight = false;

  /** @param {HTMLElement} row @param {CallStack} stack @param {number} level */
  function fill(row, stack, level) {
    const { puzzle, options } = session.shown;
    const { replay } = stack;
    const call = stack.calls[level];
    const running = level === stack.depth - 1;
    const returns = running ? replay.effect(replay.step - 1).returns : undefined;
    const { tried, trying } = stack.progress(level, puzzle, options);
    row.classList.toggle("running", running);
    row.classList.toggle("lit", spotlight.lights(puzzle.spotOf(replay, call)));

    const name = nameOf(replay, call);
    const state = String([name, tried, trying, returns]);
    if (row.dataset.state === state) return;
    row.dataset.state = state;
    const choices = replay.isBrief(call) ? [] : puzzle.choices(options);
    const answer = returns ? text(`answer.${returns}`) : "";
    row.title = text("stack.frame", {
      level: level + 1,
      tried,
      left: choices.length - tried - +trying,
    });
    row.replaceChildren(
      make("code", {}, name),
      make("em", {}, answer),
      ...choices.map((choice, index) =>
        make(index < tried ? "s" : index === tried && trying ? "mark" : "span", {}, choice)
      ),
    );
  }

  /** @param {CallStack} stack The row of the newest call under the pointer, or -1. */
  function litRow({ replay, calls, depth }) {
    const { puzzle } = session.shown;
    const level = calls.subarray(0, depth)
      .findLastIndex((call) => spotlight.lights(puzzle.spotOf(replay, call)));
    return level < 0 ? -1 : depth - 1 - level;
  }

  const scroller = new Scroller(byId("stack-list"), (width) => {
    const { replay } = session.shown;
    if (!replay) return stack = null;
    const open = stack = stack?.replay === replay ? stack : new CallStack(replay);
    open.update();
    const focusRow = followsSpotlight ? litRow(open) : 0;
    return {
      source: replay,
      width,
      height: open.depth * ROW_HEIGHT,
      focus: focusRow < 0
        ? null
        : { left: 0, top: focusRow * ROW_HEIGHT, width, height: ROW_HEIGHT },
      items: (view) =>
        rowsIn(view, ROW_HEIGHT, open.depth).map((row) => {
          const level = open.depth - 1 - row;
          const call = open.calls[level];
          return {
            key: call,
            left: 0,
            top: row * ROW_HEIGHT,
            create: () => callButton("frame", session, spotlight, replay, call),
            update: (element) => fill(element, open, level),
          };
        }),
    };
  });

  session.watch(({ replay, step }) => {
    const depth = replay && step > 0 ? replay.depths[step - 1] : 0;
    say(byId("stack-depth"), ...(depth ? [{ key: "stack.depth", values: { depth } }] : []));
    scroller.update(true);
  });
  spotlight.watch((fromBoard) => {
    followsSpotlight = fromBoard && spotlight.spot !== null;
    scroller.update(fromBoard);
    followsSpotlight = false;
  });
}
