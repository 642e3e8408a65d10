import { readLink, writeLink } from "../../static/js/scenes/link.js";
import { Problem } from "../../static/js/core/problem.js";
import { sceneOf } from "../../static/js/core/scene.js";
import { equal, LIMITS, ok, rejects, RUNS, seeded } from "./support.js";

const CLASSIC = sceneOf(RUNS[0].maze);

Deno.test("a link gives back its scene and step, unknown fields and all", async () => {
  for (const [index, { maze }] of RUNS.entries()) {
    const scene = { ...sceneOf(maze), title: "迷宫 <&>" };
    const step = index === 1 ? Infinity : index;
    equal(await readLink(await writeLink(scene, step), LIMITS), { scene, step });
  }
});

Deno.test("a link cut anywhere says that it is cut off", async () => {
  const link = await writeLink(CLASSIC, 14);
  for (let length = 1; length < link.length; length++) {
    await rejects(readLink(link.slice(0, length), LIMITS), { key: "problem.cutOff" });
  }
});

Deno.test("a link with one character changed never opens as another scene", async () => {
  const link = await writeLink(CLASSIC, 0);
  for (let at = 1; at < link.length; at++) {
    const altered = link.slice(0, at) + (link[at] === "A" ? "B" : "A") + link.slice(at + 1);
    await readLink(altered, LIMITS).then(
      ({ scene }) => equal(scene, CLASSIC),
      (error) => ok(error instanceof Problem),
    );
  }
});

Deno.test("punctuation after a link does no harm", async () => {
  equal((await readLink(`${await writeLink(CLASSIC, 3)}).`, LIMITS)).step, 3);
});

Deno.test("a scene of the wrong shape is a named problem", async () => {
  const mazes = [
    { grid: [] },
    { grid: [""] },
    { grid: ["..", "."] },
    { grid: ["x"] },
    { start: [1.5, 1] },
    { start: [0, 0] },
    { goals: [] },
    { goals: [null] },
    { goals: [[99, 1]] },
  ].map((change) => ({ ...CLASSIC.maze, ...change }));
  for (const maze of [null, 7, [], ...mazes]) {
    await rejects(readLink(await writeLink({ maze }, 0), LIMITS), Problem);
  }
  const bfs = { algorithm: "bfs" };
  for (
    const compare of [null, [bfs], [bfs, null], [bfs, { algorithm: "queens" }], Array(5).fill(bfs)]
  ) {
    await rejects(readLink(await writeLink({ ...CLASSIC, compare }, 0), LIMITS), Problem);
  }
});

Deno.test("a link with any one character changed opens or is a named problem", async () => {
  const [below, link] = [seeded(3), await writeLink(CLASSIC, 14)];
  let refused = 0;
  for (let trial = 0; trial < 200; trial++) {
    const place = below(link.length);
    const changed = link.slice(0, place) + String.fromCharCode(below(300)) + link.slice(place + 1);
    const outcome = await readLink(changed, LIMITS).catch((error) => error);
    if (outcome instanceof Problem) refused++;
    else equal(outcome.scene, CLASSIC);
  }
  ok(refused > 150);
});

Deno.test("a link nested past the limit is refused by name", async () => {
  const more = JSON.parse("[".repeat(LIMITS.nesting) + "]".repeat(LIMITS.nesting));
  await rejects(readLink(await writeLink({ ...CLASSIC, more }, 0), LIMITS), /problem.nesting/);
});
