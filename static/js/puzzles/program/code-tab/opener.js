// The ways into the Code tab. The tab itself loads when it is first shown.

/** @import { Session } from "../../../app/session.js" */
/** @import { Limits } from "../../../core/scene.js" */
import { asProblem } from "../../../core/problem.js";
import { askForPrograms } from "../../../scenes/solver.js";
import { byId, worded } from "../../../ui/dom.js";
import { sayUnloaded, setNotice } from "../../../ui/notices.js";
import { loadProgram } from "../index.js";
import { PROGRAM_ID } from "../scenes.js";
import { isProgram } from "./detect.js";

const EDIT = { en: "Edit this code", zh: "编辑这段代码" };

/**
 * @param {Session} session @param {Limits} limits
 * @returns {(content: File | string) => Promise<boolean>} Opens it, if it is a program.
 */
export function mountCodeTab(session, limits) {
  /** @type {Promise<import("./tab.js").CodeTab | null> | undefined} */
  let loading;
  const load = () =>
    loading ??= Promise.all([import("./tab.js"), loadProgram()]).then(
      ([{ CodeTab }]) => new CodeTab(session, limits),
      () => {
        sayUnloaded("code");
        return null;
      },
    );
  session.watch(({ puzzle }) => {
    if (puzzle.id === PROGRAM_ID && !("following" in document.body.dataset)) load();
  });

  byId("program").after(worded("button", EDIT, {
    async onclick() {
      try {
        const [tab, { python }] = await Promise.all([load(), askForPrograms(session.shown.scene)]);
        tab?.openAndRun(python);
      } catch (error) {
        setNotice("code", { message: asProblem(error) });
      }
    },
  }));
  return async (content) => {
    const text = typeof content === "string" ? content : await content.slice(0, 1e6).text();
    if (!isProgram(text, typeof content === "string" ? "" : content.name)) return false;
    (await load())?.take(content);
    return true;
  };
}
