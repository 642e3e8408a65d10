// File › Generated maze.

/** @import { Session } from "../../app/session.js" */
/** @import { AskSize } from "../../editor/size-dialog.js" */
import { FREE } from "../../core/maze.js";
import { Problem } from "../../core/problem.js";
import { sendForJson } from "../../server/requests.js";
import { byId, onClick, optionFor } from "../../ui/dom.js";

const SHARES_OF_LOOPS = [0, 0.05, 0.1, 0.25, 0.5];

/** @param {Session} session @param {string[]} generators @param {AskSize} askSize */
export function mountGenerate(session, generators, askSize) {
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
      const watches = byId("generate-watch", HTMLInputElement).checked;
      // Nothing in it is drawn, so where a generator can fill in the rest, it may change any wall.
      const plan = session.shown.puzzle.editing?.face && !watches &&
        { plan: Array(size.rows).fill(FREE.repeat(size.cols)) };
      session.drawing.openMaze({ ...maze, ...plan }, watches ? { building: recipe } : {});
      if (watches) session.setPlaying(true);
    });
  });
}
