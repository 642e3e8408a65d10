// Comparing searches on one maze: the button that begins it, and the table of results.

/** @import { SearchSettings } from "../core/scene.js" */
/** @import { Pane } from "../scenes/panes.js" */
/** @import { Session } from "../app/session.js" */
import { noOptions, settingsOf } from "../core/algorithms.js";
import { ACTIVITIES, withoutActivities } from "../scenes/activities.js";
import { panesOf } from "../scenes/puzzles.js";
import { wasStopped } from "../replay/outcome.js";
import { language, numeral, text } from "../core/text.js";
import { byId, make, onClick, setAvailable } from "../ui/dom.js";
import { paneTitle } from "../board/pane-titles.js";

/** A new pane takes the first of these that is not on show. */
const SUGGESTIONS = ["backtrack", "bfs", "astar", "greedy"];

/** @param {Session} session @param {number} mostPanes */
export function mountComparison(session, mostPanes) {
  const { algorithms } = session;
  const present = () => panesOf(session.scene).map((scene) => settingsOf(scene, algorithms));
  /** @type {SearchSettings[]} */
  let left = [];

  /**
   * One pane is no comparison, so its settings become the scene's own.
   * @param {SearchSettings[]} panes @param {number} [pane] The index of the pane to choose.
   */
  function setPanes(panes, pane = 0) {
    const scene = { ...session.scene, compare: panes, pane: pane || undefined };
    if (panes.length > 1) {
      const unsuited = ACTIVITIES.filter((kind) => !kind.suits(scene));
      return session.revise(withoutActivities(scene, unsuited));
    }
    left = present();
    const settings = { ...noOptions(algorithms), ...panes[0] };
    session.revise({ ...scene, ...settings, compare: undefined, pane: undefined });
  }

  /** The last comparison is restored if it includes the search on show. */
  function begin() {
    const now = JSON.stringify(present()[0]);
    if (left.some((pane) => JSON.stringify(pane) === now)) setPanes(left);
    else addPane();
  }

  function addPane() {
    const panes = present();
    if (panes.length === mostPanes) return;
    const algorithm = SUGGESTIONS.find((id) => panes.every((pane) => pane.algorithm !== id));
    const added = { algorithm: algorithm ?? SUGGESTIONS[0], diagonal: panes[0].diagonal };
    setPanes([...panes, added], panes.length > 1 ? panes.length : 0);
  }

  onClick("compare", () => session.scene.compare ? setPanes(present().slice(0, 1)) : begin());
  onClick("add-pane", addPane);

  /** @param {Pane} pane @param {number} index */
  function rowsFor(pane, index) {
    const name = paneTitle(pane, index, algorithms);
    const choose = make(
      "button",
      { className: "quiet", onclick: () => session.choose(index) },
      name,
    );
    const isPartial = pane.replay && wasStopped(pane.replay) && !pane.hidden.includes("result");
    const warning = isPartial ? [make("p", { className: "partial" }, text("compare.partial"))] : [];
    const remove = make("button", {
      className: "quiet editing",
      ariaLabel: text("compare.remove", { name }),
    }, "×");
    remove.onclick = () => {
      const { chosen } = session.shown;
      const rest = present().toSpliced(index, 1);
      setPanes(rest, Math.min(chosen - Number(index < chosen), rest.length - 1));
    };
    return make(
      "tbody",
      {},
      make(
        "tr",
        {},
        make("th", { scope: "rowgroup", colSpan: 5 }, make("div", {}, choose, remove), ...warning),
      ),
      make(
        "tr",
        { onclick: choose.onclick },
        ...figures(pane).map((figure) => make("td", {}, figure)),
      ),
    );
  }

  const table = byId("comparison-table", HTMLTableElement);
  /** @type {unknown[]} */
  let tabled = [];
  session.watch(({ panes, chosen, hidden }) => {
    byId("compare").ariaPressed = String(panes.length > 1);
    if (panes.length === 1) return;
    const sources = [
      language,
      hidden.includes("result"),
      session.scene.compare,
      ...panes.map(({ replay }) => replay),
    ];
    if (sources.length !== tabled.length || sources.some((source, i) => source !== tabled[i])) {
      tabled = sources;
      table.replaceChildren(table.createTHead(), ...panes.map(rowsFor));
    }
    [...table.tBodies].forEach((rows, index) => rows.ariaCurrent = String(index === chosen));
    setAvailable("add-pane", panes.length < mostPanes);
  });
}

/** Visited, dead ends, peak, moves and cost, for the whole search. @param {Pane} pane */
function figures({ replay, structure, marksDeadEnds, hidden }) {
  const { stats, path = [], cost, outcome } = replay?.result ?? {};
  if (hidden.includes("result")) return Array(5).fill("?");
  if (!replay || !stats) return Array(5).fill("…");
  const total = (/** @type {number} */ count) => numeral(count) + (wasStopped(replay) ? "+" : "");
  // A dash where the search has no such thing, because a 0 would look like a finding.
  const totals = [
    total(stats.visited),
    marksDeadEnds ? total(stats.dead_ends) : "–",
    structure === "none" ? "–" : total(stats.peak ?? stats.deepest_call),
  ];
  if (path.length > 0) return [...totals, numeral(path.length - 1), numeral(cost ?? 0)];
  const key = outcome === "no-path" ? "compare.noPath" : "compare.failed";
  return [...totals, wasStopped(replay) ? "?" : text(key), "–"];
}
