import { ballotFor, PLACES, sceneAt } from "../../static/js/activities/lessons/pages.js";
import { sceneFrom, sessionOn } from "./sessions.js";
import { equal } from "./support.js";

const pageNamed = (name) => sceneAt(PLACES.find((place) => place.name === name));

Deno.test("a page opens at its question, whatever step its link has", async () => {
  for (const step of [0, Infinity]) {
    const { session } = await sessionOn(pageNamed("dead-ends/1"), step);
    equal([session.shown.step, session.shown.hidden], [5, ["result", "calls"]]);
  }
});

Deno.test("a press on a cell answers, once, and shows what happens", async () => {
  const { session, session: { activity: progress } } = await sessionOn(pageNamed("dead-ends/1"));
  for (const cell of [[0, 0], [2, 1], [4, 1]]) progress.press(cell);
  equal([progress.chosen, session.shown.step, session.shown.hidden], [1, 6, []]);
});

Deno.test("a changed scene has no question, and going back asks it again", async () => {
  const { session, settled } = await sessionOn(pageNamed("dead-ends/1"));
  session.configure({ order: "RDLU" });
  await settled();
  equal([session.activity.holds, session.activity.limit], [false, Infinity]);
  session.activity.turn(0);
  await settled();
  equal([session.activity.isAsking, session.shown.step], [true, 5]);
});

Deno.test("a clicker shows the answer, ends the replay, turns the page, and turns back", async () => {
  const { session, settled } = await sessionOn(pageNamed("dead-ends/2"));
  session.activity.forward();
  equal(session.playback.playing, true);
  session.activity.forward();
  equal(session.playback.atEnd, true);
  session.activity.forward();
  await settled();
  equal(session.scene.lesson, "dead-ends/3");
  session.activity.backward();
  await settled();
  equal([session.scene.lesson, session.activity.isAsking], ["dead-ends/2", true]);
});

Deno.test("a lesson never enters the user's maze or its history", async () => {
  const { session, settled } = await sessionOn(pageNamed("why-mark/2"));
  equal([session.drawing.scene, session.drawing.canUndo], [sceneFrom("SG"), false]);
  session.drawing.openMaze(sceneFrom("S.G").maze);
  await settled();
  equal([session.tab, session.scene.mistake], ["search", undefined]);
});

Deno.test("a page that this version does not have holds nothing back", async () => {
  const { session } = await sessionOn(sceneFrom("S.G", { lesson: "later/1" }), 2);
  equal([session.shown.step, session.activity.forward()], [2, false]);
});

Deno.test("each wrong choice has its own explanation, in both languages", () => {
  for (const { page, name } of PLACES) {
    const ballot = ballotFor(name);
    const reasons = page.choices.map((_, choice) => ballot.judge(choice).reason.key);
    equal(new Set(reasons.flatMap(({ en, zh }) => [en, zh])).size, 2 * page.choices.length, name);
  }
});
