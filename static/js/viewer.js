// Starts a page that only replays: an embed, which asks the server, or an exported file, which
// holds its answers. Neither touches the browser's drawings.

/** @import { Maze } from "./core/maze.js" */
/** @import { Algorithm } from "./core/algorithms.js" */
/** @import { Result } from "./replay/replay.js" */
/** @import { Limits } from "./core/scene.js" */
/** @import { Ask, Written } from "./server/solver.js" */
/** @import { Verdict } from "./puzzles/program/verdict.js" */
import { Drawings } from "./editor/drawings.js";
import { Editor } from "./editor/editor.js";
import { readLink, writeLink } from "./share/link.js";
import { puzzleOf } from "./puzzles/index.js";
import { sceneOf } from "./core/scene.js";
import { Session } from "./app/session.js";
import { askForPrograms, askServer } from "./server/solver.js";
import { Store } from "./core/store.js";
import { linkedScene } from "./app/address.js";
import { all, byId } from "./ui/dom.js";
import { mountLanguage } from "./ui/language.js";
import { mountPlayer } from "./app/views.js";
import { mountTheme } from "./ui/theme.js";
import { mountWatch, reloadOnNewRun } from "./puzzles/program/verdict.js";

/**
 * @typedef {{link: string, answers: Record<string, Result[]>, programs: Written,
 *   verdict?: Verdict, stamp?: string}} Recording `answers` is by level of detail.
 */

/** @type {{classicMaze: Maze, algorithms: Algorithm[], limits: Limits, recording?: Recording}} */
const { classicMaze, algorithms, limits, recording } = JSON.parse(
  byId("settings").textContent ?? "",
);
const nowhere = new Store(() => {
  throw new Error("A viewer stores nothing.");
});

// A watch reloads at each save, and should not lose its language each time.
const choices = recording?.stamp ? new Store(() => sessionStorage) : nowhere;

mountTheme(choices);
await mountLanguage(choices);
const editor = new Editor(new Drawings(nowhere, limits), {
  scene: sceneOf(classicMaze),
  drawing: null,
});
const session = new Session(editor, algorithms, recording ? playBack(recording) : askServer);
const linked = await (recording ? readLink(recording.link, limits) : linkedScene(limits));
const scene = linked?.scene ?? editor.scene;
if (recording?.verdict) {
  const [first] = recording.verdict.findings;
  session.open({ ...editor.scene, ...scene, algorithm: algorithms[0].id }, first.step ?? 0);
} else session.open(scene, linked?.step);
const programsOf = recording ? () => Promise.resolve(recording.programs) : askForPrograms;
mountPlayer(session, nowhere, limits, programsOf, () => "move");
if (recording?.verdict) mountWatch(session, recording.verdict);
if (recording?.stamp) reloadOnNewRun(recording.stamp);

for (const control of all("#panel select, #order button, #panel [data-sets]")) {
  control.toggleAttribute("disabled", true);
}
if (recording) {
  byId("detail").classList.toggle("put-away", Object.keys(recording.answers).length < 2);
} else {
  addEventListener("hashchange", () => location.reload());
  session.watch(async () => {
    byId("open-in-full", HTMLAnchorElement).href = `./${await writeLink(
      session.scene,
      session.player.step,
    )}`;
  });
}

/** @param {Recording} recording @returns {Ask} */
function playBack({ answers }) {
  return (scene) => {
    const { detail = "moves" } = /** @type {{detail?: string}} */ (puzzleOf(scene).request(scene));
    return Promise.resolve({
      kind: "solved",
      results: answers[detail] ?? Object.values(answers)[0],
    });
  };
}
