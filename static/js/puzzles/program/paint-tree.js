// The call tree in an exported picture: the part around the running call. On the page it is made of
// buttons instead.

/** @import { Sheet } from "../../paint/surface.js" */
/** @import { Replay } from "../../replay/replay.js" */
/** @import { Calls } from "../../scenes/puzzle.js" */
import { strokeLine } from "../../grid/shapes.js";
import { setFont } from "../../paint/surface.js";
import { CallTree } from "../../replay/call-tree.js";
import { NONE } from "../../replay/replay.js";

const FILLS = /** @type {const} */ ({
  running: "warning",
  waiting: "path",
  succeeded: "far-visited",
  failed: "open",
});
const [FONT, NODE_HEIGHT, LEAST_ROW] = [12, 36, 48];

/** @param {Sheet} sheet @param {Calls} calls @param {Replay} replay */
export function paintTree(sheet, { label }, replay) {
  if (replay.step === 0 || !replay.recursive) return;
  const { context, colours, ratio, width, height } = sheet;
  const tree = new CallTree(replay);
  const nodeWidth = ((replay.result.label?.columns ?? 8) * 0.58 * FONT + 8) * ratio;
  const across = Math.max(1, Math.min(tree.width, Math.floor(width / (nodeWidth + 4 * ratio))));
  const down = Math.max(1, Math.min(tree.height, Math.floor(height / (LEAST_ROW * ratio))));
  const [first, last] = [tree.width - across, tree.width - 1];
  const top = Math.max(1, replay.depths[replay.step - 1] - down + 1);
  /** @param {number} call @returns {[number, number]} */
  const centre = (call) => {
    const [from, to] = tree.span(call);
    const column = (Math.max(from, first) + to) / 2 - first;
    return [(column + 0.5) * width / across, (replay.depths[call] - top + 0.5) * height / down];
  };
  const calls = Array.from(
    { length: down },
    (_, level) => [...tree.callsAt(top + level, first, last)],
  ).flat();
  Object.assign(context, { strokeStyle: colours.muted, lineWidth: ratio, textAlign: "center" });
  for (const call of calls.filter((call) => replay.callers[call] !== NONE)) {
    strokeLine(context, centre(replay.callers[call]), centre(call));
  }
  setFont(sheet, FONT * ratio);
  for (const call of calls) {
    const [[x, y], lines] = [centre(call), label(replay, call).split("\n")];
    context.beginPath();
    context.roundRect(
      x - nodeWidth / 2,
      y - NODE_HEIGHT * ratio / 2,
      nodeWidth,
      NODE_HEIGHT * ratio,
      8 * ratio,
    );
    context.fillStyle = colours[FILLS[tree.fate(call)]];
    context.fill();
    context.stroke();
    context.fillStyle = colours.ink;
    lines.forEach((line, index) =>
      context.fillText(line, x, y + (index - lines.length / 2 + 0.8) * 1.2 * FONT * ratio)
    );
  }
}
