// The words for a step of a student's own program.

/** @import { Phrase } from "../../core/text.js" */
/** @import { Replay } from "../../replay/replay.js" */
import { named } from "../../core/maze.js";

/** @param {Replay} replay @param {number} event @returns {Phrase[]} */
export function describeEvent(replay, event) {
  const { lines, sites, printed } = replay.result.trace;
  const [row, col] = replay.position(event);
  const [firstLine] = printed?.[event].trim().split("\n") ?? [];
  const values = {
    line: String(lines?.[event]),
    site: String(sites?.[event]),
    value: replay.note(event),
    call: replay.note(replay.calls[event]),
    cell: named([row, col]),
    place: `grid[${row}][${col}]`,
    words: firstLine.slice(0, 60),
  };
  const variant = event === 0 && replay.recursive ? ".first" : "";
  return [{ key: `event.${replay.effect(event).name}${variant}`, values }];
}
