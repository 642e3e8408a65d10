// The user's maze as a plain puzzle, to draw on. This is the little that is needed before the rest
// loads. In place of a search, the server is asked whether it is a good maze.

/** @import { PaintCells } from "../../grid/stage.js" */
/** @import { Puzzle } from "../../scenes/puzzle.js" */
import { sizeOf } from "../../core/maze.js";
import { checkedMazeScene, sceneOf } from "../../core/scene.js";
import { hasThinWalls } from "../../core/thin-walls.js";
import { paintPlain } from "../../grid/plain.js";
import { gridStage } from "../../grid/stage.js";
import { analysisRequest } from "../../server/mazes.js";
import { describeCell } from "../maze/cell-words.js";
import { plainSearchOf } from "../maze/parts.js";

/** @param {PaintCells} paint */
export const plainStage = (paint) => gridStage({ paint, describe: describeCell, isPlain: true });

/** @type {Puzzle} */
export const DRAW = {
  id: "draw",
  tab: "draw",
  scenes: {
    claims: ({ draw }) => draw === true,
    checked: checkedMazeScene,
    withDefaults: plainSearchOf,
    displayFields: ["shape", "shape_words"],
  },
  source: {
    route: "api/analyse",
    request: ({ maze }) => analysisRequest(maze),
    resultOf: (analysis) =>
      analysis.map && { truncated: false, trace: { ops: "", cells: [] }, analysis },
    size: (scene) => ({ ...sizeOf(scene.maze), thin: hasThinWalls(scene) }),
    playSeconds: 120,
    searched: ({ maze }) => ({ ...sceneOf(maze), draw: true }),
    hasNoAlgorithm: true,
  },
  stageOf: plainStage((sheet, layout, { scene }) => paintPlain(sheet, layout, scene.maze)),
  words: {
    topics: ({ size }) => ["no-replay", ...(size.thin ? ["thin"] : [])],
    opening: () => ({ key: "narration.checking" }),
    ending: () => [{ key: "narration.checking" }],
  },
  editing: { face: "draw" },
};
