// Mouse, touch and pen on the main canvas. One pointer draws or pans; two pinch.

/** @import { Session } from "../app/session.js" */
/** @import { Tools } from "../editor/toolbar.js" */
/** @import { Point, Spot } from "../paint/stage.js" */
/** @import { Board } from "./board.js" */
import { repeats } from "../ui/double-click.js";
import { followGrip, followWheel, TAP_PIXELS } from "./gestures.js";

const PEN_ERASER = 5;
/** A second finger within this time cancels the stroke. After this time, the stroke is kept. */
const PINCH_WITHIN_MS = 500;

/**
 * @param {Board} board @param {Session} session @param {Tools} toolFor
 * @param {(spot: Spot | null) => boolean} pick It gets each press first, and returns true if it
 *   takes it.
 */
export function mountPointer(board, session, toolFor, pick) {
  const { canvas } = board;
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
    if (pressed.size === 0) corner = board.cornerAt(point);
    return { x: point.x - corner.x, y: point.y - corner.y };
  }

  /** @param {PointerEvent} event */
  function press(event) {
    // A hand may touch the screen while its pen draws.
    if (drawing && drawing.pointerType !== event.pointerType) return;
    if (document.querySelector(":popover-open")) return; // This press only closes the menu.
    // Without a brush, this press may be the start of a swipe.
    const isFirst = event.button === 0 && pressed.size === 0;
    tap = isFirst && toolFor(event.pointerType) === "move" ? event : null;
    if (isFirst && !tap && pick(board.spotAt(pointOf(event)))) return;
    board.hover(null);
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
    const place = session.isDrawable && board.pressAt(pointOf(event));
    if (pressed.size > 1 || tool === "move" || !place) return;
    drawing = event;
    session.drawing.press(tool, place);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pressed.has(event.pointerId)) return board.hover(pointOf(event));
    // The release happened where the page could not see it.
    if (event.buttons === 0) return release(event);
    if (tap && Math.hypot(event.x - tap.x, event.y - tap.y) < TAP_PIXELS) return;
    tap = null;
    const before = [...pressed.values()];
    pressed.set(event.pointerId, pointOf(event));
    const place = drawing && board.placeAt(pointOf(event));
    if (place) return session.drawing.drag(place, event.shiftKey);
    // A brush that is pressed just outside the maze must not move the view.
    if (pressed.size === 1 && event.buttons === 1 && toolFor(event.pointerType) !== "move") return;
    board.look((camera) => followGrip(camera, before, [...pressed.values()]));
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
    if (isRepeat || pick(board.spotAt(pointOf(press)))) return;
    if (press.pointerType === "touch") session.remark({ key: "tool.chooseFirst" });
  }

  /** @param {WheelEvent} event */
  function wheel(event) {
    board.look((camera) => followWheel(camera, event, pointOf(event)));
  }

  canvas.addEventListener("pointerdown", press);
  canvas.addEventListener("pointermove", move);
  canvas.addEventListener("pointerleave", () => board.hover(null));
  canvas.addEventListener("pointerup", release);
  canvas.addEventListener("pointercancel", release);
  canvas.addEventListener("wheel", wheel, { passive: false });
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  addEventListener(
    "blur",
    () => [...pressed.keys()].forEach((pointerId) => release({ pointerId })),
  );
}
