// A picture of the present step, whole and at rest, with its sentence beneath.

/** @import { Session } from "../../model/session.js" */
import { Camera } from "../../model/camera.js";
import { narrate } from "../../model/narration.js";
import { text } from "../../model/text.js";
import { make } from "../dom.js";
import { framePanes, paintPanes } from "../paint/panes.js";
import { setFont } from "../paint/surface.js";
import { paneTitle } from "../pane-titles.js";
import { palette } from "../theme.js";

/** @typedef {{width: number, height: number}} Dimensions */

const FONT = 16;
const LINE = 21;
const CAPTION_HEIGHT = 3 * LINE + 8;
const NARROWEST = 560;
const LARGEST_CELL = 56;

/** Room for the puzzle, with no side longer than `longest`. @param {Session} session @param {number} longest @returns {Dimensions} */
export function stillSize({ shown: { puzzle, scene, panes } }, longest) {
  const { rows, cols } = puzzle.size(scene);
  const [across, down] = [Math.min(panes.length, 2), Math.ceil(panes.length / 2)];
  const [sides, ends] = [56 * across, (panes.length > 1 ? 62 : 34) * down + CAPTION_HEIGHT];
  const cell = Math.min(
    LARGEST_CELL,
    (longest - sides) / (cols * across),
    (longest - ends) / (rows * down),
  );
  return {
    width: Math.max(NARROWEST, Math.floor(cell * cols * across + sides)),
    height: Math.floor(cell * rows * down + ends),
  };
}

/** @param {CanvasRenderingContext2D} context @param {Session} session @param {Dimensions} size @param {number} ratio */
export function paintStill(context, { shown, algorithms }, { width, height }, ratio) {
  const colours = palette();
  const sheet = { context, width: width * ratio, height: height * ratio, ratio, colours };
  context.fillStyle = colours.ground;
  context.fillRect(0, 0, sheet.width, sheet.height);
  const camera = new Camera();
  const { tiles, drop } = framePanes(camera, shown.panes, width, height - CAPTION_HEIGHT, ratio);
  paintPanes(sheet, camera, tiles, shown.panes);

  context.fillStyle = colours.ink;
  context.textAlign = "center";
  setFont(sheet, FONT * ratio);
  /** @param {string} words @param {number} x @param {number} y */
  const write = (words, x, y) => context.fillText(words, x * ratio, y * ratio);
  if (shown.panes.length > 1) {
    tiles.forEach(({ left, top, width }, index) =>
      write(paneTitle(shown.panes[index], index, algorithms), left + width / 2, top + drop + LINE)
    );
  }
  // The sentence at step 0 asks for a button that a picture does not have.
  const phrases = shown.step > 0 ? narrate(shown) : [];
  const sentence = phrases.map(({ key, values }) => text(key, values)).join(" ");
  const lines =
    sentence.match(new RegExp(`\\S.{0,${Math.floor(width / (FONT * 0.56))}}(?=\\s|$)`, "g")) ?? [];
  lines.forEach((line, index) =>
    write(line, width / 2, height - CAPTION_HEIGHT + (index + 1) * LINE)
  );
}

/** @param {Session} session @param {Dimensions} size @param {number} ratio @returns {Promise<Blob>} */
export function stillPng(session, size, ratio) {
  const canvas = make("canvas", { width: size.width * ratio, height: size.height * ratio });
  const context = canvas.getContext("2d");
  if (context) paintStill(context, session, size, ratio);
  return new Promise((resolve, reject) => canvas.toBlob((png) => png ? resolve(png) : reject()));
}
