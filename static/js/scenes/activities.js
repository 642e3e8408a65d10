// The registry of activities. Other code asks an activity, and never tests which one it has.

/** @import { Scene } from "../core/scene.js" */
/** @import { ActivityKind } from "./activity.js" */

/** @type {ActivityKind[]} If a scene starts several, the first runs. */
export const ACTIVITIES = [];

/** @param {ActivityKind} kind */
export function registerActivity(kind) {
  ACTIVITIES.push(kind);
}

/** @param {Scene} scene */
export function activityOf(scene) {
  return ACTIVITIES.find((kind) => isRunning(kind, scene));
}

/** @param {ActivityKind} kind @param {Scene} scene */
function isRunning(kind, scene) {
  return kind.isOn(scene[kind.field]) && kind.suits(scene);
}

/** The activity that has this scene as one of its pages. @param {Scene} scene */
export function ownerOf(scene) {
  return ACTIVITIES.find((kind) => kind.place !== "menu" && isRunning(kind, scene));
}

/** @template {Scene} S @param {S} scene @param {ActivityKind[]} [kinds] @returns {S} */
export function withoutActivities(scene, kinds = ACTIVITIES) {
  return { ...scene, ...Object.fromEntries(kinds.map(({ field }) => [field, undefined])) };
}
