import { Solver } from "../../static/js/scenes/solver.js";
import { sceneFrom } from "./sessions.js";
import { equal } from "./support.js";

const [FIRST, SECOND, THIRD] = ["SG", "S.G", "S..G"].map((picture) => sceneFrom(picture));

/** The test answers each request, and moves the clock, by hand. */
function solverTest(name, body) {
  Deno.test(name, async () => {
    const real = { setTimeout, clearTimeout };
    const [requests, heard] = [[], []];
    let due = null;
    Object.assign(globalThis, {
      setTimeout: (action) => due = action,
      clearTimeout: (action) => due = due === action ? null : due,
    });
    const solver = new Solver(
      (scene, signal, onBusy) =>
        new Promise((answer) => requests.push({ scene, signal, onBusy, answer })),
      ({ kind }) => heard.push(kind),
    );
    try {
      await body({ solver, requests, heard, waitForTimer: () => due() });
    } finally {
      Object.assign(globalThis, real);
    }
  });
}

solverTest(
  "of quick changes only the newest is sent, and an older reply is dropped",
  async ({ solver, requests, heard }) => {
    [FIRST, SECOND, THIRD].forEach((scene) => solver.solve(scene));
    await requests[0].answer({ kind: "solved" });
    equal([requests.map(({ scene }) => scene), heard], [[FIRST, THIRD], []]);
    await requests[1].answer({ kind: "solved" });
    equal(heard, ["solved"]);
  },
);

solverTest(
  "a server that cannot be reached is asked again",
  async ({ solver, requests, heard, waitForTimer }) => {
    solver.solve(FIRST);
    await requests[0].answer({ kind: "unreachable" });
    waitForTimer();
    await requests[1].answer({ kind: "solved" });
    equal(heard, ["unreachable", "solved"]);
  },
);

solverTest(
  "a busy server is reported, then a silent one, and at last it is given up",
  ({ solver, requests, heard, waitForTimer }) => {
    solver.solve(FIRST);
    requests[0].onBusy();
    waitForTimer();
    equal([heard, requests[0].signal.aborted], [["busy", "slow"], false]);
    waitForTimer();
    equal(requests[0].signal.aborted, true);
  },
);
