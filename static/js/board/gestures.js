// How a drag, a pinch and the wheel move a camera.

/** @import { Camera } from "../paint/camera.js" */
/** @import { Point } from "../paint/stage.js" */

/** A press that moves less than this is a tap. */
export const TAP_PIXELS = 8;

/** @param {Camera} camera @param {Point[]} before One or two pointers. @param {Point[]} after */
export function followGrip(camera, before, after) {
  const [from, to] = [grip(before), grip(after)];
  camera.pan(to.x - from.x, to.y - from.y);
  if (from.spread > 0) camera.zoom(to.spread / from.spread, to.x, to.y);
}

/** @param {Camera} camera @param {WheelEvent} event @param {Point} point */
export function followWheel(camera, event, { x, y }) {
  if (self !== top && !event.ctrlKey) return; // Let the page around an embed scroll.
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
  // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
  const turn = Math.max(-0.5, Math.min(pixels / (event.ctrlKey ? 100 : 400), 0.5));
  if (turn !== 0) camera.zoom(Math.exp(-turn), x, y);
}

/** The middle of one or two pointers, and the distance between them. @param {Point[]} points */
function grip([first, second = first]) {
  return {
    x: (first.x + second.x) / 2,
    y: (first.y + second.y) / 2,
    spread: Math.hypot(first.x - second.x, first.y - second.y),
  };
}
