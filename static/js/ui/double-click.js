// The first click of a double-click may close or open a dialog or a menu. The second would then
// land on something that the user never aimed at, such as the maze. It is ignored.

import { all } from "./dom.js";

export const DOUBLE_CLICK_MS = 500;
/** How far apart the two presses may be, in pixels. */
const [MOUSE_REACH, FINGER_REACH] = [6, 24];

export function stopClicksFallingThrough() {
  /** @type {{click: MouseEvent, layers: string} | null} */
  let first = null;
  let isIgnoring = false;

  addEventListener("pointerdown", (press) => {
    isIgnoring = first !== null && first.layers !== openLayers() &&
      press.target !== first.click.target && repeats(first.click, press);
  }, { capture: true });
  addEventListener("keydown", () => [first, isIgnoring] = [null, false], { capture: true });

  for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click", "dblclick"]) {
    addEventListener(type, (event) => {
      if (!(event instanceof MouseEvent && event.isTrusted)) return;
      if (isIgnoring) {
        event.preventDefault();
        event.stopImmediatePropagation();
        // A screen reader's next click comes with no press before it.
        if (type === "click") setTimeout(() => isIgnoring = false);
      } else if (type === "click") first = { click: event, layers: openLayers() };
    }, { capture: true });
  }
}

function openLayers() {
  return all("dialog[open], :popover-open").map(({ id }) => id).join();
}

/**
 * Whether a press is the second of a double-click.
 * @param {MouseEvent} click @param {PointerEvent} press
 */
export function repeats(click, press) {
  const distance = Math.hypot(press.clientX - click.clientX, press.clientY - click.clientY);
  return press.timeStamp - click.timeStamp < DOUBLE_CLICK_MS &&
    distance <= (press.pointerType === "mouse" ? MOUSE_REACH : FINGER_REACH);
}
