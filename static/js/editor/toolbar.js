// The brushes, undo, and the look of the walls.

/** @import { Session } from "../app/session.js" */
/** @import { Brush } from "./stroke.js" */
import { suitsThinWalls } from "../core/thin-walls.js";
import { all, byId, onClick, setAvailable, showChoice } from "../ui/dom.js";

/** @typedef {Brush | "move"} Tool */

/** @param {Session} session @returns {() => Tool} Tells the chosen tool. */
export function mountToolbar(session) {
  const board = byId("board");
  const buttons = all("button[data-tool]");
  /** @param {string | undefined} tool */
  const choose = (tool) => {
    board.dataset.tool = tool;
    showChoice(buttons, (button) => button.dataset.tool === tool);
    for (const row of all("[data-brushes]")) row.hidden = row.dataset.brushes !== tool;
  };
  for (const button of buttons) button.addEventListener("click", () => choose(button.dataset.tool));
  choose("wall");

  // Some tools come in several brushes, on a row that shows while the tool is chosen.
  for (const row of all("[data-brushes]")) {
    const brushes = all("button", row);
    for (const brush of brushes) {
      brush.onclick = () => showChoice(brushes, (other) => other === brush);
    }
  }
  const brush = () => all('[data-brushes]:not([hidden]) [aria-pressed="true"]')[0]?.dataset.brush;

  onClick("thin-walls", () => {
    const { scene } = session.editor;
    const look = scene.look === "thin" ? undefined : "thin";
    if (!look || suitsThinWalls(scene.maze)) {
      session.revise({ ...scene, look }, session.player.step);
    } else session.remark({ key: "view.thin.unsuited" });
  });

  onClick("undo", () => session.undo());
  onClick("redo", () => session.redo());
  session.watch(() => {
    byId("thin-walls").ariaPressed = String(session.editor.scene.look === "thin");
    setAvailable("undo", session.editor.history.undo.length > 0);
    setAvailable("redo", session.editor.history.redo.length > 0);
  });
  return () => /** @type {Tool} */ (brush() ?? board.dataset.tool);
}
