// Maze, Queens or Lessons, and which words and which parts of the page suit what is on show.

/** @import { Pane } from "../replay/panes.js" */
/** @import { Scene } from "../core/scene.js" */
/** @import { Session } from "./session.js" */
import { isPredicting, isQueens, panesOf } from "../core/scene.js";
import { setTopics } from "../core/text.js";
import { all, mountTabs, translatePage } from "../ui/dom.js";

/** Mount it first: the other views' words depend on it. @param {Session} session */
export function mountPuzzleTabs(session) {
  const select = mountTabs("puzzle-tabs", (id) => {
    if (id !== "lessons") session.showQueens(id === "queens");
  });
  let applied = "";
  session.watch(({ panes, chosen }) => {
    const ofEach = panes.map((pane) => topicsOf(pane, session.scene));
    const topics = ofEach[chosen];
    const wanted = JSON.stringify([chosen, ofEach]);
    if (wanted === applied) return;
    applied = wanted;
    setTopics(topics);
    translatePage();
    select(["lessons", "queens"].find((tab) => topics.includes(tab)) ?? "maze");
    for (const part of all("[data-when], [data-unless]")) {
      const speaksFor = part.closest("#legend") ? ofEach : [topics];
      part.hidden = !speaksFor.some((topics) => suits(part, topics));
    }
  });
}

/**
 * A part shows if any topic in its data-when holds, and none in its data-unless.
 * @param {HTMLElement} part @param {string[]} topics
 */
function suits({ dataset: { when, unless = "" } }, topics) {
  const holds = (/** @type {string} */ list) => list.split(" ").some((t) => topics.includes(t));
  return (when === undefined || holds(when)) && !holds(unless);
}

/**
 * What is true of a pane, the most particular first.
 * @param {Pane} pane @param {Scene} whole
 */
function topicsOf({ scene, puzzle, structure, marksDeadEnds, options }, whole) {
  const building = !isQueens(scene) && scene.building;
  return [
    isPredicting(whole) && "predicting",
    whole.lesson && "lessons",
    panesOf(whole).length > 1 && "comparing",
    building ? building.generator : scene.algorithm,
    structure,
    structure && structure !== "stack" && "callless",
    marksDeadEnds && "dead-ends",
    puzzle.id,
    ...Object.keys(options).map((name) => `has-${name}`),
  ].flatMap((topic) => topic ? [String(topic)] : []);
}
