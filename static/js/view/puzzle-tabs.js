// Maze or Queens: the tabs, and the parts of the page that belong to only one of them.

/** @import { Session } from "../model/session.js" */
import { setTopic } from "../model/text.js";
import { all, mountTabs, translatePage } from "./dom.js";

/** Mount it first: the other views' words depend on the algorithm. @param {Session} session */
export function mountPuzzleTabs(session) {
  const select = mountTabs(
    "puzzle-tabs",
    (id) => session.showPuzzle(id === "queens" ? id : "maze"),
  );
  /** @type {string | null} */
  let algorithm = null;
  session.watch(({ scene, puzzle }) => {
    if (scene.algorithm === algorithm) return;
    algorithm = scene.algorithm;
    setTopic(algorithm);
    translatePage();
    select(puzzle.id);
    for (const part of all("[data-puzzle]")) part.hidden = part.dataset.puzzle !== puzzle.id;
  });
}
