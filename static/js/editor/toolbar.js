// The brushes, undo, and the look of the walls.

/** @import { Session } from "../app/session.js" */
/** @import { Brush } from "./stroke.js" */
import { suitsThinWalls } from "../core/thin-walls.js";
import { all, byId, onClick, say, setAvailable, showChoice } from "../ui/dom.js";

/** @typedef {(pointerType: string) => Brush | "move"} Tools Gives the tool that a pointer holds. */

/** @param {Session} session @returns {Tools} */
export function mountToolbar(session) {
  const board = byId("board");
  const buttons = all("button[data-tool]");
  /** @type {string | undefined} Until there is one, a mouse draws walls and a finger only pans. */
  let chosen;
  function show() {
    const tool = chosen ?? (matchMedia("(pointer: coarse)").matches ? "" : "wall");
    board.dataset.tool = tool;
    showChoice(buttons, (button) => button.dataset.tool === tool);
    for (const row of all("[data-brushes]")) row.hidden = row.dataset.brushes !== tool;
    const isInMenu = all(`#tools-menu [data-tool="${tool}"]`).length > 0;
    byId("more-tools").classList.toggle("chosen", isInMenu);
    say(byId("tool-in-menu"), ...(isInMenu ? [{ key: `tool.${tool}` }] : []));
  }
  for (const button of buttons) {
    button.addEventListener("click", () => {
      chosen = button.dataset.tool;
      show();
    });
  }
  show();

  // Some tools come in several brushes, on a row that shows while the tool is chosen.
  for (const row of all("[data-brushes]")) {
    const brushes = all("button", row);
    for (const brush of brushes) {
      brush.onclick = () => showChoice(brushes, (other) => other === brush);
    }
  }
  const brush = () => all('[data-brushes]:not([hidden]) [aria-pressed="true"]')[0]?.dataset.brush;

  onClick("thin-walls", () => {
    const { scene } = session;
    const look = scene.look === "thin" ? undefined : "thin";
    if (!look || (scene.maze && suitsThinWalls(scene.maze))) session.revise({ ...scene, look });
    else session.remark({ key: "view.thin.unsuited" });
  });

  onClick("undo", () => session.drawing.undo());
  onClick("redo", () => session.drawing.redo());
  session.watch(() => {
    byId("thin-walls").ariaPressed = String(session.scene.look === "thin");
    setAvailable("undo", session.drawing.canUndo);
    setAvailable("redo", session.drawing.canRedo);
  });
  return (
    pointerType,
  ) => /** @type {Brush} */ (brush() ?? chosen ?? (pointerType === "touch" ? "move" : "wall"));
}
