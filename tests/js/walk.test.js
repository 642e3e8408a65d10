import { Game } from "../../static/js/activities/walk/game.js";
import { WALK } from "../../static/js/activities/walk/kind.js";
import { follow, remoteControl, runToward } from "../../static/js/activities/walk/steering.js";
import { DEAD_END, Walker } from "../../static/js/activities/walk/walker.js";
import { equal, ok, RUNS, seeded } from "./support.js";

const FORK = {
  grid: ["#########", "#.....#.#", "#####.#.#", "#.......#", "#########"],
  start: [1, 1],
  goals: [[1, 7]],
};

Deno.test("a move is one cell or one room, and a wall stops it", () => {
  for (const [isThin, at] of [[false, [1, 2]], [true, [1, 3]]]) {
    const walker = new Walker(FORK, isThin);
    equal([..."UDR"].map((way) => walker.step(way)), [false, false, true]);
    equal([walker.at, walker.moves], [at, 1]);
  }
});

Deno.test("a run turns corners, and ends at a junction, a dead end or the goal", () => {
  const walker = new Walker(FORK, true);
  const ends = [..."RLRR"].map((way) => walker.run(way) && walker.at);
  equal(ends, [[3, 5], [3, 1], [3, 5], [1, 7]]);
  equal([walker.moves, walker.trail.length, walker.knows(3, 1)], [9, 11, DEAD_END]);
  ok(walker.hasArrived && !walker.step("D"));
  const ring = { grid: ["...#.", ".#.#.", "...#."], start: [0, 0], goals: [[0, 4]] };
  const round = new Walker(ring, false);
  ok(round.run("R"));
  equal([round.trail, round.moves], [[[0, 0]], 8]);
});

Deno.test("a goal in a gap of the border can be entered, and another gap is no junction", () => {
  const maze = { grid: ["#.###", "#...#", "###.#"], start: [1, 1], goals: [[2, 3]] };
  const walker = new Walker(maze, true);
  equal(walker.openWays, ["R"]);
  ok(walker.run("R") && walker.hasArrived);
  equal(walker.moves, 2);
});

Deno.test("no key, tap or drag passes a wall, and a walk goes on from its letters", () => {
  const random = seeded(4);
  for (const [maze, isThin] of [[FORK, true], ...RUNS.map(({ maze }) => [maze, false])]) {
    const walker = new Walker(maze, isThin);
    const point = () => [random(120) / 10 - 1, random(120) / 10 - 1];
    const pull = remoteControl(walker);
    for (let round = 0; round < 15; round++) {
      walker.step("DRLU"[random(4)]);
      runToward(walker, point());
      follow(walker, point(), point());
      pull(random(7) - 3, random(7) - 3);
    }
    let trail = [String(maze.start)];
    let [row, col] = maze.start;
    for (const way of walker.walked) {
      [row, col] = [row + (way === "D") - (way === "U"), col + (way === "R") - (way === "L")];
      equal(maze.grid[row][col], ".");
      trail = [...trail, `${row},${col}`];
      trail.length = trail.indexOf(`${row},${col}`) + 1;
    }
    equal(walker.trail.map(String), trail);
    const again = new Walker(maze, isThin, walker.walked);
    equal([again.trail, again.moves], [walker.trail, walker.moves]);
  }
});

Deno.test("a finger that leaves the walker behind a wall does not lead it on", () => {
  const walker = new Walker(FORK, true);
  follow(walker, [0.5, 0.5], [0.5, 3.5]);
  equal(walker.at, [1, 5]);
  follow(walker, [9, 2.5], [10, 2.5]);
  equal(walker.at, [1, 5]);
});

Deno.test("the clock runs from the first move to the end, and damaged progress is dropped", () => {
  const saved = { walked: "UU?", seconds: "x" };
  const game = new Game({ maze: FORK, look: "thin" }, saved);
  game.pass(5);
  game.play((walker) => walker.run("R"));
  game.pass(2.5);
  game.giveUp();
  game.pass(5);
  ok(!game.play((walker) => walker.step("R")));
  equal(game.attempt, { algorithm: "attempt", walked: "RRRRDD", walk_seconds: 2 });
  equal(new Game({ maze: FORK, look: "thin" }, saved).attempt, game.attempt);
});

Deno.test("a challenge keeps the shape, but not what was carved or how it was searched", () => {
  const maze = { grid: ["#..", "#.#"], start: [0, 1], goals: [[1, 1]], plan: ["_!?", "=!!"] };
  const { scene } = WALK.offer({ maze, algorithm: "attempt", walked: "D", title: "T", draw: true });
  equal(JSON.parse(JSON.stringify(scene)), {
    maze: { ...maze, plan: ["_??", "=??"] },
    algorithm: "backtrack",
    title: "T",
    walk: true,
  });
});
