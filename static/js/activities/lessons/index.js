// Lessons: pages that each have a scene, a few words and a question.

/** @import { ActivityCode } from "../../scenes/activity.js" */
import { addWords } from "../../core/text.js";
import { showList } from "./list-dialog.js";
import { LessonProgress } from "./progress.js";
import en from "./words.en.js";
import zh from "./words.zh.js";

addWords({ en, zh });

export { ballotFor } from "./pages.js";
export { mountCard as mount } from "./card.js";

/** @type {ActivityCode["start"]} */
export const start = (session, _, saved) =>
  new LessonProgress(session, saved, () => showList(session));

export const choose = showList;
