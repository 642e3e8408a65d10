/** @import { Area } from "./camera.js" */
/** @import { Extent } from "./stage.js" */

/**
 * Share a canvas among equal tiles, in whichever rows and columns show the stage largest.
 * @param {number} count @param {number} width @param {number} height @param {Extent} extent
 * @param {{left: number, top: number}} trim The part of each tile that is not stage.
 * @returns {Area[]}
 */
export function tilesFor(count, width, height, extent, trim) {
  const shapes = Array.from({ length: count }, (_, index) => {
    const across = index + 1;
    const tile = {
      width: Math.floor(width / across),
      height: Math.floor(height / Math.ceil(count / across)),
    };
    const scale = Math.min(
      (tile.width - trim.left) / extent.width,
      (tile.height - trim.top) / extent.height,
    );
    return { across, tile, scale };
  });
  const { across, tile } = shapes.reduce((best, shape) => shape.scale > best.scale ? shape : best);
  return Array.from({ length: count }, (_, index) => ({
    left: index % across * tile.width,
    top: Math.floor(index / across) * tile.height,
    ...tile,
  }));
}
