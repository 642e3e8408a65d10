import { sizeOf } from "../../static/js/core/maze.js";
import { Player } from "../../static/js/replay/player.js";
import { NONE, Replay } from "../../static/js/replay/replay.js";
import { equal, RUNS, seeded } from "./support.js";

const replayOf = ({ ops, cells, maze }) => new Replay({ trace: { ops, cells } }, sizeOf(maze));

Deno.test("any order of seeks gives the marks and the stack of a plain run from the start", () => {
  const random = seeded(1);
  for (const run of RUNS) {
    const replay = replayOf(run);
    for (let seeks = 0; seeks < 20; seeks++) {
      const step = 1 + random(replay.length);
      const marks = new Uint8Array(replay.marks.length);
      const stack = [];
      for (let event = 0; event < step; event++) {
        if (run.ops[event - 1] === "d") stack.shift();
        if (run.ops[event] === "v") stack.unshift(run.cells[event]);
        marks[run.cells[event]] = run.ops[event] === "v" ? 1 : 2;
      }
      replay.seek(step);
      const open = [];
      for (let call = replay.calls[step - 1]; call !== NONE; call = replay.callers[call]) {
        open.push(replay.cells[call]);
      }
      equal([replay.marks, open, replay.depths[step - 1]], [marks, stack, stack.length]);
      equal(replay.count("visit") + replay.count("deadEnd"), step);
    }
  }
});

Deno.test("a letter that the page does not know changes nothing", () => {
  const replay = replayOf({ ops: "v@v", cells: [0, 2, 1], maze: { grid: ["..."] } });
  replay.seek(3);
  equal([[...replay.marks], [...replay.depths]], [[1, 1, 0], [1, 1, 2]]);
});

Deno.test("steps asked for before the trace arrives are taken when it does", () => {
  for (const [asked, shown] of [[5, 5], [99, 33], [Infinity, 33], [-1, 0]]) {
    const player = new Player();
    player.seek(asked);
    player.load(replayOf(RUNS[0]));
    equal([player.step, player.replays[0].step], [shown, shown]);
  }
});

Deno.test("Play at the end starts again, and stops at the end", () => {
  const player = new Player();
  player.load(replayOf(RUNS[0]));
  player.seek(Infinity);
  player.toggle();
  player.advance(0);
  equal([player.step, player.playing], [1, true]);
  player.advance(60);
  equal([player.step, player.playing], [33, false]);
});

Deno.test("a long trace shows the same after any jump as a plain count of its events does", () => {
  const below = seeded(7);
  const cells = Array.from({ length: 450_000 }, () => below(50));
  const ops = cells.map(() => "+-~!"[below(4)]).join("");
  const replay = new Replay({ trace: { ops, cells } }, { rows: 5, cols: 10 });
  for (const step of [260_000, 450_000, 0, ...Array.from({ length: 12 }, () => below(450_001))]) {
    replay.seek(step);
    const latest = Array.from(
      { length: 50 },
      (_, cell) => step ? cells.lastIndexOf(cell, step - 1) : -1,
    );
    equal([...replay.markedBy], latest);
    equal([...replay.marks], latest.map((event) => replay.effect(event).mark ?? 0));
    equal(replay.count("buildWall"), ops.slice(0, step).replace(/[^+]/g, "").length);
  }
});

Deno.test("Play hurries through a long replay, until a speed is chosen", () => {
  const player = new Player();
  const speedFor = (steps) => {
    player.load({ length: steps, seek() {} });
    player.fitSpeedTo(120);
    return player.speed;
  };
  equal([0, 480, 481, 120_000, 120_001, 33].map(speedFor), [4, 4, 10, 1000, Infinity, 4]);
  player.chosenSpeed = 2;
  equal(speedFor(1_000_000), 2);
});
