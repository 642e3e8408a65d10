// Mouse, touch and pen on the main canvas. One pointer draws or pans; two pinch.

/** @import { Position } from "../core/maze.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Tools } from "../editor/toolbar.js" */
import { contains, sizeOf } from "../core/maze.js";
import { repeats } from "../ui/double-click.js";

/** @typedef {{x: number, y: number}} Point */

const PEN_ERASER = 5;
const TAP_PIXELS = 8;
/** A second finger later than this is a resting hand or a new wish: the stroke so far is kept. */
const PINCH_WITHIN_MS = 500;

/**
 * @param {Stage} stage @param {Session} session @param {Tools} toolFor
 * @param {(position: Position) => boolean} pick Gets the first offer of a pressed cell.
 */
export function mountPointer(stage, session, toolFor, pick) {
  const { canvas } = stage;
  /** @type {Map<number, Point>} */
  const pressed = new Map();
  /** @type {PointerEvent | null} The press that began the stroke in progress. */
  let drawing = null;
  /** @type {PointerEvent | null} A press that has not moved. */
  let tap = null;
  /** @type {PointerEvent | null} */
  let lastTap = null;
  /** A gesture stays with the pane that it began in. */
  let corner = { x: 0, y: 0 };

  /** @param {MouseEvent} event @returns {Point} */
  function pointOf({ clientX, clientY }) {
    const { left, top } = canvas.getBoundingClientRect();
    const point = { x: clientX - left, y: clientY - top };
    if (pressed.size === 0) corner = stage.cornerAt(point);
    return { x: point.x - corner.x, y: point.y - corner.y };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    if (drawing && drawing.pointerType !== event.pointerType) return; // The hand that holds the pen.
    if (document.querySelector(":popover-open")) return; // This press only closes the menu.
    // Without a brush, this press may be the start of a swipe.
    const isFirst = event.button === 0 && pressed.size === 0;
    tap = isFirst && toolFor(event.pointerType) === "move" ? event : null;
    if (isFirst && !tap && pick(stage.cellAt(pointOf(event)))) return;
    stage.hover(null);
    canvas.setPointerCapture(event.pointerId);
    pressed.set(event.pointerId, pointOf(event));
    if (drawing) {
      if (event.timeStamp - drawing.timeStamp < PINCH_WITHIN_MS) session.drawing.cancelStroke();
      else session.drawing.lift();
      drawing = null;
    }
    const tool = event.button === PEN_ERASER
      ? "erase"
      : event.button === 0
      ? toolFor(event.pointerType)
      : "move";
    const { maze } = session.drawing.scene;
    const cell = stage.markerOrCellAt(pointOf(event), [maze.start, ...maze.goals]);
    const drawable = session.isDrawable && contains(sizeOf(maze), cell);
    if (pressed.size > 1 || tool === "move" || !drawable) return;
    drawing = event;
    session.drawing.press(tool, cell);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pressed.has(event.pointerId)) return stage.hover(pointOf(event));
    // The release happened where the page could not see it.
    if (event.buttons === 0) return release(event);
    if (tap && Math.hypot(event.x - tap.x, event.y - tap.y) < TAP_PIXELS) return;
    tap = null;
    const before = grip([...pressed.values()]);
    pressed.set(event.pointerId, pointOf(event));
    if (drawing) return session.drawing.drag(stage.cellAt(pointOf(event)), event.shiftKey);
    // A brush that is pressed just outside the maze must not move the view.
    if (pressed.size === 1 && event.buttons === 1 && toolFor(event.pointerType) !== "move") return;
    const after = grip([...pressed.values()]);
    stage.look((camera) => {
      camera.pan(after.x - before.x, after.y - before.y);
      if (before.spread > 0) camera.zoom(after.spread / before.spread, after.x, after.y);
    });
  }

  /** @param {{pointerId: number, type?: string}} event */
  function release({ pointerId, type }) {
    if (tap && type === "pointerup") offer(tap);
    tap = null;
    pressed.delete(pointerId);
    if (drawing?.pointerId !== pointerId) return;
    drawing = null;
    session.drawing.lift();
  }

  /** @param {PointerEvent} press */
  function offer(press) {
    // The second tap of a double tap would answer the next question.
    const isRepeat = lastTap && repeats(lastTap, press);
    lastTap = press;
    if (isRepeat || pick(stage.cellAt(pointOf(press)))) return;
    if (press.pointerType === "touch") session.remark({ key: "tool.chooseFirst" });
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    if (self !== top && !event.ctrlKey) return; // Let the page around an embed scroll.
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
    const turn = Math.max(-0.5, Math.min(pixels / (event.ctrlKey ? 100 : 400), 0.5));
    const { x, y } = pointOf(event);
    if (turn !== 0) stage.look((camera) => camera.zoom(Math.exp(-turn), x, y));
  }

  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerleave", () => stage.hover(null));
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("wheel", wheel, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener(
    "blur",
    () => [...pressed.keys()].forEach((pointerId) => release({ pointerId })),
  );
}

/** The middle of one or two pointers, and the distance between them. @param {Point[]} points */
function grip([first, second = first]) {
  return {
    x: (first.x + second.x) / 2,
    y: (first.y + second.y) / 2,
    spread: Math.hypot(first.x - second.x, first.y - second.y),
  };
}
