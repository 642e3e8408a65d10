// Maze or Queens, and which words and which parts of the page suit what is on show.

/** @import { Session, Shown } from "../model/session.js" */
import { isQueens } from "../model/scene.js";
import { setTopics } from "../model/text.js";
import { all, mountTabs, translatePage } from "./dom.js";

/** Mount it first: the other views' words depend on it. @param {Session} session */
export function mountPuzzleTabs(session) {
  const select = mountTabs("puzzle-tabs", (id) => session.showQueens(id === "queens"));
  let applied = "";
  session.watch((shown) => {
    const topics = topicsOf(shown);
    if (String(topics) === applied) return;
    applied = String(topics);
    setTopics(topics);
    translatePage();
    select(isQueens(shown.scene) ? "queens" : "maze");
    // A part shows if any topic in its data-when holds, and none in its data-unless.
    const holds = (/** @type {string} */ list) => list.split(" ").some((t) => topics.includes(t));
    for (const part of all("[data-when], [data-unless]")) {
      const { when, unless = "" } = part.dataset;
      part.hidden = (when !== undefined && !holds(when)) || holds(unless);
    }
  });
}

/** What is true of the chosen pane, the most particular first. @param {Shown} shown */
function topicsOf({ scene, puzzle, structure, options, panes }) {
  const building = !isQueens(scene) && scene.building;
  return [
    building ? building.generator : scene.algorithm,
    structure,
    structure && structure !== "stack" && "callless",
    puzzle.id,
    panes.length > 1 && "comparing",
    ...Object.keys(options).map((name) => `has-${name}`),
  ].flatMap((topic) => topic ? [String(topic)] : []);
}
