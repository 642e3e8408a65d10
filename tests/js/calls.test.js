import { CallStack } from "../../static/js/replay/call-stack.js";
import { CallTree } from "../../static/js/replay/call-tree.js";
import * as jumps from "../../static/js/replay/jumps.js";
import { ORDERS } from "../../static/js/puzzles/maze/orders.js";
import { NONE, Replay } from "../../static/js/replay/replay.js";
import { equal, seeded } from "./support.js";

/** A random recursion, written down both as a trace and as plain nested calls. */
function recursion(random) {
  const [ops, calls] = [[], []];
  let leaves = 0;
  (function call(depth) {
    const node = { event: ops.length, depth, first: leaves };
    calls.push(node);
    const children = depth > 5 ? 0 : random(4);
    const bounces = children === 0 && depth > 1 && random(2);
    if (!bounces) ops.push("v");
    for (let child = 0; child < children; child++) call(depth + 1);
    if (children === 0) leaves++;
    Object.assign(node, { end: ops.length, last: leaves - 1 });
    ops.push(bounces ? "w" : "d");
  })(1);
  return { calls, replay: replayOf(ops.join("")) };
}

function replayOf(ops, cells = Array(ops.length).fill(0)) {
  return new Replay({ trace: { ops, cells } }, { rows: 1, cols: 4 });
}

Deno.test("after any seek, the stack is the calls that have begun and not ended", () => {
  const random = seeded(3);
  for (let trees = 0; trees < 40; trees++) {
    const { calls, replay } = recursion(random);
    const stack = new CallStack(replay);
    for (let seeks = 0; seeks < 30; seeks++) {
      replay.seek(random(replay.length + 1));
      stack.update();
      const open = calls.filter(({ event, end }) => event < replay.step && end >= replay.step - 1);
      equal([...stack.calls.slice(0, stack.depth)], open.map(({ event }) => event));
    }
  }
});

Deno.test("a window on the tree holds the calls so far that reach into it", () => {
  const random = seeded(4);
  for (let trees = 0; trees < 40; trees++) {
    const { calls, replay } = recursion(random);
    const tree = new CallTree(replay);
    for (let windows = 0; windows < 30; windows++) {
      replay.seek(1 + random(replay.length));
      const begun = calls.filter(({ event }) => event < replay.step);
      const width = begun.at(-1).first + 1;
      equal([tree.width, tree.height], [width, Math.max(...begun.map(({ depth }) => depth))]);
      const [depth, from] = [1 + random(tree.height), random(width)];
      const inside = begun.filter((c) =>
        c.depth === depth && c.last >= from && c.first <= from + 2
      );
      equal([...tree.callsAt(depth, from, from + 2)], inside.map(({ event }) => event));
    }
  }
});

Deno.test("a branch has succeeded if it returned true or held a solution", () => {
  const fates = (ops, calls) => {
    const replay = replayOf(ops);
    replay.seek(ops.length);
    return calls.map((call) => new CallTree(replay).fate(call)[0]).join("");
  };
  equal(fates("vvdvtrr", [0, 1, 3, 4]), "rfss");
  equal(fates("vvvsuuvuv", [0, 1, 2, 6, 8]), "wssfr");
  equal(fates("vvtdd", [1, 2]), "fs"); // The caller ignored the answer.
});

Deno.test("each jump, from each step", () => {
  const from = (jump, ops) => {
    const replay = replayOf(ops);
    return Array.from({ length: ops.length + 1 }, (_, step) => (replay.seek(step), jump(replay)));
  };
  equal(from(jumps.stepOver, "vvwdvt"), [6, 4, 3, 4, 6, 6, null]);
  equal(from(jumps.stepOut, "vvwdvt"), [null, 6, 4, 4, 6, 6, null]);
  equal(from(jumps.nextDeadEnd, "vvsuvuu"), [6, 6, 6, 6, 6, 6, null, null]);
  equal(from(jumps.nextSolution, "vsvsu"), [2, 2, 4, 4, null, null]);
  equal(from(jumps.previousSolution, "vsvsu"), [null, null, null, 2, 2, 4]);
  equal(from(jumps.shortestSolution, "vvvsuuvsuvs")[0], 8);
});

Deno.test("running to a cell prefers entering it, and wraps round", () => {
  const replay = replayOf("vwvpe", [1, 0, 2, 1, NONE]);
  replay.seek(2);
  equal([0, 1, 2, 3, -1].map((col) => jumps.runTo(replay, [0, col])), [2, 1, 3, null, null]);
});

Deno.test("a place is the same number of moves at both levels", () => {
  const [moves, calls] = [replayOf("vvdv"), replayOf("vwvwpdvtrr")];
  for (let step = 0; step <= moves.length; step++) {
    calls.seek(calls.stepAfter(step));
    equal(calls.movesSoFar, step);
  }
  equal([0, 1, 2, 3, 4].map((step) => calls.stepAfter(step)), [0, 1, 3, 6, 7]);
});

Deno.test("four directions have 24 different orders", () => {
  equal(new Set(ORDERS.filter((o) => [...o].sort().join("") === "DLRU")).size, 24);
});
