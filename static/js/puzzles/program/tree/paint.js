// Paints the call tree. A call is a dot, or a box with as much of its label as there is room for.

/** @import { Extent, Ring, Viewpoint } from "../../../paint/stage.js" */
/** @import { Sheet } from "../../../paint/surface.js" */
/** @import { Palette } from "../../../ui/theme.js" */
/** @import { CallState, Tree } from "./tree.js" */
import { columnsOf, text, wrapped } from "../../../core/text.js";
import { setFont, textWidth } from "../../../paint/surface.js";
import { NONE } from "../../../replay/replay.js";
import { rulerFont } from "../../../ui/theme.js";
import { linesIn } from "./labels.js";

/** @typedef {{x: number, y: number, width: number, height: number, lines: string[]}} CallBox `x` and `y` are its middle. */

/** @type {Record<CallState, [fill: keyof Palette, edge: keyof Palette]>} */
const COLOURS = {
  later: ["ground", "edge"],
  returned: ["open", "muted"],
  failed: ["dead-end", "muted"],
  succeeded: ["far-visited", "goal"],
  waiting: ["path", "accent"],
  running: ["warning", "current"],
};
/** A call that a memo or a cache has answered stands out even as a dot. @type {[keyof Palette, keyof Palette]} */
const KNOWN = ["visited", "lit"];
/** These are in CSS pixels. */
const [SMALLEST_FONT, LEAST_GAP, LARGEST_DOT] = [11, 4, 12];
const [BETWEEN_BOXES, LEAST_PADDING] = [2, 2];
/** These are shares of the font's size. */
const [CHARACTER, LINE, PADDING] = [0.64, 1.2, 0.7];
const MOST_LINES = 3;

const largestFont = () => 1.5 * rulerFont();
/** It grows in Present, even if labels must then be shorter. */
const smallestFont = () => Math.max(SMALLEST_FONT, 0.8 * rulerFont());

/** Return the CSS pixels in which a call shows all that it has. @param {Tree} tree @returns {Extent} */
export function fullUnit({ labelColumns }) {
  const font = largestFont();
  return { width: (labelColumns * CHARACTER + 3 * PADDING) * font, height: 5 * font };
}

/** @param {Sheet} sheet @param {Viewpoint} viewpoint @param {Tree} tree @param {Ring[]} rings */
export function paintTree(sheet, viewpoint, tree, rings) {
  const painter = new TreePainter(sheet, viewpoint, tree);
  const open = painter.openCalls();
  const others = painter.callsInView().filter((call) => !open.has(call));
  const later = others.filter((call) => call >= tree.replay.step);
  painter.paintEdges(later, "edge", 0.75);
  painter.paintEdges(others.filter((call) => call < tree.replay.step), "muted", 1);
  painter.paintEdges([...open], "accent", 2.5);
  painter.paintCalls(others);
  painter.paintCalls([...open].reverse());
  for (const ring of rings) painter.paintRing(ring);
}

/** Write some words where the tree would be. @param {Sheet} sheet @param {Viewpoint} viewpoint @param {Extent} extent @param {string} words */
export function paintNote(sheet, { x, y, scale, scaleDown }, extent, words) {
  const [{ context, colours, ratio, width }, font] = [sheet, 1.1 * rulerFont()];
  const middle = { x: x + extent.width * scale / 2, y: y + extent.height * scaleDown / 2 };
  const lines = wrapped(words, 2 * (width / ratio - middle.x) / (CHARACTER * font) - 2);
  setFont(sheet, font * ratio);
  Object.assign(context, { fillStyle: colours.muted, textAlign: "center", textBaseline: "middle" });
  lines.forEach((line, at) =>
    context.fillText(line, middle.x * ratio, (middle.y + at * LINE * font) * ratio)
  );
}

class TreePainter {
  #sheet;
  #tree;
  /** The tree's corner and the size of a unit, in device pixels. */
  #frame;
  #font;
  /** @type {Map<string, number>} Many calls have the same words, and measuring is slow. */
  #widths = new Map();

  /** @param {Sheet} sheet @param {Viewpoint} viewpoint @param {Tree} tree */
  constructor(sheet, { x, y, scale, scaleDown }, tree) {
    const { ratio } = sheet;
    this.#sheet = sheet;
    this.#tree = tree;
    this.#frame = { x: x * ratio, y: y * ratio, across: scale * ratio, down: scaleDown * ratio };
    const font = Math.min(
      scaleDown / 3.6,
      scale / (tree.shortColumns * CHARACTER + 1),
      largestFont(),
    );
    this.#font = Math.round(Math.max(smallestFont(), font) * ratio);
  }

  /** Of calls that would cover each other, only one is given. So the work follows the pixels. */
  callsInView() {
    const [{ width, height, ratio }, { layout }, { x, y, across, down }] = [
      this.#sheet,
      this.#tree,
      this.#frame,
    ];
    const [gap, stride] = [LEAST_GAP * ratio / across, Math.ceil(LEAST_GAP * ratio / down)];
    const end = Math.min(layout.levels.length, (height - y) / down + 1);
    const calls = [];
    for (let level = Math.max(0, Math.floor(-y / down)); level < end; level += stride) {
      calls.push(...layout.callsOn(level, -x / across, (width - x) / across, gap));
    }
    return calls;
  }

  /** Return the running call and its callers, without those that would cover each other. */
  openCalls() {
    const { replay: { callers, depths }, running } = this.#tree;
    const stride = Math.ceil(this.#sheet.ratio / this.#frame.down);
    /** @type {Set<number>} */
    const open = new Set();
    for (let call = running; call !== NONE; call = callers[call]) {
      const y = this.#frame.y + depths[call] * this.#frame.down;
      const isInView = y >= 0 && y <= this.#sheet.height + 2 * this.#frame.down;
      if (call === running || (isInView && depths[call] % stride === 0)) open.add(call);
    }
    return open;
  }

  /** Join each call to its caller. @param {number[]} calls @param {keyof Palette} colour @param {number} width */
  paintEdges(calls, colour, width) {
    const [{ context, colours, ratio }, { callers }] = [this.#sheet, this.#tree.replay];
    Object.assign(context, { strokeStyle: colours[colour], lineWidth: width * ratio });
    context.beginPath();
    for (const call of calls.filter((one) => callers[one] !== NONE)) {
      context.moveTo(...this.#middleOf(callers[call]));
      context.lineTo(...this.#middleOf(call));
    }
    context.stroke();
  }

  /** @param {number[]} calls */
  paintCalls(calls) {
    const { context, colours, ratio } = this.#sheet;
    for (const call of calls) {
      const [state, box] = [this.#tree.stateOf(call), this.#boxOf(call)];
      const isKnown = state !== "later" && state !== "running" && this.#tree.isAnswerKnown(call);
      const [fill, edge] = isKnown ? KNOWN : COLOURS[state];
      if (box.width < 2 * LEAST_GAP * ratio) {
        context.fillStyle = colours[edge];
        context.fillRect(box.x - box.width / 2, box.y - box.height / 2, box.width, box.height);
        continue;
      }
      this.#trace(box, 0);
      const lineWidth = (state === "running" ? 2.5 : 1.25) * ratio;
      Object.assign(context, { fillStyle: colours[fill], strokeStyle: colours[edge], lineWidth });
      context.fill();
      context.stroke();
      if (box.lines.length > 0) this.#write(box, call);
    }
  }

  /** @param {Ring} ring */
  paintRing({ spot, colour, dashed }) {
    const [{ context, colours, ratio }, call] = [this.#sheet, this.#tree.callAt(spot)];
    if (call === NONE) return;
    context.save();
    Object.assign(context, { strokeStyle: colours[colour], lineWidth: 3 * ratio });
    if (dashed) context.setLineDash([6 * ratio, 4 * ratio]);
    this.#trace(this.#boxOf(call), 3 * ratio);
    context.stroke();
    context.restore();
  }

  /** @param {number} call @returns {[x: number, y: number]} */
  #middleOf(call) {
    const [middle, { x, y, across, down }] = [this.#tree.layout.middleOf(call), this.#frame];
    return [x + middle.x * across, y + middle.y * down];
  }

  /** @param {number} call @returns {CallBox} */
  #boxOf(call) {
    const [{ ratio, width: edge }, font, { across, down }] = [this.#sheet, this.#font, this.#frame];
    const [[x, y], tree] = [this.#middleOf(call), this.#tree];
    const own = tree.layout.widthOf(call) * across;
    const hasRoom = own >= 1.5 * font && down >= 1.6 * font && call < tree.replay.step;
    const fitting = hasRoom ? this.#linesIn(own, call) : [];
    // The running call always has its label, even if that covers its neighbours.
    const isForced = call === tree.running &&
      (fitting.length === 0 || (fitting.length === 1 && fitting[0].endsWith("…")));
    const [room, lines] = isForced ? [edge, this.#linesIn(edge, call)] : [own, fitting];
    if (lines.length === 0) {
      const side = Math.max(2 * ratio, Math.min(0.6 * room, 0.6 * down, LARGEST_DOT * ratio));
      return { x, y, width: side, height: side, lines };
    }
    const words = Math.max(...lines.map(this.#widthOf));
    // The padding and the gap to the next box share the room that the words leave.
    const padding = Math.max(LEAST_PADDING * ratio, Math.min(PADDING * font, (room - words) / 3));
    const [width, height] = [words + 2 * padding, (lines.length * LINE + PADDING) * font];
    if (!isForced) return { x, y, width, height: Math.min(height, down - 2 * ratio), lines };
    const inView = x < 0 || x > edge ? x : Math.max(width / 2, Math.min(x, edge - width / 2));
    return { x: inView, y, width, height, lines };
  }

  /** Return the lines of a call that has so many device pixels. @param {number} pixels @param {number} call */
  #linesIn(pixels, call) {
    const [tree, font] = [this.#tree, this.#font];
    const inside = pixels - (BETWEEN_BOXES + 2 * LEAST_PADDING) * this.#sheet.ratio;
    // One line's height goes to the padding and the edges. A note stands under its call.
    const lines = Math.floor(this.#frame.down / (LINE * font) - (tree.noteOn(call) ? 1.5 : 1));
    return linesIn(tree.labelsOf(call), tree.answerOf(call), {
      width: Math.min(inside, 2 * tree.labelColumns * CHARACTER * font),
      lines: Math.max(1, Math.min(lines, MOST_LINES)),
      widthOf: this.#widthOf,
    });
  }

  /** @param {string} words */
  #widthOf = (words) => {
    const width = this.#widths.get(words) ?? textWidth(words, this.#font);
    this.#widths.set(words, width);
    return width;
  };

  /** @param {CallBox} box @param {number} margin */
  #trace({ x, y, width, height }, margin) {
    const { context, ratio } = this.#sheet;
    const [wide, tall] = [width + 2 * margin, height + 2 * margin];
    context.beginPath();
    context.roundRect(x - wide / 2, y - tall / 2, wide, tall, 6 * ratio + margin);
  }

  /** @param {CallBox} box @param {number} call */
  #write({ x, y, height, lines }, call) {
    const [sheet, font] = [this.#sheet, this.#font];
    const { context, colours, ratio } = sheet;
    setFont(sheet, font);
    Object.assign(context, { fillStyle: colours.ink, textAlign: "center", textBaseline: "middle" });
    lines.forEach((line, index) =>
      context.fillText(line, x, y + (index - (lines.length - 1) / 2) * LINE * font)
    );
    const small = Math.max(SMALLEST_FONT * ratio, 0.75 * font);
    const note = this.#tree.noteOn(call);
    const words = note ? text(note.key, note.values) : "";
    const fits = this.#frame.down - height >= small &&
      columnsOf(words) * CHARACTER * small <= this.#tree.layout.widthOf(call) * this.#frame.across;
    if (!words || !fits) return;
    setFont(sheet, small, true);
    Object.assign(context, {
      fillStyle: colours.lit,
      strokeStyle: colours.ground,
      lineWidth: 4 * ratio,
      lineJoin: "round",
    });
    context.strokeText(words, x, y + height / 2 + 0.75 * small);
    context.fillText(words, x, y + height / 2 + 0.75 * small);
  }
}
