// The choices on the print page. The address keeps them, so a reload prints the same mazes.

/** @import { MazeScene } from "../core/scene.js" */
/** @import { Drawing } from "../work/drawings.js" */
import { DRAWN, sizeOf } from "../core/maze.js";
import { isOnEdge } from "../core/plan.js";
import { hasThinWalls, suitsThinWalls } from "../core/thin-walls.js";
import { byId, make, optionFor, saying, translatePage } from "../ui/dom.js";
import { checkbox, generatorList, labelled, list, lookList, numberField } from "../ui/fields.js";
import { GRIDS } from "./sheets.js";

/**
 * @typedef {object} PrintChoices
 * @property {MazeScene[]} scenes
 * @property {{count: number, seed: number, generator: string, keepsDrawn: boolean} | null} series
 *   New mazes in the shape of the one scene.
 * @property {number} perPage
 * @property {boolean} isThin
 * @property {boolean} hasSolutions
 */

const USUAL_COUNT = 10;

/**
 * @param {MazeScene} scene @param {Drawing[]} drawings @param {string[]} generators
 * @param {() => void} onOtherMazes @param {() => void} onOtherLayout @returns {() => PrintChoices}
 */
export function mountForm(scene, drawings, generators, onOtherMazes, onOtherLayout) {
  const what = list("print.what", ["this", "series", ...(drawings.length > 0 ? ["drawings"] : [])]);
  const [count, seed] = [numberField(USUAL_COUNT, 1), numberField(1, 0)];
  const generator = generatorList(generators);
  const keeps = checkbox("print.keep", false);
  keeps.label.hidden = !hasDrawnCells(scene);
  const perPage = make("select");
  for (const count of Object.keys(GRIDS)) {
    perPage.add(optionFor({ key: "print.perPage", values: { count } }, count));
  }
  const look = Object.assign(lookList(), { value: hasThinWalls(scene) ? "thin" : "blocks" });
  const solutions = checkbox("print.solutions", true);
  const picks = drawings.map(pickFor);

  const series = make(
    "div",
    { className: "group" },
    labelled("print.count", count),
    labelled("generator", generator),
    labelled("seed", seed),
    keeps.label,
  );
  const saved = make(
    "div",
    { className: "group picks", role: "group" },
    ...picks.map((p) => p.label),
  );
  saved.dataset.label = "print.what.drawings";
  const [looks, layout] = [labelled("look", look), labelled("print.layout", perPage)];
  byId("choices").append(
    labelled("print.what", what),
    layout,
    looks,
    solutions.label,
    series,
    saved,
  );
  translatePage();

  const ofMazes = { what, count, seed, generator, keep: keeps.input };
  const fields = Object.entries({ ...ofMazes, page: perPage, look, solutions: solutions.input });
  for (const [name, value] of new URLSearchParams(location.search)) {
    const [, field] = fields.find(([key]) => key === name) ?? [];
    if (field) write(field, value);
  }

  function showParts() {
    [series.hidden, saved.hidden] = [what.value !== "series", what.value !== "drawings"];
    looks.hidden = what.value !== "drawings" && !suitsThinWalls(scene.maze);
  }
  showParts();
  byId("choices").addEventListener("input", ({ target }) => {
    const query = new URLSearchParams(fields.map(([name, field]) => [name, read(field)]));
    history.replaceState(null, "", `?${query}${location.hash}`);
    showParts();
    const isLayout = [perPage, look, solutions.input].some((field) => field === target);
    (isLayout ? onOtherLayout : onOtherMazes)();
  });

  return () => ({
    scenes: saved.hidden ? [scene] : picks.filter(({ input }) => input.checked).map((p) => p.scene),
    series: series.hidden ? null : {
      count: count.valueAsNumber,
      seed: seed.valueAsNumber,
      generator: generator.value,
      keepsDrawn: keeps.input.checked,
    },
    perPage: Number(perPage.value),
    isThin: look.value === "thin",
    hasSolutions: solutions.input.checked,
  });
}

/** @param {Drawing} drawing @param {number} index */
function pickFor({ scene }, index) {
  const input = make("input", { type: "checkbox", checked: index === 0 });
  const title = scene.title ? String(scene.title) : { key: "drawings.untitled" };
  const { rows, cols } = sizeOf(scene.maze);
  const name = saying(make("span"), { key: "print.drawing", values: { title, rows, cols } });
  return { scene, input, label: make("label", { className: "choice" }, input, name) };
}

/** @param {MazeScene} scene */
function hasDrawnCells({ maze }) {
  return (maze.plan ?? []).some((line, row) =>
    [...line].some((kind, col) => kind === DRAWN && !isOnEdge(maze, [row, col]))
  );
}

/** @param {HTMLInputElement | HTMLSelectElement} field */
function read(field) {
  return "checked" in field && field.type === "checkbox" ? String(field.checked) : field.value;
}

/**
 * A value that a list does not offer is ignored.
 * @param {HTMLInputElement | HTMLSelectElement} field @param {string} value
 */
function write(field, value) {
  if (field instanceof HTMLInputElement) {
    Object.assign(field, field.type === "checkbox" ? { checked: value === "true" } : { value });
  } else if ([...field.options].some((option) => option.value === value)) field.value = value;
}
