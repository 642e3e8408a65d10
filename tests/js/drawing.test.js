import { Drawings } from "../../static/js/work/drawings.js";
import { Work } from "../../static/js/work/store.js";
import { Editor } from "../../static/js/editor/editor.js";
import { blankMaze, painted } from "../../static/js/core/maze.js";
import { sceneOf } from "../../static/js/core/scene.js";
import { Store } from "../../static/js/core/store.js";
import { beginStroke, line } from "../../static/js/editor/stroke.js";
import { loadTab, saveTab } from "../../static/js/app/tab-format.js";
import { equal, fakeStorage, LIMITS, ok, seeded } from "./support.js";

const blank = (cols) => sceneOf(blankMaze({ rows: 1, cols }));

function setUp() {
  const storage = fakeStorage();
  const store = new Store(() => storage);
  const drawings = new Drawings(new Work(store), LIMITS);
  const saved = () => drawings.list().map(({ scene }) => scene.maze.grid[0]).sort();
  return { storage, store, drawings, saved };
}

function wall(editor, col) {
  editor.preview(painted(editor.scene.maze, [[0, col]], "#"));
  editor.commit();
}

Deno.test("a line joins its ends by the fewest cells that share sides", () => {
  const random = seeded(2);
  const distance = (a, b) => Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
  for (let lines = 0; lines < 300; lines++) {
    const [from, to] = [[random(9), random(9)], [random(9), random(9)]];
    const cells = line(from, to);
    equal([cells[0], cells.at(-1), cells.length], [from, to, distance(from, to) + 1]);
    ok(cells.slice(1).every((cell, index) => distance(cell, cells[index]) === 1));
  }
});

Deno.test("letting go of Shift keeps the straight part and carries on from its end", () => {
  const draw = beginStroke(blankMaze({ rows: 3, cols: 5 }), "wall", [0, 1]);
  draw([1, 3], true);
  equal(draw([2, 3], false).grid, [".###.", "...#.", "...#."]);
});

Deno.test("a goal under the start can be pulled out with the Goal brush", () => {
  const maze = { grid: [".."], start: [0, 0], goals: [[0, 0]] };
  equal(beginStroke(maze, "goal", [0, 0])([0, 1]), { ...maze, goals: [[0, 1]] });
  equal(beginStroke(maze, "wall", [0, 0])([0, 1]), { ...maze, start: [0, 1] });
});

Deno.test("the cost brush passes over walls", () => {
  const maze = { grid: ["..#.."], start: [0, 0], goals: [[0, 4]] };
  equal(beginStroke(maze, "7", [0, 1])([0, 3], false).grid, [".7#7."]);
});

Deno.test("a stroke that changes nothing is not an undo step", () => {
  const editor = new Editor(setUp().drawings, { scene: blank(3), drawing: null });
  wall(editor, 0);
  equal(editor.history.undo, []);
});

Deno.test("edits update one saved drawing, and opening another scene keeps it", () => {
  const { drawings, saved } = setUp();
  const editor = new Editor(drawings, { scene: blank(4), drawing: null });
  wall(editor, 1);
  wall(editor, 2);
  editor.open(blank(3));
  wall(editor, 1);
  equal(saved(), [".##.", ".#."]);
  editor.undo();
  editor.undo();
  editor.undo();
  equal(saved(), [".#..", "..."]);
});

Deno.test("two tabs that edit one drawing each keep their own", () => {
  const { drawings, saved } = setUp();
  const first = new Editor(drawings, { scene: blank(5), drawing: null });
  wall(first, 1);
  const second = new Editor(drawings, first.work);
  wall(first, 2);
  wall(second, 3);
  equal(saved(), [".##..", ".#.#."]);
});

Deno.test("a tab that leaves a drawing keeps it, though another tab drew over it", () => {
  const { drawings, saved } = setUp();
  const first = new Editor(drawings, { scene: blank(5), drawing: null });
  wall(first, 1);
  wall(new Editor(drawings, first.work), 3);
  first.open(blank(3));
  equal(saved(), [".#.#.", ".#..."]);
});

Deno.test("a new drawing that begins like an old one leaves the old one", () => {
  const { drawings, saved } = setUp();
  const editor = new Editor(drawings, { scene: blank(4), drawing: null });
  wall(editor, 1);
  editor.open(blank(4));
  wall(editor, 1);
  wall(editor, 2);
  equal(saved(), [".##.", ".#.."]);
});

Deno.test("a full or damaged storage costs no saved drawing", () => {
  const { storage, drawings, saved } = setUp();
  const editor = new Editor(drawings, { scene: blank(4), drawing: null });
  wall(editor, 1);
  storage.setItem("mazetrace.drawing.v1.broken", "{");
  storage.setItem = () => {
    throw new Error("full");
  };
  wall(editor, 2);
  equal([saved(), editor.unsaved], [[".#.."], true]);
});

Deno.test("a tab is restored only at its own address, with as much history as fits", () => {
  const { store } = setUp();
  const scene = sceneOf(blankMaze({ rows: 700, cols: 700 }));
  const undo = [false, false, true].map((whole) => ({ scene, whole }));
  const tabs = {
    search: { step: Infinity, progress: { predict: { marks: [true, null] } } },
    queens: { scene: { algorithm: "queens", n: 5 }, step: 3, progress: {} },
  };
  const state = { scene, drawing: "id", unsaved: false, current: "search", tabs };
  saveTab(store, "#here", { ...state, history: { undo, redo: [] } });
  equal(loadTab(store, "#there", LIMITS), null);
  equal(loadTab(store, "#here", LIMITS), { ...state, history: { undo: undo.slice(1), redo: [] } });

  // The first release wrote the same state in other fields.
  const { tabs: _, current: __, ...common } = store.read("mazetrace.tab.v1");
  const first = { queens: tabs.queens.scene, onQueens: false, step: "end", parkedStep: 3 };
  store.write("mazetrace.tab.v1", { ...common, ...first, marks: [true, false] });
  const { search, queens } = loadTab(store, "#here", LIMITS).tabs;
  equal([search.step, search.progress.predict.marks, queens], [
    Infinity,
    [true, false],
    tabs.queens,
  ]);
});
