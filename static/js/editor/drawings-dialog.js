// Lists the drawings kept in this browser, and backs them up.

/** @import { Drawing, Drawings } from "./drawings.js" */
/** @import { Limits } from "../core/scene.js" */
/** @import { Session } from "../app/session.js" */
import { restoreBackup, writeBackup } from "./backup.js";
import { withoutActivities } from "../activities/index.js";
import { sizeOf } from "../core/maze.js";
import { asProblem } from "../core/problem.js";
import { language, text } from "../core/text.js";
import { hasThinWalls } from "../core/thin-walls.js";
import { byId, make, onClick, say } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { paintPixels } from "../paint/pixels.js";
import { thumbnail } from "../paint/thumbnail.js";

const THUMBNAIL = 64;
const BACKUP_NAME = "mazetrace-drawings.json";

/** @param {Session} session @param {Drawings} drawings @param {Limits} limits */
export function mountDrawingsDialog(session, drawings, limits) {
  const dialog = byId("drawings-dialog", HTMLDialogElement);
  const [status, picker] = [byId("drawings-status"), byId("drawings-file", HTMLInputElement)];

  /** @param {Drawing} drawing */
  function row(drawing) {
    const { id } = drawing;
    const caption = make("span", {}, ...captionOf(drawing, id === session.drawing.id));
    const open = make("button", { className: "drawing" }, pictureOf(drawing), caption);
    open.onclick = () => {
      dialog.close();
      session.drawing.open(drawing.scene, id);
    };

    const rename = make("button", { className: "small" }, text("drawings.rename"));
    const field = make("input", { maxLength: limits.title_characters, hidden: true });
    field.ariaLabel = field.placeholder = text("share.name");
    /** @param {boolean} isRenaming */
    const showField = (isRenaming) => {
      [open.hidden, field.hidden] = [isRenaming, !isRenaming];
      rename.textContent = text(isRenaming ? "drawings.renamed" : "drawings.rename");
      (isRenaming ? field : rename).focus();
    };
    rename.onclick = () => {
      field.value = String(drawing.scene.title ?? "");
      showField(Boolean(field.hidden));
      field.select();
    };
    field.oninput = () => {
      drawing = retitled(drawing, field.value.trim() || undefined);
      caption.replaceChildren(...captionOf(drawing, id === session.drawing.id));
    };
    field.onkeydown = (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      showField(false);
    };

    // A deleted drawing keeps its row until the dialog closes, so a mistake can be undone.
    const remove = make("button", { className: "small" }, text("drawings.delete"));
    remove.onclick = () => {
      if (!open.disabled) drawings.remove(id);
      else if (!drawings.put(drawing)) return say(status, { key: "drawings.full" });
      rename.disabled = field.disabled = open.disabled = !open.disabled;
      remove.textContent = text(open.disabled ? "drawings.undelete" : "drawings.delete");
    };
    return make("li", {}, open, field, make("div", {}, rename, remove));
  }

  /** @param {Drawing} drawing @param {string | undefined} title @returns {Drawing} */
  function retitled(drawing, title) {
    const isOnShow = drawing.id === session.drawing.id;
    if (isOnShow) session.drawing.rename(title);
    const stored = drawings.get(drawing.id) ?? drawing;
    const isSaved = isOnShow
      ? !session.drawing.isUnsaved
      : drawings.put({ ...stored, scene: { ...stored.scene, title } });
    say(status, ...(isSaved ? [] : [{ key: "drawings.full" }]));
    return drawings.get(drawing.id) ?? drawing;
  }

  function list() {
    const rows = drawings.list().map(row);
    byId("drawings-list").replaceChildren(...rows);
    byId("drawings-none").hidden = rows.length > 0;
    byId("drawings-back-up").hidden = rows.length + unsaved().length === 0;
  }

  function unsaved() {
    return session.drawing.unsavedScenes
      .map((scene) => ({ scene: withoutActivities(scene), saved: Date.now() }));
  }

  onClick("my-drawings", () => {
    list();
    say(status);
    dialog.showModal();
  });
  dialog.addEventListener("close", () => session.drawing.saveAgain());
  onClick("drawings-back-up", () => {
    const backup = writeBackup([...unsaved(), ...drawings.list()]);
    download(new Blob([backup], { type: "application/json" }), BACKUP_NAME);
    say(status, { key: "export.saved", values: { name: BACKUP_NAME } });
  });
  onClick("drawings-restore", () => picker.click());
  picker.onchange = async () => {
    const [file] = picker.files ?? [];
    picker.value = "";
    try {
      const counts = Object.entries(await restoreBackup(file, drawings, limits));
      const told = counts.filter(([what, count]) => count > 0 || what === "added");
      say(status, ...told.map(([what, count]) => ({ key: `restored.${what}`, values: { count } })));
      list();
    } catch (error) {
      say(status, asProblem(error));
    }
  };
}

/** @param {Drawing} drawing */
function pictureOf({ scene: { maze } }) {
  return thumbnail(
    sizeOf(maze),
    THUMBNAIL,
    (sheet, layout) => paintPixels(sheet, layout, maze, null),
  );
}

/** @param {Drawing} drawing @param {boolean} isOnShow */
function captionOf({ scene, saved }, isOnShow) {
  const { rows, cols } = sizeOf(scene.maze);
  const size = hasThinWalls(scene)
    ? text("drawings.rooms", { rows: rows >> 1, cols: cols >> 1 })
    : `${rows} × ${cols}`;
  return [
    make("b", {}, String(scene.title ?? text("drawings.untitled"))),
    make("span", {}, isOnShow ? text("drawings.onShow", { size }) : size),
    new Date(saved).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }),
  ];
}
