// An exercise: a task with starter code, which the page checks on many cases.

/** @import { ActivityCode } from "../../scenes/activity.js" */
import { addWords } from "../../core/text.js";
import { NO_ACTIVITY } from "../../scenes/activity.js";
import { mountCard } from "./card.js";
import { showExercises } from "./list-dialog.js";
import { exerciseItems } from "./own-work.js";
import { forStudents, fresh, isExercise } from "./scenes.js";
import en from "./words.en.js";
import zh from "./words.zh.js";

addWords({ en, zh });

/** @type {ReturnType<typeof mountCard> | undefined} */
let card;

/** @type {ActivityCode["mount"]} */
export function mount(session) {
  if (document.body.dataset.mode === "full") card = mountCard(session);
}

/** @type {ActivityCode["start"]} */
export function start(session) {
  if (!isExercise(session.scene)) return NO_ACTIVITY;
  function offers() {
    const scene = isExercise(session.scene) ? forStudents(session.scene) : session.scene;
    const task = isExercise(scene) ? fresh(scene) : scene;
    return [
      { name: "exercise.offer", hint: "exercise.offer.hint", scene: task, step: 0, isData: true },
      { name: "exercise.work", hint: "exercise.work.hint", scene, step: 0, isData: true },
    ];
  }
  function run() {
    card?.run();
    return true;
  }
  return { ...NO_ACTIVITY, offers, commands: { run } };
}

export const choose = showExercises;
export const work = exerciseItems;
