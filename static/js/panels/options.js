// A button with data-sets="name" and data-value="JSON" is one choice of an option.

/** @import { Session } from "../app/session.js" */
import { all, showChoice } from "../ui/dom.js";

/** @param {Session} session */
export function mountOptionButtons(session) {
  const buttons = all("[data-sets]");
  /** @param {HTMLElement} button @returns {[string, unknown]} */
  const choiceOf = ({ dataset }) => [dataset.sets ?? "", JSON.parse(dataset.value ?? "")];
  for (const button of buttons) {
    const [name, value] = choiceOf(button);
    button.addEventListener("click", () => {
      // A mistake is there to be watched, so it starts from the beginning.
      const step = name === "mistake" ? 0 : undefined;
      if (session.shown.options[name] !== value) session.configure({ [name]: value }, step);
    });
  }
  /** @type {unknown} */
  let shownScene;
  session.watch(({ scene, options }) => {
    if (scene === shownScene) return;
    shownScene = scene;
    showChoice(buttons, (button) => options[choiceOf(button)[0]] === choiceOf(button)[1]);
  });
}
