// Keyboard shortcuts. Each presses a button, so a key and its button cannot come to differ.

import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = {
  " ": "play",
  "ArrowRight": "step",
  "ArrowLeft": "back",
  "Home": "restart",
  "End": "end",
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "0": "fit",
  "Ctrl+z": "undo",
  "Ctrl+Shift+z": "redo",
  "Ctrl+y": "redo",
};

export function mountKeys() {
  // Space presses a button that was reached with Tab. After a click, it plays.
  let clicking = false;
  addEventListener("pointerdown", () => clicking = true, { capture: true });

  addEventListener("keydown", (event) => {
    if (event.key === "Tab") clicking = false;
    const id = BUTTON_OF_KEY[nameOf(event)];
    const focused = document.activeElement;
    if (!id || event.altKey || event.defaultPrevented) return;
    if (focused?.matches("dialog *, select, textarea, input:not([type=range])")) return;
    if (event.key === " " && focused instanceof HTMLButtonElement) {
      if (!clicking) return;
      focused.blur();
    }
    event.preventDefault();
    if (!(event.repeat && id === "play")) byId(id).click();
  });
}

/** @param {KeyboardEvent} event */
function nameOf({ key, ctrlKey, metaKey, shiftKey }) {
  return ctrlKey || metaKey ? `Ctrl+${shiftKey ? "Shift+" : ""}${key.toLowerCase()}` : key;
}
