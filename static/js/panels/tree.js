// The call tree. Each call sits over the middle of what can be seen of its branch, so the callers
// stay in view however wide the tree grows.

/** @import { Area } from "../paint/camera.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Spotlight } from "../board/spotlight.js" */
/** @import { CallNamer } from "./code.js" */
/** @import { Item } from "./scroller.js" */
import { CallTree } from "../replay/call-tree.js";
import { NONE } from "../replay/replay.js";
import { text } from "../core/text.js";
import { byId, make } from "../ui/dom.js";
import { callButton } from "./call-button.js";
import { watchAtReadingPace } from "./reading-pace.js";
import { rowsIn, Scroller } from "./scroller.js";

/**
 * @typedef {{pitch: number, row: number, node: number, margin: number}} Measures All of these are
 *   in pixels.
 */

const ROW_HEIGHTS = { least: 7, usual: 32, most: 60 };
const PITCHES = { least: 7, most: 120 };
/** Smaller nodes are not buttons, and still smaller ones have no label. */
const [SMALLEST_BUTTON, SMALLEST_LABEL] = [24, 11];
const GAP = 4;
const LABELLED_HEIGHT = 26;

/**
 * The tree is stretched or shrunk to the view. One that is far too large scrolls instead.
 * @param {CallTree} tree @param {number} width @param {number} height @returns {Measures}
 */
function measuresFor(tree, width, height) {
  const [across, down] = [width / tree.width, (height - GAP) / Math.max(1, tree.height)];
  if (tree.replay.result.labelColumns) {
    // Such a call means nothing without its label, so the tree never shrinks.
    const [node, least] = [LABELLED_HEIGHT, labelWidth(tree, 13) + GAP];
    const pitch = Math.max(least, Math.min(across, 1.5 * least));
    const row = Math.max(node + 14, Math.min(down, 2 * node));
    return { pitch, row, node, margin: Math.max(0, (width - tree.width * pitch) / 2) };
  }
  const fits = across >= PITCHES.least && down >= ROW_HEIGHTS.least;
  const pitch = fits
    ? Math.min(across, PITCHES.most)
    : Math.max(labelWidth(tree, 13) + 14, Math.min(across, PITCHES.most));
  const row = fits ? Math.min(down, ROW_HEIGHTS.most) : ROW_HEIGHTS.usual;
  const node = Math.floor(Math.min(row * 0.78, 32));
  return { pitch, row, node, margin: Math.max(0, (width - tree.width * pitch) / 2) };
}

/** @param {CallTree} tree @param {number} font */
function labelWidth({ replay: { size, result } }, font) {
  return (result.labelColumns ?? `${size.rows - 1},${size.cols - 1}`.length) * 0.62 * font + 6;
}

/** @param {Session} session @param {Spotlight} spotlight @param {CallNamer} nameOf */
export function mountTree(session, spotlight, nameOf) {
  /** @type {CallTree | null} */
  let tree = null;

  /**
   * @param {CallTree} tree @param {Area} view @param {Measures} measures @returns {Item[]}
   */
  function itemsIn(tree, view, { pitch, row, node: height, margin }) {
    const { replay } = tree;
    const font = replay.result.labelColumns
      ? 13
      : Math.max(SMALLEST_LABEL, Math.min(0.55 * height, 16));
    const width = Math.min(pitch - Math.min(GAP, pitch / 4), labelWidth(tree, font) + 2 * height);
    const isLabelled = height >= SMALLEST_LABEL && width >= labelWidth(tree, font);
    const isButton = isLabelled && Math.min(width, height) >= SMALLEST_BUTTON;
    const { label: labelOf, spotOf } = session.shown.puzzle.calls ?? {};
    const [first, last] = [view.left / pitch, (view.left + view.width) / pitch - 1];
    /** @param {number} call */
    const middleOf = (call) => {
      const [from, to] = tree.span(call);
      const seen = (Math.max(from, first) + Math.min(to, last)) / 2;
      return margin + (Math.max(from, Math.min(seen, to)) + 0.5) * pitch;
    };
    /** @param {number} call */
    const topOf = (call) => (replay.depths[call] - 1) * row + GAP;

    const calls = rowsIn(view, row, tree.height)
      .flatMap((level) => [...tree.callsAt(level + 1, Math.floor(first), Math.ceil(last))]);
    return calls.flatMap((call) => {
      const [fate, middle, top] = [tree.fate(call), middleOf(call), topOf(call)];
      const caller = replay.callers[call];
      /** @type {Item} */
      const node = {
        key: `${call} ${isButton}`,
        left: middle - width / 2,
        top,
        create: () =>
          callButton("node", session, spotlight, replay, call, isButton ? "button" : "span"),
        update(element) {
          const label = (isLabelled && labelOf?.(replay, call)) || "";
          if (element.textContent !== label) element.textContent = label;
          element.title = text(`tree.${fate}`, { call: nameOf(replay, call), step: call + 1 });
          element.dataset.fate = fate;
          Object.assign(element.style, {
            width: `${width}px`,
            height: `${height}px`,
            fontSize: `${font}px`,
          });
          element.classList.toggle("lit", spotlight.lights(spotOf?.(replay, call) ?? []));
        },
      };
      if (caller === NONE) return [node];
      const below = { top: topOf(caller) + height, height: row - height };
      return [node, edge(call, fate, middleOf(caller), middle, below)];
    });
  }

  const scroller = new Scroller(byId("tree-list"), (width, height) => {
    const { replay, step, hidden } = session.shown;
    if (tree?.replay !== replay) tree = null;
    if (!replay?.recursive || step === 0 || hidden.includes("calls")) return null;
    const grown = tree ??= new CallTree(replay);
    const measures = measuresFor(grown, width, height);
    const { pitch, row } = measures;
    return {
      source: replay,
      width: Math.max(width, Math.floor(grown.width * pitch)),
      height: Math.floor(grown.height * row + GAP),
      // The newest column, with the row above the running call and the row below it.
      focus: {
        left: (grown.width - 1) * pitch,
        top: (replay.depths[step - 1] - 2) * row,
        width: pitch,
        height: 3 * row + GAP,
      },
      items: (view) => itemsIn(grown, view, measures),
    };
  });
  watchAtReadingPace(session, () => scroller.update(true));
  spotlight.watch(() => scroller.update(false));
}

/**
 * The line from a caller down to a call: down, across and down, drawn with borders.
 * @param {number} call @param {string} fate @param {number} from @param {number} to
 * @param {{top: number, height: number}} band The space between their rows.
 * @returns {Item}
 */
function edge(call, fate, from, to, { top, height }) {
  return {
    key: `edge ${call}`,
    left: Math.min(from, to) - 1,
    top,
    create: () => make("span", { className: "edge" }),
    update(element) {
      element.dataset.fate = fate;
      element.classList.toggle("leftward", to < from);
      element.style.height = `${height}px`;
      element.style.width = `${Math.abs(to - from) + 2}px`;
    },
  };
}
