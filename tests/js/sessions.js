// A real session, with a stand-in for the server that runs the textbook search.

import { Session } from "../../static/js/app/session.js";
import { sceneOf } from "../../static/js/core/scene.js";
import { Store } from "../../static/js/core/store.js";
import { Drawings } from "../../static/js/work/drawings.js";
import { Work } from "../../static/js/work/store.js";
import { Editor } from "../../static/js/editor/editor.js";
import { fakeStorage, LIMITS } from "./support.js";

const WAYS = { D: [1, 0], R: [0, 1], L: [0, -1], U: [-1, 0] };
const option = (value, choices = []) => ({ default: value, choices });
const ALGORITHMS = [
  {
    id: "backtrack",
    structure: "stack",
    options: { order: option("DRLU"), mistake: option("none") },
  },
  { id: "queens", structure: "stack", options: { n: option(8) } },
];

/** Rows are split by `/`, with S at the start and G at the goal. */
export function sceneFrom(picture, fields) {
  const rows = picture.split("/");
  const at = (mark) => rows.flatMap((row, r) => row.includes(mark) ? [r, row.indexOf(mark)] : []);
  const grid = rows.map((row) => row.replace(/[SG]/g, "."));
  return { ...sceneOf({ grid, start: at("S"), goals: [at("G")] }), ...fields };
}

function searched({ maze, order = "DRLU" }) {
  if (!maze) return { trace: { ops: "bqg", cells: [-1, 0, -1] } };
  const [trace, seen] = [{ ops: "", cells: [], ways: "" }, new Set()];
  const search = (row, col, way) => {
    const cell = row * maze.grid[0].length + col;
    if (maze.grid[row]?.[col] !== "." || seen.has(cell)) return false;
    const record = (op, by) => [trace.ops += op, trace.ways += by, trace.cells.push(cell)];
    seen.add(cell);
    record("v", way);
    if (String([row, col]) === String(maze.goals[0])) return true;
    if ([...order].some((next) => search(row + WAYS[next][0], col + WAYS[next][1], next))) {
      return true;
    }
    record("d", ".");
    return false;
  };
  search(...maze.start, ".");
  return { trace };
}

/** `settled` waits until the search has come and any activity's code has loaded. */
export async function sessionOn(scene, step = 0) {
  const storage = fakeStorage();
  const drawings = new Drawings(new Work(new Store(() => storage)), LIMITS);
  const editor = new Editor(drawings, { scene: sceneFrom("SG"), drawing: null });
  const asked = [];
  const session = new Session(editor, ALGORITHMS, (scene) => {
    asked.push(scene);
    return Promise.resolve({
      kind: "solved",
      results: (scene.compare ?? [{}]).map((pane) => searched({ ...scene, ...pane })),
    });
  });
  const settled = () =>
    new Promise((resolve) => session.watch(() => session.playback.loaded && resolve()));
  session.open(scene, step);
  await settled();
  return { session, drawings, asked, settled };
}
