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

const ROW_HEIGHT = 32;
const NODE_HEIGHT = 24;
const DIGIT_WIDTH = 8;
const GAP = 4;

/** @param {Session} session @param {Spotlight} spotlight @param {CallNamer} nameOf */
export function mountTree(session, spotlight, nameOf) {
  /** @type {CallTree | null} */
  let tree = null;

  /**
   * @param {CallTree} tree @param {Area} view @param {number} pitch @param {number} margin
   * @returns {Item[]}
   */
  function itemsIn(tree, view, pitch, margin) {
    const { replay } = tree;
    const { puzzle } = session.shown;
    const [first, last] = [view.left / pitch, (view.left + view.width) / pitch - 1];
    /** @param {number} call */
    const middleOf = (call) => {
      const [from, to] = tree.span(call);
      const seen = (Math.max(from, first) + Math.min(to, last)) / 2;
      return margin + (Math.max(from, Math.min(seen, to)) + 0.5) * pitch;
    };
    /** @param {number} call */
    const topOf = (call) => (replay.depths[call] - 1) * ROW_HEIGHT + GAP;

    const calls = rowsIn(view, ROW_HEIGHT, tree.height)
      .flatMap((row) => [...tree.callsAt(row + 1, Math.floor(first), Math.ceil(last))]);
    return calls.flatMap((call) => {
      const [fate, middle, top] = [tree.fate(call), middleOf(call), topOf(call)];
      const caller = replay.callers[call];
      /** @type {Item} */
      const node = {
        key: call,
        left: middle - (pitch - GAP) / 2,
        top,
        create: () => callButton("node", session, spotlight, replay, call),
        update(element) {
          const label = puzzle.nodeLabel(replay, call);
          if (element.textContent !== label) element.textContent = label;
          element.title = text(`tree.${fate}`, { call: nameOf(replay, call), step: call + 1 });
          element.dataset.fate = fate;
          element.style.width = `${pitch - GAP}px`;
          element.classList.toggle("lit", spotlight.lights(puzzle.spotOf(replay, call)));
        },
      };
      if (caller === NONE) return [node];
      return [node, edge(call, fate, middleOf(caller), middle, topOf(caller) + NODE_HEIGHT)];
    });
  }

  const scroller = new Scroller(byId("tree-list"), (viewWidth) => {
    const { replay, step } = session.shown;
    if (tree?.replay !== replay) tree = null;
    if (!replay?.recursive || step === 0) return null;
    const grown = tree ??= new CallTree(replay);
    const pitch = `${replay.size.rows - 1},${replay.size.cols - 1}`.length * DIGIT_WIDTH + 18;
    const margin = Math.max(0, (viewWidth - grown.width * pitch) / 2);
    return {
      source: replay,
      width: Math.max(viewWidth, grown.width * pitch),
      height: grown.height * ROW_HEIGHT + GAP,
      // The newest column, with the row above the running call and the row below it.
      focus: {
        left: (grown.width - 1) * pitch,
        top: (replay.depths[step - 1] - 2) * ROW_HEIGHT,
        width: pitch,
        height: 3 * ROW_HEIGHT + GAP,
      },
      items: (view) => itemsIn(grown, view, pitch, margin),
    };
  });
  watchAtReadingPace(session, () => scroller.update(true));
  spotlight.watch(() => scroller.update(false));
}

/**
 * The line from a caller down to a call: down, across and down, drawn with borders.
 * @param {number} call @param {string} fate @param {number} from @param {number} to
 * @param {number} top
 * @returns {Item}
 */
function edge(call, fate, from, to, top) {
  return {
    key: `edge ${call}`,
    left: Math.min(from, to) - 1,
    top,
    create: () => make("span", { className: "edge" }),
    update(element) {
      element.dataset.fate = fate;
      element.classList.toggle("leftward", to < from);
      element.style.width = `${Math.abs(to - from) + 2}px`;
    },
  };
}
