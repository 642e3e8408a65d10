/** @import { ActivityKind } from "../../scenes/activity.js" */

/** @type {ActivityKind} */
export const LESSONS = {
  field: "lesson",
  name: { en: "Lessons", zh: "课程" },
  invitation: { en: "New to recursion? Start with Lessons.", zh: "初学递归？从“课程”开始。" },
  place: "tab",
  suits: () => true,
  isOn: (value) => typeof value === "string" && value !== "",
  load: () => import("./index.js"),
};
