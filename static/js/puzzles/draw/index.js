// The user's maze as a plain puzzle, to draw on. This is the little that is needed before the rest
// loads. In place of a search, the server is asked whether it is a good maze.

/** @import { Puzzle } from "../puzzle.js" */
import { sizeOf } from "../../core/maze.js";
import { sceneOf } from "../../core/scene.js";
import { hasThinWalls } from "../../core/thin-walls.js";
import { paintPlain } from "../../paint/plain.js";
import { analysisRequest } from "../../server/mazes.js";
import { MAZE } from "../maze/index.js";

/** @type {Puzzle} */
export const DRAW = {
  ...MAZE,
  id: "draw",
  tab: "draw",
  face: "draw",
  claims: ({ draw }) => draw === true,

  route: "api/analyse",
  request: ({ maze }) => analysisRequest(maze),
  resultOf: (analysis) =>
    analysis.map && { truncated: false, trace: { ops: "", cells: [] }, analysis },
  searched: ({ maze }) => ({ ...sceneOf(maze), draw: true }),
  panes: undefined,
  hasNoAlgorithm: true,

  size: (scene) => ({ ...sizeOf(scene.maze), thin: hasThinWalls(scene), isPlain: true }),
  paint: (sheet, layout, { scene }) => paintPlain(sheet, layout, scene.maze),
  legend: () => [],
  mountControls: undefined,

  topics: ({ size }) => ["no-replay", ...(size.thin ? ["thin"] : [])],
  opening: () => ({ key: "narration.checking" }),
  ending: () => [{ key: "narration.checking" }],
  tallies: () => ({ visited: 0, deadEnds: 0 }),
  questions: undefined,
};
