/** @import { ActivityKind } from "../../scenes/activity.js" */
import { hasMaze } from "../../core/scene.js";
import { pageTraceOf } from "../../scenes/puzzles.js";
import { challengeOffer, WALK_FIELD } from "./challenge.js";

/** @satisfies {ActivityKind} */
export const WALK = {
  field: WALK_FIELD,
  name: { en: "Walk it", zh: "走一走" },
  place: "screen",
  displayFields: ["fog", "shortest"],
  offer: challengeOffer,
  suits: (scene) => hasMaze(scene) && !pageTraceOf(scene),
  isOn: (value) => value === true,
  load: () => import("./index.js"),
};
