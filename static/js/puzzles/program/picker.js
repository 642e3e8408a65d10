// The menu that chooses what takes the stage, and what is drawn over it.

/** @import { Session } from "../../app/session.js" */
/** @import { Phrase } from "../../core/text.js" */
/** @import { Layer } from "./record.js" */
/** @import { View } from "./view.js" */
import { byId, make, say, saying, worded } from "../../ui/dom.js";
import { makeMenu } from "../../ui/popups.js";
import { choose, watchView } from "./shown.js";
import { liesOn } from "./stack-of-layers.js";
import { foldingButtons } from "./tree/folding.js";
import { canBeBoard } from "./view.js";

/** @param {Session} session */
export function mountPicker(session) {
  /** @type {View | null} */
  let shown = null;
  const label = make("span");
  const [opener, menu] = makeMenu("grids-menu", label, () => shown ? itemsFor(session, shown) : []);
  opener.className = "quiet small";
  const bar = make("div", { id: "grid-picker" }, opener, menu, foldingButtons(session));
  byId("cards").append(bar);

  watchView(session, (view) => {
    shown = view;
    const { verdict = null, scenery } = view?.record.sent ?? {};
    opener.hidden = (scenery?.layers.length ?? 0) < (verdict ? 2 : 1);
    bar.hidden = opener.hidden && (!view || view.size.rows > 0);
    say(label, view?.base ? nameOf(view.base) : { key: "tree" });
  });
}

/** @param {Layer} layer @returns {Phrase} */
function nameOf({ name, rows, cols, kind }) {
  return {
    key: kind === "positions" ? "picker.positions" : "picker.grid",
    values: { name, rows, cols },
  };
}

/** @param {Session} session @param {View} view */
function itemsFor(
  session,
  { base, layers: stack, isBoard, record: { sent: { scenery: { layers }, verdict } } },
) {
  /** @param {Phrase} words @param {boolean} isOn @param {Parameters<typeof choose>[1]} changes */
  const item = (words, isOn, changes) =>
    saying(
      make("button", { ariaPressed: String(isOn), onclick: () => choose(session, changes) }),
      words,
    );
  const fresh = { over: undefined, board: undefined };
  const bases = layers.filter((layer) => layer.can_be_base)
    .map((layer) => item(nameOf(layer), layer === base, { ...fresh, grid: layer.name }));
  const over = stack?.layers.slice(1).map(({ name }) => name) ?? [];
  const overlays = layers.filter((layer) =>
    base && !isBoard && layer !== base && liesOn(layer, base)
  )
    .map((layer) => {
      const others = over.filter((name) => name !== layer.name);
      const isOn = others.length < over.length;
      return item(nameOf(layer), isOn, { over: isOn ? others : [...over, layer.name] });
    });
  return [
    ...(verdict
      ? []
      : [worded("p", "picker.show"), ...bases, item({ key: "tree" }, !base, { grid: "" })]),
    ...(base && canBeBoard(base)
      ? [item({ key: "picker.board" }, isBoard, { board: !isBoard })]
      : []),
    ...(overlays.length > 0 ? [worded("p", "picker.over"), ...overlays] : []),
  ];
}
