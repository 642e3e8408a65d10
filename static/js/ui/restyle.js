// Tells whatever paints or measures that the colours, the language or the size of type has changed.

/** @type {(() => void)[]} */
const listeners = [];

/** @param {() => void} listener */
export function onRestyle(listener) {
  listeners.push(listener);
}

export function restyle() {
  for (const listener of listeners) listener();
}
