/** @import { Session } from "../app/session.js" */
import { writeLink } from "../share/link.js";

/** Open the worksheet of the maze on show, in a new browser tab. @param {Session} session */
export async function openWorksheet(session) {
  const { scene, replay, step } = session.shown;
  // The worksheet counts its steps as the plain search does, in moves.
  const moves = scene.algorithm === "backtrack" ? replay?.movesSoFar ?? step : 0;
  const { title, note } = session.scene;
  // Safari opens a tab only during the click itself, so the address follows later.
  const tab = open("", "_blank");
  const address = `worksheet${await writeLink({ ...scene, title, note }, moves)}`;
  (tab ?? window).location.assign(new URL(address, location.href));
}
