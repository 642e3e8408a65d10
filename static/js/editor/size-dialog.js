// One dialog asks for rows and columns: to resize the maze, to begin a blank one, or to generate.

/** @import { Size } from "../core/maze.js" */
/** @import { Limits } from "../core/scene.js" */
/** @import { Session } from "../app/session.js" */
import { blankMaze, resized, sizeOf } from "../core/maze.js";
import { asProblem, Problem } from "../core/problem.js";
import { sendForJson } from "../server/requests.js";
import { checkSize } from "../core/scene.js";
import { byId, onClick, optionFor, say } from "../ui/dom.js";

/**
 * @typedef {(size: Size, signal: AbortSignal) => void | Promise<void>} Apply May throw a `Problem`.
 */

const SHARES_OF_LOOPS = [0, 0.05, 0.1, 0.25, 0.5];

/** @param {Session} session @param {Limits} limits @param {string[]} generators */
export function mountNewMazes(session, limits, generators) {
  const { editor } = session;
  onClick(
    "resize",
    () =>
      askSize(
        "resize",
        sizeOf(editor.scene.maze),
        (size) => session.edit(resized(editor.scene.maze, size)),
      ),
  );
  onClick(
    "new-blank",
    () => askSize("blank", sizeOf(editor.scene.maze), (size) => session.openMaze(blankMaze(size))),
  );

  const generator = byId("generator", HTMLSelectElement);
  const loops = byId("loops", HTMLSelectElement);
  const seed = byId("seed", HTMLInputElement);
  for (const id of generators) generator.add(optionFor({ key: `generator.${id}` }, id));
  for (const share of SHARES_OF_LOOPS) {
    const key = share ? "loops.share" : "loops.none";
    loops.add(optionFor({ key, values: { percent: 100 * share } }, share));
  }
  let generatedSize = { rows: 21, cols: 21 };
  onClick("new-generated", () => {
    seed.valueAsNumber = Math.floor(Math.random() * 10_000);
    askSize("generate", generatedSize, async (size, signal) => {
      const recipe = {
        generator: generator.value,
        seed: seed.valueAsNumber,
        loops: Number(loops.value),
      };
      if (!Number.isSafeInteger(recipe.seed) || recipe.seed < 0) throw new Problem("problem.seed");
      const { maze } = await sendForJson(
        "api/generate",
        { ...recipe, ...size, trace: false },
        signal,
      );
      if (signal.aborted) return;
      if (!maze) throw new Problem("notice.noServer");
      generatedSize = size;
      const watches = byId("watch-building", HTMLInputElement).checked;
      session.openMaze(maze, watches ? recipe : undefined);
      if (watches) session.player.toggle();
    });
  });

  onClick("skip-building", () => session.revise({ ...editor.scene, building: undefined }, 0));

  /** @param {string} purpose A group of catalogue keys. @param {Size} first @param {Apply} apply */
  function askSize(purpose, first, apply) {
    const dialog = byId("size-dialog", HTMLDialogElement);
    const [rows, cols] = ["size-rows", "size-cols"].map((id) => byId(id, HTMLInputElement));
    const confirm = byId("size-confirm", HTMLButtonElement);
    for (const part of ["title", "help", "confirm"]) {
      say(byId(`size-${part}`), { key: `${purpose}.${part}` });
    }
    if (editor.unsaved) say(byId("size-help"), { key: "size.unsaved" });
    say(byId("size-problem"));
    byId("generator-fields").hidden = purpose !== "generate";
    [rows.valueAsNumber, cols.valueAsNumber, confirm.disabled] = [first.rows, first.cols, false];

    const closed = new AbortController();
    dialog.onclose = () => dialog.open || closed.abort();
    byId("size-form").onsubmit = async (event) => {
      event.preventDefault();
      const size = { rows: rows.valueAsNumber, cols: cols.valueAsNumber };
      try {
        checkSize(size, limits);
        confirm.disabled = true;
        say(confirm, { key: "size.working" });
        await apply(size, closed.signal);
        if (!closed.signal.aborted) dialog.close();
      } catch (error) {
        if (closed.signal.aborted) return;
        say(byId("size-problem"), asProblem(error));
        say(confirm, { key: `${purpose}.confirm` });
        confirm.disabled = false;
      }
    };
    dialog.showModal();
    rows.select();
  }
}
