// A maze while a generator builds it.

/** @import { Puzzle } from "../puzzle.js" */
import { sizeOf } from "../../core/maze.js";
import { MAZE } from "../maze/index.js";
import { LEGEND } from "../maze/legend.js";
import { paintGrid, paintMaze } from "../maze/paint.js";
import { mountControls } from "./controls.js";

/** @type {Puzzle} */
export const BUILDING = {
  ...MAZE,
  id: "building",
  claims: ({ building }) => Boolean(building),
  editedAway: "building",

  route: "api/generate",
  request: ({ maze, building }) => ({ ...building, ...sizeOf(maze) }),
  panes: undefined,
  hasNoAlgorithm: true,
  playSeconds: 15,

  paint(sheet, layout, pane, glide) {
    const { scene, replay } = pane;
    if (!replay || replay.step === replay.length) {
      return paintMaze(sheet, layout, { ...pane, replay: null }, null);
    }
    const grid = Array(layout.size.rows).fill(replay.result.ground?.repeat(layout.size.cols));
    paintGrid(
      sheet,
      layout,
      { ...pane, scene: { ...scene, maze: { ...scene.maze, grid, plan: undefined } } },
      glide,
    );
  },
  legend: ({ scene }) => [
    LEGEND.open,
    LEGEND.wall,
    ...(scene.building.generator === "wilson" ? [{ name: "wandered", fill: "path" }] : []),
  ],
  mountControls,

  topics: ({ scene }) => [String(scene.building.generator)],
  tallies: (replay) => ({ changed: replay.count("buildWall", "carve") }),
  questions: undefined,
};
