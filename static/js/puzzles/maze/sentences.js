// The words for one event of a trace.

/** @import { Position } from "../../core/maze.js" */
/** @import { Phrase } from "../../core/text.js" */
/** @import { Replay } from "../../replay/replay.js" */
/** @import { MazeScene } from "../../core/scene.js" */
import { samePosition } from "../../core/maze.js";
import { NONE } from "../../replay/replay.js";

const CLOCKWISE = "DLUR";

/**
 * An event of a search that makes no calls, or of a generator.
 * @param {Replay} replay @param {number} event @param {MazeScene} scene @returns {Phrase[]}
 */
export function describeStep(replay, event, { weight = 1 }) {
  const { g, h, f } = replay.result.trace;
  const values = {
    cell: named(replay.position(event)),
    from: named(replay.position(replay.callers[event])),
    turn: turnAt(replay, event),
    times: { key: weight === 1 ? "times.one" : "times", values: { weight: Number(weight) } },
    g: g?.[event] ?? 0,
    h: h?.[event] ?? 0,
    f: f?.[event] ?? 0,
  };
  return [{ key: `event.${replay.effect(event).name}`, values }];
}

/** @param {Replay} replay @param {number} event @param {MazeScene} scene @returns {Phrase[]} */
export function describeCall(replay, event, { maze, mistake }) {
  const { name, calls, returns, solves } = replay.effect(event);
  const key = `event.${name}`;
  const cell = named(replay.position(event));
  if (solves) {
    const values = { cell, number: replay.solutionsSoFar, moves: replay.depths[event] - 1 };
    return [{ key, values }];
  }
  if (!calls && !returns) return [{ key }];
  // The moment at which a mistake does its harm needs saying.
  const onGoal = !replay.isBrief(event) &&
    maze.goals.some((goal) => samePosition(goal, replay.position(event)));
  if (onGoal && mistake && replay.result.outcome === mistake) {
    return [{ key: `harm.${mistake}.${calls ? "arrives" : "leaves"}`, values: { cell } }];
  }
  if (replay.callers[event] === NONE) return [{ key: `${key}.first`, values: { cell } }];

  const caller = named(replay.position(replay.callers[event]));
  const values = { cell, caller, way: wayOf(replay, event) };
  if (!returns || !replay.showsEveryCall) return [{ key, values }];
  // Following control back out of a call is the hard part, so say what the caller does next.
  const next = replay.effect(event + 1);
  const afterTrue = next.returns === "true" ? "true" : "ignores";
  const then = returns === "true" ? afterTrue : next.calls ? "next" : "none";
  return [
    { key: calls ? key : `${key}.brief`, values },
    {
      key: `return.${returns}`,
      values: {
        cell,
        then: { key: `caller.${then}`, values: { caller, way: wayOf(replay, event + 1) } },
      },
    },
  ];
}

/** @param {Replay} replay @param {number} event @returns {Phrase[]} */
export function describeQueensEvent(replay, event) {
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

/** @param {Replay} replay @param {number} event @returns {Phrase[]} */
export function describeWatchedEvent(replay, event) {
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

/** @param {Replay} replay @param {number} event @returns {Phrase} */
export function turnAt(replay, event) {
  const quarterTurns = CLOCKWISE.indexOf(replay.way(event)) -
    CLOCKWISE.indexOf(replay.way(event - 1));
  return { key: event === 0 ? "turn.none" : `turn.${(quarterTurns + 8) % 4}` };
}

/** @param {Replay} replay @param {number} event @returns {Phrase} */
function wayOf(replay, event) {
  return { key: `way.${replay.way(event)}` };
}

/** @param {Position} position */
export function named([row, col]) {
  return `(${row}, ${col})`;
}
