// What the colours on the board mean.

/** @import { Session } from "../app/session.js" */
/** @import { LegendEntry } from "../scenes/puzzle.js" */
import { byId, icon, make, worded } from "../ui/dom.js";

/** @param {Session} session */
export function mountLegend(session) {
  /** @type {unknown} */
  let described;
  let listed = "";
  session.watch(({ panes }) => {
    if (session.scene === described) return;
    described = session.scene;
    const all = panes.flatMap((pane) => pane.puzzle.pictures?.legend?.(pane) ?? []);
    const entries = new Map([...all, { name: "current" }].map((entry) => [entry.name, entry]));
    if (String([...entries.keys()]) === listed) return;
    listed = String([...entries.keys()]);
    byId("legend").replaceChildren(...[...entries.values()].map(itemFor));
  });
}

/** @param {LegendEntry} entry */
function itemFor({ name, fill, ink, icon: outline = "" }) {
  const sample = icon(outline || "M0 0");
  if (fill) sample.style.background = `var(--${fill})`;
  if (ink) sample.style.color = `var(--${ink})`;
  return make("li", { className: name }, sample, worded("span", `legend.${name}`));
}
