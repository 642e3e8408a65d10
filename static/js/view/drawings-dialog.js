// Lists the drawings kept in this browser.

/** @import { Drawing, Drawings } from "../model/drawings.js" */
/** @import { Session } from "../model/session.js" */
import { sizeOf } from "../model/maze.js";
import { language, text } from "../model/text.js";
import { byId, make, onClick } from "./dom.js";
import { paintPixels } from "./paint/pixels.js";
import { thumbnail } from "./paint/thumbnail.js";

const THUMBNAIL = 64;

/** @param {Session} session @param {Drawings} drawings */
export function mountDrawingsDialog(session, drawings) {
  const dialog = byId("drawings-dialog", HTMLDialogElement);

  /** @param {Drawing} drawing */
  function row(drawing) {
    const { id, scene, saved } = drawing;
    const size = sizeOf(scene.maze);
    const picture = thumbnail(
      size,
      THUMBNAIL,
      (sheet, layout) => paintPixels(sheet, layout, scene.maze, null),
    );
    const caption = make(
      "span",
      {},
      make(
        "b",
        {},
        text(id === session.editor.drawing ? "drawings.onShow" : "drawings.size", {
          rows: size.rows,
          cols: size.cols,
        }),
      ),
      new Date(saved).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
    );
    const open = make("button", { className: "drawing" }, picture, caption);
    open.onclick = () => {
      dialog.close();
      session.open(scene, 0, id);
    };
    // A deleted drawing keeps its row until the dialog closes, so a slip can be taken back.
    const remove = make("button", {}, text("drawings.delete"));
    remove.onclick = () => {
      if (open.disabled) open.disabled = !drawings.put(drawing);
      else {
        drawings.remove(id);
        open.disabled = true;
      }
      remove.textContent = text(open.disabled ? "drawings.restore" : "drawings.delete");
    };
    return make("li", {}, open, remove);
  }

  onClick("my-drawings", () => {
    const rows = drawings.list().map(row);
    byId("drawings-list").replaceChildren(...rows);
    byId("drawings-none").hidden = rows.length > 0;
    dialog.showModal();
  });
}
