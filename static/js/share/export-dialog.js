// The Export dialog: a button for each kind of file.

/** @import { Limits } from "../core/scene.js" */
/** @import { Session } from "../app/session.js" */
import { Problem } from "../core/problem.js";
import { all, byId, say } from "../ui/dom.js";
import { saveAs } from "./files.js";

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
    bar.removeAttribute("value");
    bar.hidden = false;
    say(status, { key: "size.working" });
    try {
      const name = await saveAs(kind, {
        session,
        limits,
        signal,
        progress: (share) => bar.value = share,
      });
      const key = kind.endsWith("starter") ? "export.starterSaved" : "export.saved";
      say(status, { key, values: { name } });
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
