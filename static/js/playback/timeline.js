// A chart of recursion depth, or of the length of a queue. A real slider lies over it, for the
// keyboard and screen readers.

/** @import { Replay } from "../replay/replay.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Sheet } from "../paint/surface.js" */
import { sentences } from "../core/text.js";
import { progress } from "./caption.js";
import { byId } from "../ui/dom.js";
import { Surface } from "../paint/surface.js";

/** @typedef {{replay: Replay, events: number, depths: Int32Array, moods: Uint8Array}} Bars */

const [GOING_IN, FAILING, SUCCEEDING, RETURNING] = [0, 1, 2, 3];
const MOOD_COLOURS = /** @type {const} */ (["accent", "dead-end-ink", "goal", "muted"]);

/** @param {Session} session */
export function mountTimeline(session) {
  const slider = byId("timeline", HTMLInputElement);
  /** @type {Bars | null} */
  let bars = null;
  const surface = new Surface(byId("depth-chart", HTMLCanvasElement), (sheet) => {
    const { replay, hidden } = session.shown;
    if (!replay?.length) return;
    const { step, loaded } = session.playback;
    const [played, steps] = loaded ? [step, stepsShown(session)] : [replay.step, replay.length];
    // A search that ends before the others of a comparison takes only its share of the width.
    const events = Math.min(replay.length, hidden.includes("result") ? played : Infinity);
    const count = Math.min(events, Math.ceil(events / steps * sheet.width / sheet.ratio));
    if (bars?.replay !== replay || bars.events !== events || bars.depths.length !== count) {
      bars = summarise(replay, events, count);
    }
    paintChart(sheet, bars, events / steps, played / steps);
  });

  /**
   * On an iPhone a slider moves only by its thumb, and this one has none.
   * @param {PointerEvent} event
   */
  const scrub = ({ clientX, buttons }) => {
    const { left, width } = slider.getBoundingClientRect();
    if (buttons === 1) session.seek(Math.round((clientX - left) / width * Number(slider.max)));
  };
  slider.addEventListener("pointerdown", (event) => {
    slider.setPointerCapture(event.pointerId);
    scrub(event);
  });
  slider.addEventListener("pointermove", (event) => {
    if (slider.hasPointerCapture(event.pointerId)) scrub(event);
  });
  slider.addEventListener("input", () => session.seek(slider.valueAsNumber));

  session.watch(({ replay }) => {
    const [step, steps] = replay ? [session.playback.step, stepsShown(session)] : [0, 0];
    surface.repaint();
    // A screen reader would read out every change of the slider that has the focus.
    if (session.playback.playing && document.activeElement === slider) return;
    slider.max = String(steps);
    slider.value = String(step);
    slider.ariaValueText = sentences([progress(session)]);
  });
}

/**
 * How many steps the timeline spans. While the result is hidden, that must not depend on it.
 * @param {Session} session
 */
function stepsShown({ shown, playback: { step, lastStep } }) {
  return shown.hidden.includes("result") ? 2 ** Math.ceil(Math.log2(step + 16)) : lastStep;
}

/**
 * Share the first events among bars, each as tall as its deepest.
 * @param {Replay} replay @param {number} events @param {number} count @returns {Bars}
 */
function summarise(replay, events, count) {
  const depths = new Int32Array(count);
  const moods = new Uint8Array(count);
  for (let bar = 0, event = 0; bar < count; bar++) {
    let [opened, closed] = [0, 0];
    let mood = moods[bar - 1] ?? GOING_IN;
    for (const end = Math.round((bar + 1) * events / count); event < end; event++) {
      depths[bar] = Math.max(depths[bar], replay.depths[event]);
      if (replay.isBrief(event)) continue;
      const { calls, returns } = replay.effect(event);
      if (calls) opened++;
      if (returns) closed++;
      if (returns === "value") mood = RETURNING;
      else if (returns) {
        mood = replay.succeededAt[replay.calls[event]] <= event ? SUCCEEDING : FAILING;
      }
    }
    // A bar in which the depth does not change keeps the colour of the one before.
    moods[bar] = opened > 0 && closed <= 3 * opened ? GOING_IN : mood;
  }
  return { replay, events, depths, moods };
}

/**
 * @param {Sheet} sheet @param {Bars} bars @param {number} share @param {number} played
 */
function paintChart({ context, colours, width, height, ratio }, bars, share, played) {
  const { depths, moods } = bars;
  const deepest = Math.max(0, ...depths);
  const pitch = share * width / depths.length;
  const gap = pitch >= 5 * ratio ? Math.round(ratio) : 0;
  const playhead = width * played;
  context.fillStyle = colours["dead-end"];
  const flatFrom = share * width;
  if (flatFrom < width) context.fillRect(flatFrom, height - 3 * ratio, width, 3 * ratio);
  const playedBars = Math.max(0, Math.ceil(playhead / pitch - 0.5));
  for (let bar = 0; bar < depths.length; bar++) {
    if (bar === playedBars) context.globalAlpha = 0.3;
    if (moods[bar] !== moods[bar - 1]) context.fillStyle = colours[MOOD_COLOURS[moods[bar]]];
    const left = Math.round(bar * pitch), right = Math.round((bar + 1) * pitch);
    const tall = Math.max(2 * ratio, Math.round(height * (deepest ? depths[bar] / deepest : 0.3)));
    context.fillRect(left, height - tall, right - left - gap, tall);
  }
  const thick = Math.round(4 * ratio);
  context.globalAlpha = 1;
  context.fillStyle = colours.current;
  context.fillRect(Math.max(0, Math.min(playhead - thick / 2, width - thick)), 0, thick, height);
}
