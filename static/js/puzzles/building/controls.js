// What the generator does, and the button that leads on to solving its maze.

/** @import { Session } from "../../app/session.js" */
import { byId, make, worded } from "../../ui/dom.js";

/** @param {Session} session */
export function mountControls(session) {
  const onclick = () => session.revise({ ...session.scene, building: undefined }, 0);
  const skip = make(
    "p",
    { className: "editing" },
    worded("button", "building.skip", {
      className: "primary small",
      onclick,
    }),
  );
  const recipe = make(
    "div",
    { className: "explanation" },
    worded("h2", "building.name"),
    worded("p", "building.how"),
  );
  skip.dataset.when = recipe.dataset.when = "building";
  byId("narration").before(skip);
  byId("settings-rows").append(recipe);
}
