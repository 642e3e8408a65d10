import { Store } from "../../static/js/core/store.js";
import { checkedScene } from "../../static/js/scenes/puzzles.js";
import { isProgram, javaIn } from "../../static/js/puzzles/program/code-tab/detect.js";
import { SavedPrograms } from "../../static/js/work/programs.js";
import { Work } from "../../static/js/work/store.js";
import { Run, RunRecord } from "../../static/js/puzzles/program/record.js";
import { StackOfLayers } from "../../static/js/puzzles/program/stack-of-layers.js";
import { readLink, writeLink } from "../../static/js/scenes/link.js";
import { equal, fakeStorage, LIMITS, ok, seeded, throws } from "./support.js";

const limits = { ...LIMITS, program_characters: 20 };

/** A record with one write at each step. Each row is a grid, a row, a column and a number. */
function recordOf(writes, variables = []) {
  const column = (rows, index) => Int32Array.from(rows, (row) => row[index]).buffer;
  const touches = writes.map(([grid, row, col, n], at) => [at + 1, grid, row, col, 2 * n + 1]);
  const named = (prefix, names, rows) =>
    names.map((name, index) => [prefix + name, column(rows, index)]);
  return new RunRecord({ texts: ["", "x", "y"] }, {
    ops: new TextEncoder().encode("=".repeat(writes.length)).buffer,
    ...Object.fromEntries(named("touch_", ["steps", "grids", "rows", "cols", "values"], touches)),
    ...Object.fromEntries(named("variable_", ["steps", "calls", "names", "values"], variables)),
  });
}

Deno.test("at any step, in any order, the layers hold what a plain replay of the writes gives", () => {
  const random = seeded(5);
  const writes = Array.from({ length: 300 }, () => [random(2), random(2), random(3), random(3)]);
  const meanings = { 1: "open", 3: "wall", 5: "path" };
  const layers = [0, 1].map((number) => (
    { number, rows: 2, cols: 3, first: [[1, 1, 1], [1, 1, 1]], meanings }
  ));
  const stack = new StackOfLayers(recordOf(writes), layers, {});
  for (let round = 0; round < 200; round++) {
    const [step, plain] = [random(301), [Array(6).fill(0), Array(6).fill(0)]];
    for (const [grid, row, col, n] of writes.slice(0, step)) plain[grid][row * 3 + col] = n;
    stack.seek(step);
    equal(
      plain.map((cells, index) => cells.map((_, cell) => stack.codeAt(index, cell) >> 1)),
      plain,
    );
    equal([...stack.marks], plain[0].map((n, cell) => [0, 7, 1][Math.max(n, plain[1][cell])]));
  }
});

Deno.test("a call's variables are its own, as they were at a step", () => {
  const record = recordOf(Array(9).fill([0, 0, 0, 0]), [
    [1, 1, 2, 3],
    [2, 2, 2, 5],
    [4, 1, 4, 7],
    [6, 1, 2, 9],
    [8, 1, 4, 0],
  ]);
  const at = (call, step) => Object.fromEntries(record.variablesOf(call, step));
  equal([at(1, 3), at(1, 6), at(1, 9), at(2, 9)], [{ x: "1" }, { x: "4", y: "3" }, { x: "4" }, {
    x: "2",
  }]);
});

Deno.test("no link can say that its program has been run", async () => {
  const scene = { algorithm: "program", source: "x = 1" };
  for (const run of [new Run({}, () => {}), { recordOn: "x" }]) {
    equal((await readLink(await writeLink({ ...scene, run }, 0), limits)).scene, scene);
  }
  throws(() => checkedScene({ ...scene, source: 5 }, limits));
  throws(() => checkedScene({ ...scene, input: "x".repeat(21) }, limits));
});

Deno.test("an edit replaces its own program, and never another window's or with nothing", () => {
  const storage = fakeStorage();
  const [one, two] = [0, 1].map(() => new SavedPrograms(new Work(new Store(() => storage))));
  one.save({ source: "example" }, { source: "a" });
  one.save({ source: "a" }, { source: "ab" });
  two.save({ source: "a" }, { source: "ac" });
  one.save({ source: "ab" }, { source: " " });
  one.save({ source: " " }, { source: "new" });
  equal(one.list().map(({ source }) => source).sort(), ["ab", "ac", "new"]);
});

Deno.test("a program is told from a maze, and from Java", () => {
  for (const text of ["def f(n):\n  pass", "print(1)", "x = 1\r\nwhile x:\r\n  x -= 1"]) {
    ok(isProgram(text, ""));
  }
  for (
    const text of ["#S.#\n#.G#", "maze = [[0, 1],\n [0, 0]]", "int[][] maze = {\n{0, 1},\n{0, 0}};"]
  ) {
    ok(!isProgram(text, ""));
  }
  ok(!isProgram("print(1)", "replay.html"));
  const pasted = "class A {}\npublic class B\n{\n  public static void main(String[] a) {}\n}";
  ok(isProgram(pasted, "B.java"));
  equal(javaIn(pasted)?.command, "mazetrace show B.java");
  equal(
    javaIn("class S {\n static boolean solve(int[][] g) { return true; }\n}")?.command,
    "mazetrace show S.java",
  );
  equal(javaIn("class A:\n    cells = {}\n"), null);
});
