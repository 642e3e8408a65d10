// The words under an exported picture: the title, the note and the step's sentence.

/** @import { Scene } from "../core/scene.js" */
import { firstLines, wrapped } from "../core/text.js";
import { textWidth } from "../paint/surface.js";

/** @typedef {{words: string, font: number, bold: boolean, baseline: number}} CaptionLine */

const MOST_LINES = { title: 3, note: 4, sentence: 3 };
const LINE_SPACING = 1.3;

/** The words grow with the picture, so that they can be read on a slide. @param {number} width */
function fontFor(width) {
  return Math.max(16, width / 42);
}

/** @param {Scene} scene @param {string} sentence @param {number} width @returns {CaptionLine[]} */
export function captionLines({ title = "", note = "" }, sentence, width) {
  const size = fontFor(width);
  const parts = [
    { part: title, font: size, bold: true, most: MOST_LINES.title },
    { part: note, font: 0.8 * size, bold: false, most: MOST_LINES.note },
    { part: sentence, font: size, bold: false, most: MOST_LINES.sentence },
  ];
  let baseline = 0;
  return parts.flatMap(({ part, font, bold, most }) => {
    const oneLine = String(part).replace(/\s+/g, " ");
    const lines = wrapped(oneLine, 0.94 * width, (line) => textWidth(line, font, bold));
    return firstLines(lines, most)
      .map((words) => ({ words, font, bold, baseline: baseline += font * LINE_SPACING }));
  });
}

/**
 * It is the same at every step, so that frames match.
 * @param {Scene} scene @param {number} width
 */
export function captionHeight(scene, width) {
  const heading = captionLines(scene, "", width).at(-1)?.baseline ?? 0;
  return Math.ceil(heading + (MOST_LINES.sentence + 0.6) * LINE_SPACING * fontFor(width));
}
