// A student's own program, which comes already recorded.

/** @import { Puzzle } from "../puzzle.js" */
import { NONE } from "../../replay/replay.js";
import { MAZE } from "../maze/index.js";
import { LEGEND } from "../maze/legend.js";
import { describeEvent } from "./sentences.js";

/** A solver that was run, and a program that only printed its maps. */
const [RUN, PRINTED] = ["own", "printed"];

/** @type {Puzzle} */
export const PROGRAM = {
  ...MAZE,
  id: "program",
  claims: ({ algorithm }) => [RUN, PRINTED].includes(algorithm),
  playSeconds: 30,

  legend: ({ scene }) => [
    LEGEND.open,
    LEGEND.wall,
    ...(scene.algorithm === RUN ? [LEGEND.visited] : []),
    LEGEND.farVisited,
    LEGEND.path,
    LEGEND.deadEnd,
  ],
  mountControls: undefined,

  focus: (replay, event) =>
    [replay.isGlance(event) ? replay.calls[event] : event, event]
      .filter((one) => one !== NONE && replay.cells[one] !== NONE)
      .map((one) => replay.position(one))[0] ?? null,
  choices: () => [],
  choiceOf: () => 0,
  nodeLabel: (replay, call) =>
    replay.cells[call] === NONE || replay.cells[call] === replay.cells[replay.callers[call]]
      ? replay.note(call).split("(")[0]
      : MAZE.nodeLabel(replay, call),

  topics: ({ scene: { algorithm } }) => [
    algorithm,
    "has-output",
    ...(algorithm === RUN ? ["has-code"] : []),
  ],
  describe: describeEvent,
  // Its verdict has a card of its own.
  ending: (_replay, _scene, lastStep) => lastStep.length ? lastStep : [{ key: "outcome.watched" }],
  tallies: (replay) => ({ calls: replay.count("enter"), writes: replay.count("write") }),
  questions: undefined,
};
