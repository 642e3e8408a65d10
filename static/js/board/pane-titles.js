// The name over each pane of a comparison. A click on it chooses that pane.

/** @import { Area } from "../paint/camera.js" */
/** @import { Algorithm } from "../core/algorithms.js" */
/** @import { Pane } from "../scenes/panes.js" */
/** @import { Session } from "../app/session.js" */
import { has, text } from "../core/text.js";
import { byId, make } from "../ui/dom.js";

/**
 * Its number, its algorithm, and any option that is not as usual.
 * @param {Pane} pane @param {number} index @param {Algorithm[]} algorithms
 */
export function paneTitle({ scene, options, structure }, index, algorithms) {
  const key = `algorithm.${scene.algorithm}`;
  const usual = algorithms.find(({ id }) => id === scene.algorithm)?.options ?? {};
  const unusual = Object.entries(options)
    .filter(([name, value]) => value !== usual[name].default && structure !== "trail")
    .map(([name, value]) =>
      has(`${name}.${value}`) ? text(`${name}.${value}`) : text(`${name}.set`, { value })
    );
  const name = [has(key) ? text(key) : String(scene.algorithm), ...unusual].join(" · ");
  return `${index + 1}. ${name}`;
}

/**
 * @param {Session} session @param {Area[]} tiles
 * @param {number} drop The empty space above the grid.
 */
export function showPaneTitles(session, tiles, drop) {
  const { panes, chosen } = session.shown;
  const titles = byId("pane-titles");
  const count = panes.length > 1 ? Math.min(panes.length, tiles.length) : 0;
  while (titles.children.length > count) titles.lastElementChild?.remove();
  for (let index = 0; index < count; index++) {
    const title = /** @type {HTMLElement} */ (titles.children[index]) ??
      titles.appendChild(make("button", { onclick: () => session.choose(index) }));
    const { left, top, width } = tiles[index];
    const name = paneTitle(panes[index], index, session.algorithms);
    if (title.title !== name) title.title = title.textContent = name;
    title.ariaPressed = String(index === chosen);
    Object.assign(title.style, {
      left: `${left + 4}px`,
      top: `${top + drop + 3}px`,
      width: `${width - 8}px`,
    });
  }
}
