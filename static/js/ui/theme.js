// Light and dark. The colours live in theme.css, and canvases read them from there.

/** @import { Store } from "../core/store.js" */
import { all, make, showChoice } from "./dom.js";
import { onRestyle, restyle } from "./restyle.js";

const NAMES = /** @type {const} */ ([
  "ground",
  "ink",
  "muted",
  "danger",
  "square",
  "lit",
  "accent",
  "on-accent",
  "open",
  "wall",
  "on-wall",
  "path",
  "dead-end",
  "dead-end-ink",
  "dead-end-tiny",
  "current",
  "goal",
  "warning",
  "visited",
  "far-visited",
  "cost",
  "letter",
  "edge",
]);
/** @typedef {Record<typeof NAMES[number], string>} Palette */

const KEY = "mazetrace.theme.v1";
/** @type {Palette | null} */
let current = null;
/** @type {number | null} */
let rulers = null;
onRestyle(() => current = rulers = null);

/** @returns {Palette} */
export function palette() {
  return current ??= /** @type {Palette} */ (
    Object.fromEntries(NAMES.map((name) => [name, resolved(name)]))
  );
}

/** The size of the row and column numbers, in CSS pixels. */
export function rulerFont() {
  return rulers ??= parseFloat(getComputedStyle(document.body).getPropertyValue("--ruler-font"));
}

/** @param {Store} store */
export function mountTheme(store) {
  const buttons = all("button[data-theme]");
  /** @param {string} theme */
  const choose = (theme) => {
    document.documentElement.dataset.theme = theme;
    showChoice(buttons, (button) => button.dataset.theme === theme);
    restyle();
  };
  for (const button of buttons) {
    button.addEventListener("click", () => {
      store.write(KEY, button.dataset.theme);
      choose(button.dataset.theme ?? "");
    });
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", restyle);
  choose(["light", "dark"].find((theme) => theme === store.read(KEY)) ?? "auto");
}

/** `light-dark()` picks its colour only once an element uses it. @param {string} name */
function resolved(name) {
  const probe = document.body.appendChild(make("span"));
  probe.style.color = `var(--${name})`;
  const { color } = getComputedStyle(probe);
  probe.remove();
  return color;
}
