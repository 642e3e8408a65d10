// Mouse, touch and pen on the main canvas. One pointer draws or pans; two pinch.

/** @import { Position } from "../core/maze.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Point } from "./gestures.js" */
/** @import { Stage } from "./stage.js" */
/** @import { Tools } from "../editor/toolbar.js" */
import { nearestInside, sizeOf } from "../core/maze.js";
import { repeats } from "../ui/double-click.js";
import { followGrip, followWheel, TAP_PIXELS } from "./gestures.js";

const PEN_ERASER = 5;
const ALMOST_ONE = 0.999;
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
    const pressedAt = stage.markerOrPlaceAt(pointOf(event), [maze.start, ...maze.goals]);
    const { rows, cols } = sizeOf(maze);
    const place = nearestInside({ rows: rows + ALMOST_ONE, cols: cols + ALMOST_ONE }, pressedAt);
    // A thin border is easy to miss, so a press just outside it counts.
    const { thin, isPlain } = session.shown.size;
    const missedBy = Math.hypot(place[0] - pressedAt[0], place[1] - pressedAt[1]);
    const drawable = session.isDrawable && missedBy <= (thin || isPlain ? 0.5 : 0);
    if (pressed.size > 1 || tool === "move" || !drawable) return;
    drawing = event;
    session.drawing.press(tool, place);
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (!pressed.has(event.pointerId)) return stage.hover(pointOf(event));
    // The release happened where the page could not see it.
    if (event.buttons === 0) return release(event);
    if (tap && Math.hypot(event.x - tap.x, event.y - tap.y) < TAP_PIXELS) return;
    tap = null;
    const before = [...pressed.values()];
    pressed.set(event.pointerId, pointOf(event));
    if (drawing) return session.drawing.drag(stage.placeAt(pointOf(event)), event.shiftKey);
    // A brush that is pressed just outside the maze must not move the view.
    if (pressed.size === 1 && event.buttons === 1 && toolFor(event.pointerType) !== "move") return;
    stage.look((camera) => followGrip(camera, before, [...pressed.values()]));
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
    stage.look((camera) => followWheel(camera, event, pointOf(event)));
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
