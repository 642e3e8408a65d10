import { sceneFrom, sessionOn } from "./sessions.js";
import { equal, ok } from "./support.js";

// It asks for (1, 0) at step 1, and then at step 3 which call resumes: (1, 0) again.
const FORKS = sceneFrom("S../.#./.#G", { predict: true });

Deno.test("the replay begins at the first question and cannot pass it", async () => {
  const { session } = await sessionOn(FORKS, Infinity);
  session.seek(Infinity);
  equal([session.shown.step, session.shown.hidden], [1, ["result"]]);
});

Deno.test("a wrong answer counts once and waits; a right one plays on to the next", async () => {
  const { session, session: { activity: quiz } } = await sessionOn(FORKS);
  quiz.press([0, 1]);
  quiz.press([2, 2]);
  equal([quiz.score, quiz.limit, quiz.verdict.reason.key], [
    { right: 0, asked: 1 },
    1,
    "why.call.later",
  ]);
  quiz.moveOn();
  session.advance(60);
  equal([session.shown.step, session.shown.hidden], [3, ["result", "calls"]]);
  quiz.press([1, 0]);
  equal([quiz.score, quiz.isOver, session.shown.hidden], [{ right: 1, asked: 2 }, true, []]);
});

Deno.test("a clicker reveals and continues, and that is not scored", async () => {
  const { session: { activity: quiz } } = await sessionOn(FORKS);
  let presses = 0;
  while (quiz.forward()) presses++;
  equal([presses, quiz.score.asked], [5, 0]);
});

Deno.test("a run outlasts another tab and a new title, but not a new search", async () => {
  const { session, settled } = await sessionOn(FORKS);
  session.activity.press([1, 0]);
  session.revise({ ...session.scene, title: "Mine" });
  session.showTab("queens");
  await settled();
  ok(!("score" in session.activity));
  session.showTab("search");
  await settled();
  equal([session.activity.score.right, session.shown.step], [1, 3]);
  session.configure({ order: "RDLU" });
  await settled();
  equal([session.activity.score.asked, session.shown.step], [0, 1]);
});
