// A user's own program. This is the little that is needed before the rest loads.

/** @import { Scene } from "../../core/scene.js" */
/** @import { Puzzle } from "../puzzle.js" */
/** @import { Run } from "./record.js" */
/** @import { Choices } from "./stack-of-layers.js" */
import { sizeOf } from "../../core/maze.js";
import { Problem } from "../../core/problem.js";
import { checkedMazeScene } from "../../core/scene.js";
import { MAZE } from "../maze/index.js";

/**
 * @typedef {Scene & {source: string, input?: string, seed?: number, view?: Choices, run?: Run}}
 *   ProgramScene `run` is not JSON, so no link or file can hold one. Only a press of Run makes it.
 */

const NO_GRID = { rows: 9, cols: 16, isBare: true };
/** @type {ProgramScene} */
const EMPTY = { algorithm: "program", source: "" };

/** @type {Promise<typeof import("./loaded.js") | null> | undefined} */
let loading;

/** Null if it could not be fetched. */
export function loadProgram() {
  return loading ??= import("./loaded.js").then((loaded) => {
    Object.assign(PROGRAM, loaded.PARTS);
    return loaded;
  }, () => null);
}

/** @type {Puzzle} The maze's parts stand in until its own have loaded. */
export const PROGRAM = {
  ...MAZE,
  id: "program",
  tab: "code",
  firstScene: EMPTY,
  claims: ({ algorithm }) => algorithm === EMPTY.algorithm,
  checked(value, limits) {
    const { run: _, compare: __, ...scene } = value;
    const limit = limits.program_characters;
    const fits = (/** @type {unknown} */ text) =>
      typeof text === "string" && [...text].length <= limit;
    if (!fits(scene.source) || !fits(scene.input ?? "")) {
      throw new Problem("problem.program", { limit });
    }
    return scene.maze ? checkedMazeScene(scene, limits) : scene;
  },
  withDefaults: ({ source }) => ({ ...EMPTY, source }),

  route: undefined,
  panes: undefined,
  sharesMaze: true,
  // The replay stays while the text is edited.
  searched: (scene) => ({ ...scene, source: undefined, input: undefined, seed: undefined }),
  ask: async (scene, signal) =>
    (await loadProgram())?.answer(scene, signal) ?? { kind: "unloaded" },
  withRecorded: async (scene, sent) => ({
    ...scene,
    run: await (await loadProgram())?.runOf(sent, {
      source: scene.source,
      input: scene.input ?? "",
    }),
  }),
  playSeconds: 60,

  size: ({ maze }) => maze ? sizeOf(maze) : NO_GRID,
  paint() {},
  legend: () => [],
  mountControls: async (session) => (await loadProgram())?.mount(session),
  topics: () => [],
  opening: () => ({ key: "narration.waiting" }),
  describeCell: () => [],
  questions: undefined,
};
