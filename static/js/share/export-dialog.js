// The Export dialog: a button for each kind of file.

/** @import { Limits } from "../core/scene.js" */
/** @import { Session } from "../app/session.js" */
import { Problem } from "../core/problem.js";
import { all, byId, say } from "../ui/dom.js";
import { download } from "../ui/download.js";
import { KINDS } from "./files.js";

/** @param {Session} session @param {Limits} limits */
export function mountExport(session, limits) {
  const dialog = byId("export-dialog", HTMLDialogElement);
  const [status, bar] = [byId("export-status"), byId("export-progress", HTMLProgressElement)];
  /** @type {AbortController | null} */
  let running = null;
  dialog.addEventListener("close", () => running?.abort());

  /** @param {string} kind */
  async function save(kind) {
    if (running) return;
    const { signal } = running = new AbortController();
    const name = (KINDS[kind].name ?? fileName(session)) + KINDS[kind].ending;
    bar.removeAttribute("value");
    bar.hidden = false;
    say(status, { key: "size.working" });
    try {
      const file = await KINDS[kind].write({
        session,
        limits,
        signal,
        progress: (share) => bar.value = share,
      });
      download(file, name);
      say(status, { key: "export.saved", values: { name } });
    } catch (error) {
      if (!signal.aborted && !(error instanceof Problem)) throw error;
      say(status, ...(error instanceof Problem ? [error] : []));
    } finally {
      running = null;
      bar.hidden = true;
    }
  }

  for (const opener of all(".opens-export")) {
    opener.onclick = () => {
      byId("share-dialog", HTMLDialogElement).close();
      session.remark(null);
      say(status);
      dialog.showModal();
    };
  }
  for (const button of all("[data-export]")) {
    button.addEventListener("click", () => save(button.dataset.export ?? ""));
  }
}

/** @param {Session} session */
function fileName({ scene, shown }) {
  const words = String(scene.title ?? "").match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? (scene.maze ? "maze" : shown.puzzle.id);
}
