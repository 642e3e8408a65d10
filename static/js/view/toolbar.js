// The brushes, undo and zoom.

/** @import { Session } from "../model/session.js" */
/** @import { Brush } from "../model/stroke.js" */
/** @import { Stage } from "./stage.js" */
import { all, onClick, setAvailable, showChoice } from "./dom.js";

/** @typedef {Brush | "move"} Tool */

/** @param {Session} session @param {Stage} stage @returns {() => Tool} Tells the chosen tool. */
export function mountToolbar(session, stage) {
  const buttons = all("button[data-tool]");
  /** @param {string | undefined} tool */
  const choose = (tool) => {
    stage.canvas.dataset.tool = tool;
    showChoice(buttons, (button) => button.dataset.tool === tool);
  };
  for (const button of buttons) button.addEventListener("click", () => choose(button.dataset.tool));
  choose("wall");

  onClick("undo", () => session.undo());
  onClick("redo", () => session.redo());
  onClick("zoom-in", () => stage.zoomIn());
  onClick("view-zoom", () => stage.zoomIn());
  onClick("zoom-out", () => stage.zoomOut());
  onClick("fit", () => stage.fit());
  session.watch(() => {
    setAvailable("undo", session.editor.history.undo.length > 0);
    setAvailable("redo", session.editor.history.redo.length > 0);
  });
  return () => /** @type {Tool} */ (stage.canvas.dataset.tool);
}
