// The keyboard on the main canvas: a cursor that draws, answers, and says what it is on.

/** @import { Position } from "../core/maze.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Tools } from "../editor/toolbar.js" */
import { WAY_OF_KEY, WAYS } from "../core/ways.js";
import { middleOf, nearestInside } from "../core/maze.js";
import { DOUBLE_CLICK_MS } from "../ui/double-click.js";
import { all, byId, focusMainButton, say } from "../ui/dom.js";

const LONG_MOVE = 10;

/**
 * @param {Stage} stage @param {Session} session @param {Tools} toolFor
 * @param {(position: Position) => boolean} pick Gets the first offer of a pressed cell.
 */
export function mountCursor(stage, session, toolFor, pick) {
  const { canvas } = stage;
  const words = byId("cursor-words");
  /** @type {Position | null} */
  let cell = null;
  let drawing = false;
  let pickedAt = -Infinity;

  /** Dark and light by turns, so that it shows on any cell. @param {Position | null} at */
  function show(at) {
    stage.ring("cursor", at, "ink");
    stage.ring("cursor's dashes", at, "open", true);
  }

  /** @param {Position} to */
  function place(to) {
    const here = cell = nearestInside(session.shown.size, to);
    if (document.activeElement !== canvas) return;
    show(here);
    if (!session.playback.playing) {
      say(words, ...session.shown.puzzle.describeCell(session.shown, here));
    }
  }

  /** @param {Position} to */
  function move(to) {
    place(to);
    const here = cell ?? to;
    if (drawing) session.drawing.drag(middleOf(here), false);
    stage.look((camera) => camera.reveal(here));
  }

  /** @param {Position} here */
  function beginStroke(here) {
    const tool = toolFor("keyboard");
    if (tool === "move") return;
    session.drawing.press(tool, middleOf(here));
    drawing = true;
  }

  function endStroke() {
    if (!drawing) return;
    drawing = false;
    session.drawing.lift();
  }

  /** @param {KeyboardEvent} event @param {Position} here @returns {boolean} If it was meant. */
  function obey({ key, shiftKey, ctrlKey, metaKey, altKey, repeat, timeStamp }, here) {
    const way = WAYS[WAY_OF_KEY[key]];
    const tool = all("[data-tool]:not([hidden])").find(({ dataset }) =>
      dataset.key === key.toLowerCase()
    );
    const modified = ctrlKey || metaKey || altKey;
    if (way) {
      pickedAt = -Infinity;
      const reach = modified ? LONG_MOVE : 1;
      if (shiftKey && !drawing) beginStroke(here);
      move([here[0] + way.down * reach, here[1] + way.right * reach]);
    } else if (key === " " || key === "Enter") {
      // A second press straight away would answer the next question.
      if (repeat || timeStamp - pickedAt < DOUBLE_CLICK_MS) return true;
      if (pick(here)) pickedAt = timeStamp;
      else beginStroke(here);
      endStroke();
    } else if (key === "Escape") focusMainButton();
    else if (tool && !modified && session.isDrawable) {
      tool.click();
      say(words, { key: `tool.${tool.dataset.tool}` });
    } else return false;
    return true;
  }

  canvas.addEventListener("keydown", (event) => {
    if (!event.shiftKey) endStroke();
    if (cell && obey(event, cell)) event.preventDefault();
  });
  canvas.addEventListener("keyup", ({ key }) => key === "Shift" && endStroke());
  canvas.addEventListener("focus", () => move(cell ?? session.scene.maze?.start ?? [0, 0]));
  canvas.addEventListener("blur", () => {
    endStroke();
    show(null);
    say(words);
  });
  // After a click the arrow keys should still step, so a pointer never brings the cursor.
  canvas.addEventListener("mousedown", (event) => {
    event.preventDefault();
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });

  /** @type {unknown} */
  let suggested = null;
  session.watch(() => {
    const { cursor } = session.activity;
    if (cursor && cursor !== suggested) place(suggested = cursor);
    else if (cell) place(cell);
  });
}
