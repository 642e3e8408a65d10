// Which part of a stage is in view, and how large. Lengths are CSS pixels from the canvas's corner.

/** @import { Extent, Point } from "./stage.js" */
import { inWholeUnits } from "./stage.js";

/** @typedef {{left: number, top: number, width: number, height: number}} Area */

const LARGEST_FITTED_UNIT = 110;
const LARGEST_UNIT = { width: 180, height: 180 };

export class Camera {
  /** The width of one of the stage's units. */
  scale = 1;
  /** The height of a unit. It differs from the width only on a stage that is elastic. */
  scaleDown = 1;
  /** Where the stage's top left corner is. */
  x = 0;
  y = 0;
  /** Until the user zooms or pans, the stage follows the size of the window. */
  fitted = true;
  /** @type {Extent} */
  #extent = { width: 1, height: 1 };
  /** @type {Area} */
  #area = { left: 0, top: 0, width: 1, height: 1 };
  /** @type {Extent | undefined} */
  #elasticUnit;
  #pixelRatio = 1;
  #evenFrom;

  /**
   * @param {number} [evenFrom] A unit of this many device pixels or more takes a whole number of
   *   them.
   */
  constructor(evenFrom = 8) {
    this.#evenFrom = evenFrom;
  }

  /** @param {Extent} extent @param {Area} area @param {number} pixelRatio @param {Extent} [elasticUnit] */
  frame(extent, area, pixelRatio, elasticUnit) {
    this.#elasticUnit = elasticUnit;
    const [before, now] = [this.#extent, extent].map(inWholeUnits);
    const resized = now.width !== before.width || now.height !== before.height;
    [this.#extent, this.#area, this.#pixelRatio] = [extent, area, pixelRatio];
    if (this.fitted || resized) this.fit();
    else this.#keepInSight();
  }

  fit() {
    const { left, top, width, height } = this.#area;
    ({ width: this.scale, height: this.scaleDown } = this.#fittedUnit());
    this.x = left + (width - this.#extent.width * this.scale) / 2;
    this.y = top + (height - this.#extent.height * this.scaleDown) / 2;
    this.fitted = true;
  }

  /**
   * Zoom about a point that stays still.
   * @param {number} factor @param {number} [x] @param {number} [y]
   */
  zoom(factor, x = this.#middle().x, y = this.#middle().y) {
    const [fitted, most] = [this.#fittedUnit(), this.#elasticUnit ?? LARGEST_UNIT];
    const times = factor * Math.max(this.scale / fitted.width, this.scaleDown / fitted.height);
    if (factor < 1 && times <= 1 + Number.EPSILON) return this.fit();
    // The width and the height reach their largest together.
    const range = Math.max(most.width / fitted.width, most.height / fitted.height);
    if (range <= 1) return;
    const [scale, scaleDown] = /** @type {const} */ (["width", "height"]).map((side) =>
      fitted[side] *
      Math.min(times, range) ** (Math.log(most[side] / fitted[side]) / Math.log(range))
    );
    this.x = x - (x - this.x) * scale / this.scale;
    this.y = y - (y - this.y) * scaleDown / this.scaleDown;
    [this.scale, this.scaleDown] = [scale, scaleDown];
    this.pan(0, 0);
  }

  /** @param {number} right @param {number} down */
  pan(right, down) {
    this.x += right;
    this.y += down;
    this.fitted = false;
    this.#keepInSight();
  }

  /**
   * Bring a part of the stage to the middle, along each axis on which it is out of view.
   * @param {Area} box
   */
  reveal(box) {
    if (this.fitted) return;
    const { left, top, width, height } = this.#area;
    const corner = this.toCanvas({ x: box.left, y: box.top });
    /** @param {number} edge @param {number} side @param {number} from @param {number} length */
    const shift = (edge, side, from, length) =>
      edge >= from && edge + side <= from + length ? 0 : from + (length - side) / 2 - edge;
    this.pan(
      shift(corner.x, box.width * this.scale, left, width),
      shift(corner.y, box.height * this.scaleDown, top, height),
    );
  }

  /** @param {Point} point @returns {Point} */
  toStage({ x, y }) {
    return { x: (x - this.x) / this.scale, y: (y - this.y) / this.scaleDown };
  }

  /** @param {Point} point @returns {Point} */
  toCanvas({ x, y }) {
    return { x: this.x + x * this.scale, y: this.y + y * this.scaleDown };
  }

  /** @returns {Extent} */
  #fittedUnit() {
    const [area, extent, most] = [this.#area, this.#extent, this.#elasticUnit];
    if (!most) {
      const side = this.#fittedScale();
      return { width: side, height: side };
    }
    return {
      width: Math.min(Math.max(1, area.width) / extent.width, most.width),
      height: Math.min(Math.max(1, area.height) / extent.height, most.height),
    };
  }

  #fittedScale() {
    const [area, extent] = [this.#area, this.#extent];
    const scale = Math.min(
      area.width / extent.width,
      area.height / extent.height,
      LARGEST_FITTED_UNIT,
    );
    // Whole device pixels make all units alike, but would waste too much room on small ones.
    const pixels = Math.max(scale, 0.01) * this.#pixelRatio;
    if (pixels >= this.#evenFrom) return Math.floor(pixels) / this.#pixelRatio;
    // With almost a whole number of units in each pixel, a fine pattern would show false stripes.
    const even = 1 / Math.ceil(1 / pixels);
    return (even > 0.8 * pixels ? even : pixels) / this.#pixelRatio;
  }

  #middle() {
    const { left, top, width, height } = this.#area;
    return { x: left + width / 2, y: top + height / 2 };
  }

  /** The stage may slide until its edge reaches the middle of the view. */
  #keepInSight() {
    const { x, y } = this.#middle();
    this.x = Math.min(x, Math.max(this.x, x - this.#extent.width * this.scale));
    this.y = Math.min(y, Math.max(this.y, y - this.#extent.height * this.scaleDown));
  }
}
