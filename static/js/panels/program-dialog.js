// The whole program that the listing is cut from. It is copied as the dialog opens.

/** @import { Session } from "../app/session.js" */
/** @import { Programs } from "../scenes/solver.js" */
import { asProblem } from "../core/problem.js";
import { language as speech } from "../core/text.js";
import { copyField } from "../ui/clipboard.js";
import { byId, onClick, say } from "../ui/dom.js";

/** @param {Session} session @param {() => string} language @param {Programs} programsOf */
export function mountProgramDialog(session, language, programsOf) {
  const field = byId("program-text", HTMLTextAreaElement);
  const status = byId("program-status");
  const copy = () => copyField(field, status, "program.copied");
  onClick("program-copy", copy);
  onClick("program", async () => {
    field.value = "";
    say(status);
    say(byId("program-help"), { key: `program.${language()}` });
    byId("program-dialog", HTMLDialogElement).showModal();
    byId("program-copy").focus();
    try {
      const reply = await programsOf(session.shown.scene);
      if (!reply[language()]) return say(status, { key: "notice.noServer" });
      field.value = reply.translations?.[speech]?.[language()] ?? reply[language()];
      copy();
    } catch (error) {
      say(status, asProblem(error));
    }
  });
}
