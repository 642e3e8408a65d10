// Lays out and paints every pane, for the page's canvas and for exported pictures alike.

/** @import { Area, Camera } from "./camera.js" */
/** @import { Spot } from "../puzzles/puzzle.js" */
/** @import { Pane } from "../replay/panes.js" */
/** @import { Palette } from "../ui/theme.js" */
/** @import { Glide } from "./glide.js" */
/** @import { Sheet } from "./surface.js" */
import { contains } from "../core/maze.js";
import { tilesFor } from "./tiles.js";
import { currentPosition } from "./glide.js";
import { Layout } from "./layout.js";
import { gutters, paintRulers } from "./rulers.js";
import { paintRing } from "./shapes.js";

/** @typedef {{spot: Spot, colour: keyof Palette, dashed: boolean}} Ring */

const MARGIN = 8;
const TITLE_HEIGHT = 28;

/** @param {Pane[]} panes */
function headroom(panes) {
  return panes.length > 1 ? TITLE_HEIGHT : 0;
}

/**
 * Aim the one camera that all panes share.
 * @param {Camera} camera @param {Pane[]} panes @param {number} width @param {number} height
 * @param {number} ratio
 * @returns {{tiles: Area[], drop: number}} `drop` is the empty space above each title.
 */
export function framePanes(camera, panes, width, height, ratio) {
  const { size } = panes[0];
  const [left, top] = [gutters(size).left, gutters(size).top + headroom(panes)];
  const tiles = tilesFor(panes.length, width, height, size, { left, top });
  const room = { width: tiles[0].width - left - MARGIN, height: tiles[0].height - top - MARGIN };
  camera.frame(size, { left, top, ...room }, ratio);
  return { tiles, drop: camera.fitted ? camera.y - top : 0 };
}

/**
 * @param {Sheet} whole @param {Camera} camera @param {Area[]} tiles @param {Pane[]} panes
 * @param {(Glide | null)[]} [glides] @param {Ring[]} [rings]
 * @param {(sheet: Sheet, layout: Layout) => void} [paintOver]
 */
export function paintPanes(whole, camera, tiles, panes, glides = [], rings = [], paintOver) {
  const { context, ratio, colours } = whole;
  panes.slice(0, tiles.length).forEach((pane, index) => {
    const { size, puzzle, replay } = pane;
    const tile = tiles[index];
    const [left, top, width, height] = [tile.left, tile.top, tile.width, tile.height]
      .map((length) => Math.round(length * ratio));
    context.save();
    context.translate(left, top);
    context.beginPath();
    context.rect(0, 0, width, height);
    context.clip();

    const sheet = { ...whole, width, height };
    const layout = new Layout(camera, size, sheet);
    const glide = glides[index] ?? null;
    puzzle.paint(sheet, layout, pane, glide);
    const current = replay && currentPosition(puzzle, replay, glide);
    if (current) paintRing(sheet, layout, current, colours.current);
    for (const { spot, colour, dashed } of rings) {
      const onGrid = contains(layout.size, [spot[0], spot[1] ?? 0]);
      if (onGrid) paintRing(sheet, layout, spot, colours[colour], dashed);
    }
    paintOver?.(sheet, layout);
    if (!size.isBare && !size.isPlain) paintRulers(sheet, layout, headroom(panes));
    context.restore();
  });
}
