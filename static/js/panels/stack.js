// The call stack: a row for each open call, the running one on top.

/** @import { Session } from "../app/session.js" */
/** @import { Spotlight } from "../board/spotlight.js" */
/** @import { CallNamer } from "./code.js" */
import { CallStack } from "../replay/call-stack.js";
import { text } from "../core/text.js";
import { make } from "../ui/dom.js";
import { callButton } from "./call-button.js";
import { mountRows } from "./rows.js";

/** Room for a line of variables, and for two more in the running call. */
const TALL_ROWS = { height: 46, firstIsTallerBy: 32 };
const MOST_ROOMY_CHOICES = 10;

/** @param {Session} session @param {Spotlight} spotlight @param {CallNamer} nameOf */
export function mountStack(session, spotlight, nameOf) {
  /** @type {CallStack | null} */
  let stack = null;

  /** @param {HTMLElement} row @param {CallStack} stack @param {number} level */
  function fill(row, stack, level) {
    const { shown } = session;
    const { calls } = shown.puzzle;
    const { replay } = stack;
    const call = stack.calls[level];
    const running = level === stack.depth - 1;
    const returns = running ? replay.effect(replay.step - 1).returns : undefined;
    const { tried = 0, trying = false } = calls?.choices
      ? stack.progress(level, calls.choices, shown)
      : {};
    row.classList.toggle("running", running);

    const frame = calls?.frame?.(replay, call, running ? undefined : stack.calls[level + 1]);
    const name = frame?.name ?? nameOf(replay, call);
    const state = String([name, tried, trying, returns, frame?.variables, frame?.waiting]);
    if (row.dataset.state === state) return;
    row.dataset.state = state;
    const choices = replay.isBrief(call) ? [] : calls?.choices?.inOrder(shown, replay, call) ?? [];
    row.classList.toggle("crowded", choices.length > MOST_ROOMY_CHOICES);
    const answer = returns ? frame?.answer ?? text(`answer.${returns}`) : "";
    row.title = text("stack.frame", {
      level: level + 1,
      name,
      variables: [frame?.waiting?.join(""), frame?.variables].filter(Boolean).join("\n"),
      tried,
      left: choices.length - tried - +trying,
    });
    row.replaceChildren(
      make("code", {}, name),
      frame?.waiting ? expression(frame.waiting) : make("em", {}, answer),
      ...choices.map((choice, index) =>
        make(index < tried ? "s" : index === tried && trying ? "mark" : "span", {}, choice)
      ),
      ...(frame ? [make("small", {}, frame.variables)] : []),
    );
  }

  mountRows("stack", session, spotlight, (replay) => {
    if (!replay.recursive || session.shown.hidden.includes("calls")) return null;
    const open = stack = stack?.replay === replay ? stack : new CallStack(replay);
    open.update();
    return {
      count: open.depth,
      ...(session.shown.puzzle.calls?.frame && TALL_ROWS),
      eventAt: (row) => open.calls[open.depth - 1 - row],
      create: (call) => callButton("frame", session, spotlight, replay, call),
      update: (element, row) => fill(element, open, open.depth - 1 - row),
    };
  });
}

/** @param {string[]} parts */
function expression([before, awaited, after]) {
  return make(
    "samp",
    {},
    before,
    make("b", {}, awaited),
    after,
  );
}
