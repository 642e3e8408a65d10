/** @import { Area } from "./camera.js" */
/** @import { Size } from "../core/maze.js" */

/**
 * Share a canvas among equal tiles, in whichever rows and columns give the largest cells.
 * @param {number} count @param {number} width @param {number} height @param {Size} size
 * @param {{left: number, top: number}} trim The part of each tile that is not grid.
 * @returns {Area[]}
 */
export function tilesFor(count, width, height, size, trim) {
  const shapes = Array.from({ length: count }, (_, index) => {
    const across = index + 1;
    const tile = {
      width: Math.floor(width / across),
      height: Math.floor(height / Math.ceil(count / across)),
    };
    const cell = Math.min(
      (tile.width - trim.left) / size.cols,
      (tile.height - trim.top) / size.rows,
    );
    return { across, tile, cell };
  });
  const { across, tile } = shapes.reduce((best, shape) => shape.cell > best.cell ? shape : best);
  return Array.from({ length: count }, (_, index) => ({
    left: index % across * tile.width,
    top: Math.floor(index / across) * tile.height,
    ...tile,
  }));
}
