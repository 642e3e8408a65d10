// Lists the drawings kept in this browser.

/** @import { Drawing, Drawings } from "../model/drawings.js" */
/** @import { Maze } from "../model/maze.js" */
/** @import { Session } from "../model/session.js" */
import { Camera } from "../model/camera.js";
import { sizeOf } from "../model/maze.js";
import { LANGUAGE, text } from "../model/text.js";
import { byId, make, onClick } from "./dom.js";
import { Layout } from "./layout.js";
import { paintPixels } from "./paint-pixels.js";
import { palette } from "./theme.js";

const THUMBNAIL = 64;
const dates = new Intl.DateTimeFormat(LANGUAGE, { dateStyle: "medium", timeStyle: "short" });

/** @param {Session} session @param {Drawings} drawings */
export function mountDrawingsDialog(session, drawings) {
  const dialog = byId("drawings-dialog", HTMLDialogElement);

  /** @param {Drawing} drawing */
  function row({ scene, saved }) {
    const caption = make(
      "span",
      {},
      make("b", {}, text("drawings.size", { ...sizeOf(scene.maze) })),
      dates.format(saved),
    );
    const open = make("button", { className: "drawing" }, thumbnail(scene.maze), caption);
    open.onclick = () => {
      dialog.close();
      session.open(scene);
    };
    // A deleted drawing keeps its row until the dialog closes, so a slip can be taken back.
    const remove = make("button", {}, text("drawings.delete"));
    remove.onclick = () => {
      if (open.disabled) open.disabled = !drawings.save(scene.maze, scene);
      else {
        drawings.remove(scene.maze);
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

/** @param {Maze} maze */
function thumbnail(maze) {
  const ratio = devicePixelRatio;
  const side = Math.round(THUMBNAIL * ratio);
  const canvas = make("canvas", { width: side, height: side });
  const context = canvas.getContext("2d");
  if (!context) return canvas;
  const camera = new Camera();
  camera.frame(sizeOf(maze), { left: 0, top: 0, width: THUMBNAIL, height: THUMBNAIL }, ratio);
  const sheet = { context, width: side, height: side, ratio, colours: palette() };
  paintPixels(sheet, new Layout(camera, sizeOf(maze), sheet), maze, null);
  return canvas;
}
