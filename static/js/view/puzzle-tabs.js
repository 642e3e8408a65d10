// Maze, Queens or Lessons, and which words and which parts of the page suit what is on show.

/** @import { Scene } from "../model/scene.js" */
/** @import { Session, Shown } from "../model/session.js" */
import { isPredicting, isQueens } from "../model/scene.js";
import { setTopics } from "../model/text.js";
import { all, mountTabs, translatePage } from "./dom.js";

/** Mount it first: the other views' words depend on it. @param {Session} session */
export function mountPuzzleTabs(session) {
  const select = mountTabs("puzzle-tabs", (id) => {
    if (id !== "lessons") session.showQueens(id === "queens");
  });
  let applied = "";
  session.watch((shown) => {
    const topics = topicsOf(shown, session.scene);
    if (String(topics) === applied) return;
    applied = String(topics);
    setTopics(topics);
    translatePage();
    select(["lessons", "queens"].find((tab) => topics.includes(tab)) ?? "maze");
    // A part shows if any topic in its data-when holds, and none in its data-unless.
    const holds = (/** @type {string} */ list) => list.split(" ").some((t) => topics.includes(t));
    for (const part of all("[data-when], [data-unless]")) {
      const { when, unless = "" } = part.dataset;
      part.hidden = (when !== undefined && !holds(when)) || holds(unless);
    }
  });
}

/**
 * What is true of the chosen pane, the most particular first.
 * @param {Shown} shown @param {Scene} whole
 */
function topicsOf({ scene, puzzle, structure, options, panes }, whole) {
  const building = !isQueens(scene) && scene.building;
  return [
    isPredicting(whole) && "predicting",
    whole.lesson && "lessons",
    building ? building.generator : scene.algorithm,
    structure,
    structure && structure !== "stack" && "callless",
    puzzle.id,
    panes.length > 1 && "comparing",
    ...Object.keys(options).map((name) => `has-${name}`),
  ].flatMap((topic) => topic ? [String(topic)] : []);
}
