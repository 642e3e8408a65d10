import { TreeLayout } from "../../static/js/puzzles/program/tree/layout.js";
import { Replay } from "../../static/js/replay/replay.js";
import { equal, seeded } from "./support.js";

/** A random tree, as nested calls and as the trace that makes it. */
function randomRun(random) {
  let ops = "";
  function call(depth) {
    const event = ops.length;
    ops += "(";
    const below = Array.from({ length: depth < 5 ? random(4) : 0 }, () => call(depth + 1));
    ops += "N";
    return { event, depth, below };
  }
  const roots = Array.from({ length: 1 + random(2) }, () => call(0));
  const trace = { ops, cells: Array(ops.length).fill(-1) };
  return { roots, replay: new Replay({ trace }, { rows: 0, cols: 0 }) };
}

Deno.test("each call stands over the middle of its leaves, and a folded one is a leaf", () => {
  const random = seeded(11);
  for (let round = 0; round < 100; round++) {
    const { roots, replay } = randomRun(random);
    const isFolded = (event) => event % 7 === round % 9;
    const layout = new TreeLayout(replay, isFolded);
    const all = (node) => node.below.flatMap((one) => [one, ...all(one)]);
    let leaves = 0;
    const check = (node) => {
      const [first, shown] = [leaves, isFolded(node.event) ? [] : node.below];
      if (shown.length === 0) leaves++;
      shown.forEach(check);
      equal(layout.middleOf(node.event), { x: (first + leaves) / 2, y: node.depth + 0.5 });
      equal([...layout.callsOn(node.depth, first + 0.1, leaves - 0.1, 1)], [node.event]);
      equal(layout.firstBelow(node.event), shown[0]?.event ?? -1);
      if (!isFolded(node.event)) return;
      equal(layout.hidden.get(node.event), all(node).length);
      for (const { event } of all(node)) equal(layout.shownAs(event), node.event);
    };
    roots.forEach(check);
    equal(layout.columns, leaves);
  }
});
