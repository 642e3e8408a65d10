/** @import { Session } from "../app/session.js" */
/** @import { Scene } from "../core/scene.js" */
import { addressOfPage } from "../server/transport.js";
import { writeLink } from "../scenes/link.js";

/** Open the worksheet of the maze on show, in a new browser tab. @param {Session} session */
export function openWorksheet(session) {
  const { scene, puzzle } = session.shown;
  const { title, note } = session.scene;
  openPage(
    "worksheet",
    { ...scene, title, note },
    puzzle.questions?.worksheetStep?.(session.shown) ?? 0,
  );
}

/** Open the page that prints plain mazes. @param {Session} session */
export function openPrinting({ scene }) {
  openPage("print", scene, 0);
}

/** @param {string} page @param {Scene} scene @param {number} step */
async function openPage(page, scene, step) {
  // Safari opens a tab only during the click itself, so the address follows later.
  const tab = open("", "_blank");
  const address = addressOfPage(page) + await writeLink(scene, step);
  (tab ?? window).location.assign(new URL(address, document.baseURI));
}
