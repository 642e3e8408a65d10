// The words for the steps and the end of a search for queens.

/** @import { Phrase } from "../../core/text.js" */
/** @import { Replay } from "../../replay/replay.js" */
import { named } from "../../core/maze.js";

/** @param {Replay} replay @param {number} event @returns {Phrase[]} */
export function describeEvent(replay, event) {
  const { name, returns, solves } = replay.effect(event);
  const row = replay.depths[event] - 1;
  const position = replay.position(event);
  const attacker = replay.attacker(event) ?? position;
  const values = {
    row,
    above: row - 1,
    cell: named(position),
    attacker: named(attacker),
    line: { key: attacker[1] === position[1] ? "attack.column" : "attack.diagonal" },
    number: replay.solutionsSoFar,
  };
  const endsSearch = solves && replay.result.outcome === "found";
  const variant = endsSearch ? ".true" : returns && row === 0 ? ".first" : "";
  return [{ key: `event.${name}${variant}`, values }];
}
