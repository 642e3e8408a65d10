// Looking at someone else's work, or at another view of your own, never changes yours.

import { OwnAnswer } from "../../static/js/activities/exercise/own-work.js";
import { exerciseScene, keyOf, progressOn } from "../../static/js/activities/exercise/scenes.js";
import { withoutActivities } from "../../static/js/scenes/activities.js";
import { Store } from "../../static/js/core/store.js";
import { restoreBackup, writeBackup } from "../../static/js/work/backup.js";
import { Work } from "../../static/js/work/store.js";
import { sceneFrom, sessionOn } from "./sessions.js";
import { equal, fakeStorage, LIMITS, ok, seeded } from "./support.js";

const WALK = { algorithm: "attempt", walked: "R" };

Deno.test("no sequence of looks changes a stored drawing, or puts a walk in the editor", async () => {
  for (let seed = 1; seed <= 30; seed++) {
    const random = seeded(seed);
    const { session, drawings } = await sessionOn(sceneFrom("S../..G", { title: "Mine" }));
    session.drawing.keep();
    const [before] = drawings.list();
    const theirs = () => sceneFrom(["S.G", "S./.G"][random(2)], { note: "From a friend" });
    const looks = [
      () => session.open(theirs()),
      () => session.open({ ...theirs(), ...WALK }),
      () => session.open({ ...before.scene, ...WALK }),
      () => session.open({ ...before.scene, compare: [WALK, { algorithm: "backtrack" }] }),
      () => session.tab === "apart" && session.configure({ algorithm: "backtrack" }),
      () => session.tab === "apart" && session.revise({ ...session.scene, title: "A walk" }),
      () => session.open({ algorithm: "queens" }),
      () => session.drawing.open(before.scene, before.id),
      () => session.showTab(["search", "draw", "queens", "apart"][random(4)]),
      () => session.seek(random(5)),
      () => session.drawing.undo(),
      () => session.drawing.redo(),
      () => session.drawing.leave(),
    ];
    for (let turn = 0; turn < 40; turn++) {
      looks[random(looks.length)]();
      equal(drawings.list(), [before]);
      ok(!JSON.stringify(withoutActivities(session.drawing.scene)).includes('"attempt"'));
    }
    await new Promise((resume) => setTimeout(resume, 0));
    session.refresh();
  }
});

Deno.test("an answer is replaced only by the tab whose code grew from it", () => {
  Object.defineProperty(globalThis, "localStorage", { value: fakeStorage(), configurable: true });
  for (let seed = 1; seed <= 50; seed++) {
    const [random, scene] = [seeded(seed), exerciseScene({ uid: `${seed}`, starter: "" }, {})];
    const tabs = [new OwnAnswer(scene)];
    for (let turn = 0; turn < 30; turn++) {
      const [before, tab] = [progressOn(scene)?.source ?? "", tabs[random(tabs.length)]];
      [
        () => tabs.push(new OwnAnswer(scene)),
        () => tabs.push(new OwnAnswer({ ...scene, source: "A classmate's" })),
        () => tab.note({ source: `${tab.latest.source} ${turn}` }),
        () => tab.note({ source: tab.latest.source, passed: 1, total: 2 }),
      ][random(4)]();
      const now = progressOn(scene)?.source ?? "";
      ok(now.startsWith(before) && !now.includes("classmate"));
    }
    ok(tabs.every((tab) => !tab.isOwn || !tab.latest.source.includes("classmate")));
  }
});

Deno.test("a backup restores every kind of work, and replaces none", async () => {
  const [one, other] = [0, 1].map(() => {
    const storage = fakeStorage();
    return new Work(new Store(() => storage));
  });
  const limits = { ...LIMITS, backup_bytes: 1e6 };
  const frozen = new Blob([Deno.readFileSync("tests/data/work-v1.json")]);
  const counts = (added, present) => ({ added, present, damaged: 0, noRoom: 0 });
  equal(await restoreBackup(frozen, one, limits), counts(3, 0));
  equal(await restoreBackup(frozen, one, limits), counts(0, 3));
  const answerKey = `exercise.v1.${keyOf(one.read(`task.v1.${one.ids("task")}`).scene)}`;
  equal(one.read(answerKey).done, true);
  other.write("program.v1.p", { source: "Another program" });
  other.write(answerKey, { source: "Another answer" });
  equal(await restoreBackup(new Blob([writeBackup(one, [])]), other, limits), counts(3, 0));
  equal(other.read(answerKey).source, "Another answer");
  equal(
    other.ids("program").map((id) => other.read(`program.v1.${id}`).source).sort(),
    ["Another program", "def f(): return 1", "print(1)"],
  );
});
