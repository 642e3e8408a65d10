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
  return current ??= readPalette();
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

/** `light-dark()` picks its colour only once an element uses it. */
function readPalette() {
  const probes = NAMES.map(() => make("span"));
  probes.forEach((probe, index) => probe.style.color = `var(--${NAMES[index]})`);
  // All are added before any is read, so that the browser works out the page's styles only once.
  document.body.append(...probes);
  const colours = probes.map((probe, index) => [NAMES[index], getComputedStyle(probe).color]);
  for (const probe of probes) probe.remove();
  return /** @type {Palette} */ (Object.fromEntries(colours));
}
