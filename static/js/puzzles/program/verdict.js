// What only a student's own program has: a verdict, printed output, and a new run at each save.

/** @import { Replay } from "../../replay/replay.js" */
/** @import { Session } from "../../app/session.js" */
import { firstWhere } from "../../core/bisect.js";
import { columnsOf, fromServer } from "../../core/text.js";
import { byId, keepInView, make, say, saying } from "../../ui/dom.js";
import { setNotice } from "../../ui/notices.js";
import { rowsIn, Scroller } from "../../panels/scroller.js";

/** @typedef {{message: string, line: number | null, step: number | null}} Finding */
/** @typedef {{name: string, ok: boolean, findings: Finding[]}} Verdict */

const ASK_EVERY_MS = 400;
const [ROW_HEIGHT, COLUMN_WIDTH] = [20, 9.1];

/** @param {Session} session @param {Verdict} verdict */
export function mountVerdict(session, { name, ok, findings }) {
  byId("verdict-card").dataset.verdict = ok ? "right" : "wrong";
  say(byId("verdict-title"), {
    key: ok ? "verdict.right" : "verdict.wrong",
    values: { name: name || { key: "verdict.maps" } },
  });
  byId("findings").append(...findings.map((finding) => {
    const { step } = finding;
    const words = saying(make("p"), { key: "verbatim", values: { words: fromServer(finding) } });
    if (step === null) return make("li", {}, words);
    const onclick = () => session.seek(session.shown.replay?.stepAfter(step) ?? step);
    const button = saying(make("button", { className: "small", onclick }), { key: "verdict.go" });
    return make("li", {}, words, button);
  }));

  const [{ line }] = findings;
  let marked = false;
  session.watch(() => {
    const faulty = line && !marked && byId("listing").children[line - 1];
    if (!faulty) return;
    marked = true;
    faulty.classList.add("faulty");
    keepInView(faulty, byId("listing"));
  });
  mountOutput(session);
}

/** @param {Session} session */
function mountOutput(session) {
  /** @type {{replay: Replay, lines: string[], begunAt: number[], widest: number} | null} */
  let output = null;
  const scroller = new Scroller(byId("output-list"), () => {
    const { replay, step } = session.shown;
    if (!replay) return null;
    const { lines, begunAt, widest } = output = output?.replay === replay
      ? output
      : outputOf(replay);
    const count = firstWhere(0, lines.length, (index) => begunAt[index] >= step);
    return {
      source: replay,
      width: Math.ceil(widest * COLUMN_WIDTH),
      height: count * ROW_HEIGHT,
      focus: { left: 0, top: (count - 1) * ROW_HEIGHT, width: 0, height: ROW_HEIGHT },
      items: (view) =>
        rowsIn(view, ROW_HEIGHT, count).map((row) => ({
          key: row,
          left: 0,
          top: row * ROW_HEIGHT,
          create: () => make("div", {}, lines[row]),
        })),
    };
  });
  session.watch(() => scroller.update(true));
}

/** Each printed line, and the event that began it. @param {Replay} replay */
function outputOf(replay) {
  const [lines, begunAt] = [/** @type {string[]} */ ([]), /** @type {number[]} */ ([])];
  let isOpen = false;
  replay.result.trace.printed?.forEach((printed, event) => {
    for (const piece of printed.match(/[^\n]*\n|[^\n]+/g) ?? []) {
      if (!isOpen) begunAt[lines.push("") - 1] = event;
      lines[lines.length - 1] += piece.replace("\n", "");
      isOpen = !piece.endsWith("\n");
    }
  });
  const widest = lines.reduce((most, line) => Math.max(most, columnsOf(line)), 0);
  return { replay, lines, begunAt, widest };
}

/** @param {string} stamp That of the run on show. The server has none while a run goes on. */
export function reloadOnNewRun(stamp) {
  setInterval(async () => {
    const latest = await fetch("stamp").then((reply) => reply.text()).catch(() => null);
    if (latest && latest !== stamp) return location.reload();
    const key = latest === null ? "notice.watchOver" : "notice.watchRunning";
    setNotice("watch", latest ? null : { message: { key }, calm: true });
  }, ASK_EVERY_MS);
}
