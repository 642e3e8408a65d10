import { sceneFrom, sessionOn } from "./sessions.js";
import { equal, ok } from "./support.js";

const ROOM = sceneFrom("S../..G");

Deno.test("each tab keeps its own scene and step", async () => {
  const { session, settled } = await sessionOn(ROOM, 3);
  session.showTab("queens");
  await settled();
  session.configure({ n: 5 }, 2);
  await settled();
  session.showTab("search");
  await settled();
  equal([session.scene, session.shown.step], [ROOM, 3]);
  session.showTab("queens");
  await settled();
  equal([session.scene.n, session.shown.step, session.isDrawable], [5, 2, false]);
});

Deno.test("an edit rewinds the replay, unless it was at its end", async () => {
  for (const [step, expected] of [[2, 0], [Infinity, 4]]) {
    const { session, settled } = await sessionOn(ROOM, step);
    session.drawing.press("wall", [1, 0]);
    session.drawing.lift();
    await settled();
    equal([session.scene.maze.grid, session.shown.step], [["...", "#.."], expected]);
  }
});

Deno.test("a cancelled stroke leaves the maze, the step and the history as they were", async () => {
  const { session, settled, drawings } = await sessionOn(ROOM, 2);
  session.drawing.press("wall", [1, 0]);
  session.drawing.cancelStroke();
  await settled();
  equal([session.scene.maze, session.shown.step, drawings.list()], [ROOM.maze, 2, []]);
});

Deno.test("words and the chosen pane are saved, and need no new search", async () => {
  const compare = [{ algorithm: "backtrack" }, { algorithm: "backtrack" }];
  const { session, asked, drawings } = await sessionOn({ ...ROOM, compare }, 2);
  session.revise({ ...session.scene, title: "Mine" });
  session.choose(1);
  equal([asked.length, session.shown.step, session.shown.chosen], [1, 2, 1]);
  equal(drawings.list().map(({ scene }) => [scene.title, scene.pane]), [["Mine", 1]]);
});

Deno.test("an option changes only the chosen pane", async () => {
  const compare = [{ algorithm: "backtrack" }, { algorithm: "backtrack" }];
  const { session, settled } = await sessionOn({ ...ROOM, compare, pane: 1 });
  session.configure({ order: "RDLU" }, 2);
  await settled();
  equal(session.shown.panes.map(({ replay }) => replay.position(1)), [[1, 0], [0, 1]]);
});

Deno.test("Play stops at the last step, and begins again from the first", async () => {
  const { session } = await sessionOn(ROOM);
  session.setPlaying(true);
  session.advance(60);
  ok(session.playback.atEnd && !session.playback.playing);
  session.setPlaying(true);
  equal([session.playback.step, session.playback.playing], [0, true]);
});
