// The list of saved programs.

/** @import { Saved, SavedPrograms } from "./saved.js" */
import { language } from "../../../core/text.js";
import { make, say, saying, worded } from "../../../ui/dom.js";
import { showDialog } from "../../../ui/popups.js";
import { titleOf } from "./saved.js";

/** @param {SavedPrograms} programs @param {(program: Saved) => void} open */
export function showSavedPrograms(programs, open) {
  /** @param {Saved} program */
  function itemFor(program) {
    const when = new Date(program.saved).toLocaleString(language, {
      dateStyle: "medium",
      timeStyle: "short",
    });
    const opener = make(
      "button",
      {},
      make("b", {}, titleOf(program.source)),
      make("small", {}, when),
    );
    opener.onclick = () => {
      dialog.close();
      open(program);
    };
    const remover = saying(make("button", { className: "quiet" }), { key: "saved.delete" });
    remover.onclick = () => {
      opener.disabled = !opener.disabled;
      if (opener.disabled) programs.remove(program.id);
      else programs.put(program);
      say(remover, { key: opener.disabled ? "saved.restore" : "saved.delete" });
    };
    return make("li", {}, opener, remover);
  }
  const list = make("ul", { id: "saved-programs" }, ...programs.list().map(itemFor));
  const dialog = showDialog("saved", worded("p", "saved.help", { className: "help" }), list);
}
