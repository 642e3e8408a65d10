import { questionsIn } from "../../static/js/puzzles/maze/questions.js";
import { Replay } from "../../static/js/replay/replay.js";
import { text } from "../../static/js/core/text.js";
import { equal, ok, RUNS } from "./support.js";

const STEPS = [[1, 0], [0, 1], [0, -1], [-1, 0]];

function questionsOf({ maze, trace }, structure = "stack") {
  const size = { rows: maze.grid.length, cols: maze.grid[0].length };
  const cells = Array.from(
    { length: size.rows * size.cols },
    (_, cell) => [Math.floor(cell / size.cols), cell % size.cols],
  );
  const pane = { scene: { maze }, structure, options: { order: "DRLU" } };
  return { cells, questions: questionsIn(new Replay({ trace }, size), pane) };
}

/** The textbook search, noting its directions and each answer that a student should be asked for. */
function decisionsOf({ grid, start, goals }) {
  const [seen, answers] = [new Set(), []];
  const isOpen = ([row, col]) => (grid[row]?.[col] ?? "#") !== "#" && !seen.has(`${row},${col}`);
  let ways = ".";
  const search = (cell, caller) => {
    seen.add(String(cell));
    if (String(cell) === String(goals[0])) return true;
    const around = STEPS.map(([down, right]) => [cell[0] + down, cell[1] + right]);
    if (caller && !around.some(isOpen)) answers.push(caller);
    for (const [index, near] of around.entries()) {
      if (!isOpen(near)) continue;
      if (around.filter(isOpen).length > 1) answers.push(near);
      ways += "DRLU"[index];
      if (search(near, cell)) return true;
    }
    ways += ".";
    return false;
  };
  search(start);
  return { answers, ways };
}

Deno.test("each real decision of a recorded run is asked, and only its answer is right", () => {
  for (const { maze, ...trace } of RUNS.filter(({ ops }) => ops.length < 300)) {
    const { answers, ways } = decisionsOf(maze);
    const { cells, questions } = questionsOf({ maze, trace: { ...trace, ways } });
    const asked = [];
    for (const { judge, ask, answer } of questions) {
      equal(cells.filter((cell) => judge(cell)?.right), [answer]);
      for (const { key, values } of [ask, ...cells.flatMap((cell) => judge(cell)?.reason ?? [])]) {
        ok(text(key, values));
      }
      asked.push(answer);
    }
    equal(asked, answers);
  }
});

Deno.test("a queue is first in, first out, and a tie in f is not held against anyone", () => {
  const maze = { grid: ["..", ".."], start: [0, 0], goals: [[1, 1]] };
  const trace = { ops: "ivoov", cells: [0, 0, 2, 1, 2], g: [0, 0, 1, 1, 1] };
  const verdicts = (trace) => {
    const { cells, questions } = questionsOf({ maze, trace }, "queue");
    return cells.map(questions.next().value.judge).map(({ right, reason }) => [right, reason.key]);
  };
  equal(verdicts(trace), [
    [false, "why.take.gone"],
    [false, "why.take.later"],
    [true, "why.take"],
    [false, "why.take.absent"],
  ]);
  equal(verdicts({ ...trace, f: [2, 4, 2, 2, 2] })[1], [true, "why.take.tie"]);
  equal(verdicts({ ...trace, f: [2, 2, 2, 4, 2] })[1], [false, "why.take.later"]);
});
