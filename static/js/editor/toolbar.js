// The brushes, undo, and the look of the walls.

/** @import { Session } from "../app/session.js" */
/** @import { Brush } from "./stroke.js" */
import { suitsThinWalls } from "../core/thin-walls.js";
import { all, byId, onClick, say, setAvailable, showChoice } from "../ui/dom.js";

/**
 * @typedef {(pointerType: string) => Brush | "move"} Tools It returns the tool that a pointer
 *   holds.
 */

/** @param {Session} session @returns {Tools} */
export function mountToolbar(session) {
  const board = byId("board");
  /** @type {HTMLElement | undefined} The button of the tool that the user chose. */
  let chosen;
  /**
   * Until one is chosen, a mouse draws walls. A finger does so only in a tab that is for drawing.
   */
  const toolOf = (/** @type {boolean} */ isFinger) =>
    (!chosen?.hidden && chosen?.dataset.tool) ||
    (isFinger && !session.shown.puzzle.editing?.face ? "" : "wall");
  function show() {
    const tool = toolOf(matchMedia("(pointer: coarse)").matches);
    board.dataset.tool = tool;
    showChoice(all("button[data-tool]"), (button) => button.dataset.tool === tool);
    for (const row of all("[data-brushes]")) row.hidden = row.dataset.brushes !== tool;
    const isInMenu = all(`#tools-menu [data-tool="${tool}"]`).length > 0;
    byId("more-tools").classList.toggle("chosen", isInMenu);
    say(byId("tool-in-menu"), ...(isInMenu ? [{ key: `tool.${tool}` }] : []));
  }
  // A tab may add tools later. Some tools come in several brushes, on a row below the maze.
  byId("workspace").addEventListener("click", ({ target }) => {
    const button = target instanceof Element ? target.closest("button") : null;
    if (button?.dataset.brush) {
      showChoice(all("[data-brush]", button.parentElement ?? button), (other) => other === button);
    }
    if (!button?.dataset.tool) return;
    chosen = button;
    show();
    session.refresh();
  });
  // Tools come and go with the tab.
  new MutationObserver(show)
    .observe(byId("tools"), { childList: true, subtree: true, attributeFilter: ["hidden"] });
  show();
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
  return (pointerType) => brush() ?? (toolOf(pointerType === "touch") || "move");
}
