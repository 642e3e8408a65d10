// Comparing searches on one maze: the button that begins it, and the table of results.

/** @import { Settings } from "../core/scene.js" */
/** @import { Pane } from "../replay/panes.js" */
/** @import { Session } from "../app/session.js" */
import { noOptions, settingsOf } from "../core/algorithms.js";
import { panesOf } from "../core/scene.js";
import { language, numeral, text } from "../core/text.js";
import { all, byId, make, onClick, setAvailable } from "../ui/dom.js";
import { paneTitle } from "./pane-titles.js";

/** A new pane takes the first of these that is not on show. */
const SUGGESTIONS = ["backtrack", "bfs", "astar", "greedy"];

/** @param {Session} session @param {number} mostPanes */
export function mountComparison(session, mostPanes) {
  const { editor, algorithms } = session;
  const present = () => panesOf(session.scene).map((scene) => settingsOf(scene, algorithms));
  /** @type {Settings[]} */
  let left = [];

  /**
   * One pane is no comparison, so its settings become the scene's own.
   * @param {Settings[]} panes
   */
  function setPanes(panes) {
    const { scene } = editor;
    if (panes.length > 1) return session.revise({ ...scene, compare: panes, predict: undefined });
    left = present();
    session.revise({ ...scene, ...noOptions(algorithms), ...panes[0], compare: undefined });
  }

  /** The comparison that was left comes back, if the search on show is still one of it. */
  function begin() {
    const now = JSON.stringify(present()[0]);
    if (left.some((pane) => JSON.stringify(pane) === now)) setPanes(left);
    else addPane();
  }

  function addPane() {
    const panes = present();
    if (panes.length === mostPanes) return;
    const algorithm = SUGGESTIONS.find((id) => panes.every((pane) => pane.algorithm !== id));
    setPanes([...panes, { algorithm: algorithm ?? SUGGESTIONS[0], diagonal: panes[0].diagonal }]);
    if (panes.length > 1) session.choose(panes.length);
  }

  const toggles = all(".compare-toggle");
  for (const toggle of toggles) {
    toggle.onclick = () => editor.scene.compare ? setPanes(present().slice(0, 1)) : begin();
  }
  onClick("add-pane", addPane);

  /** @param {Pane} pane @param {number} index */
  function rowsFor(pane, index) {
    const name = paneTitle(pane, index, algorithms);
    const choose = make(
      "button",
      { className: "quiet", onclick: () => session.choose(index) },
      name,
    );
    const remove = make("button", {
      className: "quiet editing",
      ariaLabel: text("compare.remove", { name }),
    }, "×");
    remove.onclick = () => {
      const { chosen } = session.shown;
      setPanes(present().toSpliced(index, 1));
      if (index < chosen) session.choose(chosen - 1);
    };
    return make(
      "tbody",
      {},
      make(
        "tr",
        {},
        make("th", { scope: "rowgroup", colSpan: 5 }, make("div", {}, choose, remove)),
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
  session.watch(({ panes, chosen }) => {
    for (const toggle of toggles) toggle.ariaPressed = String(panes.length > 1);
    if (panes.length === 1) return;
    table.classList.toggle("secret", session.player.inSuspense);
    const sources = [language, ...panes.flatMap(({ scene, replay }) => [scene, replay])];
    if (sources.length !== tabled.length || sources.some((source, i) => source !== tabled[i])) {
      tabled = sources;
      table.replaceChildren(table.createTHead(), ...panes.map(rowsFor));
    }
    [...table.tBodies].forEach((rows, index) => rows.ariaCurrent = String(index === chosen));
    setAvailable("add-pane", panes.length < mostPanes);
  });
}

/** Visited, dead ends, peak, moves and cost, for the whole search. @param {Pane} pane */
function figures({ replay, structure, marksDeadEnds }) {
  const { stats, path = [], cost, outcome } = replay?.result ?? {};
  if (!replay || !stats) return Array(5).fill("…");
  // A dash where the search has no such thing, as a 0 would read as a finding.
  const totals = [
    numeral(stats.visited),
    marksDeadEnds ? numeral(stats.dead_ends) : "–",
    structure === "none" ? "–" : numeral(stats.peak ?? stats.deepest_call),
  ];
  if (path.length > 0) return [...totals, numeral(path.length - 1), numeral(cost ?? 0)];
  return [...totals, text(outcome === "no-path" ? "compare.noPath" : "compare.failed"), "–"];
}
