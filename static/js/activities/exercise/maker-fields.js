// What the two ways of making an exercise share.

/** @import { Session } from "../../app/session.js" */
/** @import { Limits } from "../../core/scene.js" */
/** @import { ExerciseScene } from "./scenes.js" */
import { byId, make } from "../../ui/dom.js";
import { checkbox } from "../../ui/fields.js";
import { putAwayHiddenCases } from "./files.js";

/** @param {Limits} limits @param {number} rows */
export function codeField({ program_characters: maxLength }, rows) {
  const settings = { wrap: "off", spellcheck: false, autocapitalize: "off", className: "code" };
  return make("textarea", { maxLength, rows, ...settings });
}

/** @param {Limits} limits */
export function commonFields(limits) {
  const title = make("input", { maxLength: limits.title_characters, autocomplete: "off" });
  const task = make("textarea", { maxLength: limits.note_characters, rows: 2 });
  const hint = make("input", { maxLength: limits.note_characters, autocomplete: "off" });
  const [recursion, noLoops] = [checkbox("maker.recursion", true), checkbox("maker.noLoops")];
  const starter = codeField(limits, 5);
  return {
    ...{ title, task, hint, recursion, noLoops, starter },
    words: () => ({ title: title.value.trim() || undefined, note: task.value.trim() || undefined }),
    exercise: () => ({
      // Two exercises that look alike to students may have different hidden cases.
      uid: Math.random().toString(36).slice(2),
      starter: starter.value,
      hint: hint.value.trim() || undefined,
      recursion: recursion.input.checked,
      loops: noLoops.input.checked ? false : undefined,
    }),
  };
}

/** @param {Session} session @param {ExerciseScene} scene */
export function openAndShare(session, scene) {
  session.open(putAwayHiddenCases(scene));
  byId("share").click();
}
