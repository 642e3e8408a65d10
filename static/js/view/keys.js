// Keyboard shortcuts. Each presses a button, so a key and its button cannot come to differ.

import { byId } from "./dom.js";

/** @type {Record<string, string>} */
const BUTTON_OF_KEY = {
  " ": "play",
  "ArrowRight": "step",
  "ArrowLeft": "back",
  "Shift+ArrowRight": "step-over",
  "Shift+ArrowUp": "step-out",
  "Shift+ArrowDown": "next-dead-end",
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
  // Or else the arrow keys would go on changing a list that was chosen from by pointer.
  addEventListener("change", ({ target }) => {
    if (clicking && target instanceof HTMLSelectElement) target.blur();
  });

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
function nameOf({ key, code, ctrlKey, metaKey, shiftKey }) {
  const shift = shiftKey ? "Shift+" : "";
  if (!ctrlKey && !metaKey) return key.startsWith("Arrow") ? shift + key : key;
  // On a keyboard with no Latin letters, Ctrl+Z is wherever Z would be.
  const letter = /^[ -~]/.test(key) ? key : code.replace("Key", "");
  return `Ctrl+${shift}${letter.toLowerCase()}`;
}
