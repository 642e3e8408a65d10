// Asks for rows and columns, to resize the maze or to begin a blank one.

/** @import { Size } from "../model/maze.js" */
/** @import { Limits } from "../model/scene.js" */
/** @import { Session } from "../model/session.js" */
import { blankMaze, resized, sizeOf } from "../model/maze.js";
import { Problem } from "../model/problem.js";
import { checkSize, sceneOf } from "../model/scene.js";
import { byId, onClick, say } from "./dom.js";

/** @param {Session} session @param {Limits} limits */
export function mountSizeDialog(session, limits) {
  const rows = byId("size-rows", HTMLInputElement);
  const cols = byId("size-cols", HTMLInputElement);

  /** @param {string} purpose A group of catalogue keys. @param {(size: Size) => void} apply */
  function ask(purpose, apply) {
    for (const part of ["title", "help", "confirm"]) {
      say(byId(`size-${part}`), { key: `${purpose}.${part}` });
    }
    if (session.editor.unsaved) say(byId("size-help"), { key: "size.unsaved" });
    say(byId("size-problem"));
    const size = sizeOf(session.editor.scene.maze);
    [rows.valueAsNumber, cols.valueAsNumber] = [size.rows, size.cols];
    byId("size-form").onsubmit = (event) => {
      event.preventDefault();
      const size = { rows: rows.valueAsNumber, cols: cols.valueAsNumber };
      try {
        checkSize(size, limits);
      } catch (error) {
        if (!(error instanceof Problem)) throw error;
        return say(byId("size-problem"), error);
      }
      dialog.close();
      apply(size);
    };
    const dialog = byId("size-dialog", HTMLDialogElement);
    dialog.showModal();
    rows.select();
  }

  onClick("new-blank", () => ask("blank", (size) => session.open(sceneOf(blankMaze(size)))));
  onClick(
    "resize",
    () => ask("resize", (size) => session.edit(resized(session.editor.scene.maze, size))),
  );
}
