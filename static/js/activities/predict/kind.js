/** @import { ActivityKind } from "../../scenes/activity.js" */
import { panesOf, puzzleOf } from "../../scenes/puzzles.js";

/** @type {ActivityKind} */
export const PREDICT = {
  field: "predict",
  name: { en: "Predict", zh: "预测" },
  hint: { en: "Say what the search does next", zh: "说出搜索的下一步" },
  place: "menu",
  suits: (scene) => Boolean(puzzleOf(scene).questions) && panesOf(scene).length === 1,
  isOn: (value) => value === true,
  // With every call shown, each sentence would say what is tried next.
  searched: (scene) => scene.detail === "calls" ? { ...scene, detail: "moves" } : scene,
  load: () => import("./index.js"),
};
