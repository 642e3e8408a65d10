// The panel beside the maze in the Draw tab.

/** @import { Session } from "../../app/session.js" */
/** @import { Maze } from "../../core/maze.js" */
/** @import { Limits } from "../../core/scene.js" */
/** @import { Wishes } from "./paint.js" */
import { ACTIVITIES } from "../../scenes/activities.js";
import { sameMaze, sizeOf } from "../../core/maze.js";
import { asProblem } from "../../core/problem.js";
import { hasThinWalls, suitsThinWalls } from "../../core/thin-walls.js";
import { filledIn } from "../../server/mazes.js";
import { byId, make, say, worded } from "../../ui/dom.js";
import { checkbox, generatorList, labelled, lookList } from "../../ui/fields.js";
import { askForShape } from "./shapes/dialog.js";

/** @typedef {(maze: Maze, isThin: boolean, signal?: AbortSignal) => Promise<Maze>} Fill */

/**
 * @param {Session} session @param {string[]} generators @param {Limits} limits
 * @returns {{wishes: () => Wishes, askForBlank: () => void}}
 */
export function mountPanel(session, generators, limits) {
  const { drawing } = session;
  const row = (/** @type {HTMLElement[]} */ ...parts) =>
    make("div", { className: "row" }, ...parts);

  const title = make("input", { maxLength: limits.title_characters, autocomplete: "off" });
  title.oninput = () => drawing.reword({ title: title.value.trim() || undefined });

  const look = lookList();
  look.onchange = () => {
    const isThin = look.value === "thin";
    if (isThin && !suitsThinWalls(drawing.scene.maze)) {
      session.remark({ key: "view.thin.unsuited" });
    } else session.revise({ ...session.scene, look: isThin ? "thin" : undefined });
  };

  const { generator, fill, buttons: fillButtons } = fillControls(session, generators);
  const ask = (/** @type {boolean} */ isNew) => () => askForShape(session, isNew, fill, limits);
  const size = make("span", { className: "help" });
  const blank = worded("button", "draw.new", { onclick: ask(true) });
  const shape = worded("button", "draw.shape", { onclick: ask(false) });

  const [route, everyRoute] = ["draw.route", "draw.everyRoute"].map((key) => checkbox(key));
  route.input.onchange = everyRoute.input.onchange = () => session.refresh();

  const plays = ACTIVITIES.flatMap(({ name, offer }) => {
    if (!offer) return [];
    const onclick = () => session.open(offer(drawing.scene).scene);
    const button = worded("button", name, { className: "primary", onclick });
    button.dataset.mainButton = "";
    return button;
  });
  const print = worded("button", "draw.print", { onclick: () => byId("new-printing").click() });

  const panel = make(
    "section",
    { id: "draw-panel" },
    make("div", { className: "row title" }, labelled("share.name", title), size),
    row(blank, shape, look),
    make("div", { className: "group" }, labelled("draw.generator", generator), row(...fillButtons)),
    row(route.label, everyRoute.label),
    row(...plays, print),
  );
  Object.assign(panel.dataset, { when: "draw", label: "draw.panel" });
  byId("panel").after(panel);

  let { turns } = session;
  session.watch(() => {
    const { scene } = drawing;
    const { rows, cols } = sizeOf(scene.maze);
    if (title.value.trim() !== (scene.title ?? "")) title.value = String(scene.title ?? "");
    look.value = hasThinWalls(scene) ? "thin" : "blocks";
    const isInRooms = rows % 2 === 1 && cols % 2 === 1 && Math.min(rows, cols) > 1;
    say(size, {
      key: isInRooms ? "draw.rooms" : "draw.cells",
      values: isInRooms ? { rows: rows >> 1, cols: cols >> 1 } : { rows, cols },
    });
    // Another maze must not show its solution unasked.
    if (turns !== session.turns) route.input.checked = false;
    turns = session.turns;
    everyRoute.label.hidden = !route.input.checked;
  });
  const wishes = () => ({
    route: route.input.checked,
    everyRoute: route.input.checked && everyRoute.input.checked,
  });
  return { wishes, askForBlank: ask(true) };
}

/** @param {Session} session @param {string[]} generators */
function fillControls(session, generators) {
  const { drawing } = session;
  const generator = generatorList(generators);
  const newSeed = () => Math.floor(Math.random() * 2 ** 31);
  let seed = newSeed();
  let latest = new AbortController();

  /** @type {Fill} */
  const fill = (maze, isThin, signal) =>
    filledIn(maze, { generator: generator.value, seed, isThin }, signal);

  /** @param {boolean} isAnother */
  async function fillRest(isAnother) {
    if (isAnother) seed = newSeed();
    latest.abort();
    const { signal } = latest = new AbortController();
    const { maze } = drawing.scene;
    session.remark({ key: "size.working" });
    try {
      const filled = await fill(maze, hasThinWalls(drawing.scene), signal);
      // A stroke that was made meanwhile must not be lost.
      if (signal.aborted || drawing.scene.maze !== maze || drawing.isMidStroke) return;
      if (!sameMaze({ ...filled, plan: maze.plan }, maze)) return drawing.edit(filled);
      session.remark({ key: isAnother || !maze.plan ? "draw.allDrawn" : "draw.filled" });
    } catch (error) {
      if (!signal.aborted) session.remark(asProblem(error));
    }
  }
  const buttons = [
    worded("button", "draw.fill", { onclick: () => fillRest(false) }),
    worded("button", "draw.another", { onclick: () => fillRest(true) }),
  ];
  return { generator, fill, buttons };
}
