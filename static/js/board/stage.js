// The main canvas: keeps the camera on the puzzle and paints what the session shows.

/** @import { Area } from "../paint/camera.js" */
/** @import { Position } from "../core/maze.js" */
/** @import { Session, Shown } from "../app/session.js" */
/** @import { Spotlight } from "./spotlight.js" */
/** @import { Spot } from "../puzzles/puzzle.js" */
/** @import { Ring } from "../paint/panes.js" */
/** @import { Sheet } from "../paint/surface.js" */
import { Camera } from "../paint/camera.js";
import { contains, middleOf } from "../core/maze.js";
import { showPaneTitles } from "../compare/pane-titles.js";
import { Glider } from "../paint/glide.js";
import { SMALLEST_MARKER } from "../paint/shapes.js";
import { framePanes, paintPanes } from "../paint/panes.js";
import { Surface } from "../paint/surface.js";

const ZOOM_STEP = 1.5;
/** With cells smaller than this, the zoom buttons are shown. */
const SMALL_CELL = 16;

export class Stage {
  #camera = new Camera();
  /** @type {Glider[]} One for each pane. */
  #gliders = [];
  /** @type {Area[]} One for each pane. They share the camera, so they zoom and pan together. */
  #tiles = [];
  /** @type {Map<string, Ring>} */
  #rings = new Map();
  #session;
  #shown;
  #spotlight;
  #surface;
  #turns = 0;

  /** @param {HTMLCanvasElement} canvas @param {Session} session @param {Spotlight} spotlight */
  constructor(canvas, session, spotlight) {
    this.#spotlight = spotlight;
    this.canvas = canvas;
    this.#session = session;
    this.#shown = session.shown;
    this.#surface = new Surface(canvas, (sheet) => this.#paint(sheet));
    spotlight.watch(() => this.ring("pointer", spotlight.spot, "lit"));
    session.watch((shown) => this.#show(shown));
  }

  /** @param {(camera: Camera) => void} move */
  look(move) {
    move(this.#camera);
    this.#frame();
    this.#surface.repaint();
  }

  /**
   * Ring a cell or a row, in place of the last ring of that name.
   * @param {string} name @param {Spot | null} spot @param {Ring["colour"]} colour
   */
  ring(name, spot, colour, dashed = false) {
    if (spot) this.#rings.set(name, { spot, colour, dashed });
    else this.#rings.delete(name);
    this.#surface.repaint();
  }

  zoomIn() {
    this.look((camera) => camera.zoom(ZOOM_STEP));
  }

  zoomOut() {
    this.look((camera) => camera.zoom(1 / ZOOM_STEP));
  }

  fit() {
    this.look((camera) => camera.fit());
  }

  /**
   * The corner of the pane at a point of the canvas. Other points are measured from such a corner.
   * @param {{x: number, y: number}} point
   */
  cornerAt({ x, y }) {
    const { left = 0, top = 0 } = this.#tiles.findLast((tile) => tile.left <= x && tile.top <= y) ??
      {};
    return { x: left, y: top };
  }

  /** @param {{x: number, y: number}} point @returns {Position} */
  cellAt({ x, y }) {
    return this.#camera.cellAt(x, y);
  }

  /** The same, with fractions. @param {{x: number, y: number}} point @returns {Position} */
  placeAt({ x, y }) {
    return this.#camera.placeAt(x, y);
  }

  /**
   * On small cells a marker is painted larger than its cell, and all of it can be grabbed.
   * @param {{x: number, y: number}} point @param {Position[]} markers @returns {Position}
   */
  markerOrPlaceAt(point, markers) {
    const near = markers.find((marker) => {
      const { x, y } = this.#camera.centreOf(marker);
      return Math.hypot(x - point.x, y - point.y) < SMALLEST_MARKER * 0.3;
    });
    return near ? middleOf(near) : this.placeAt(point);
  }

  /** @param {{x: number, y: number} | null} point Where the pointer rests, if on the canvas. */
  hover(point) {
    const { size, puzzle } = this.#shown;
    const cell = point && this.cellAt(point);
    const onGrid = cell && !size.isPlain && contains(size, cell);
    this.#spotlight.point(onGrid ? puzzle.spotAt(cell) : null, true);
  }

  /** @param {Shown} shown */
  #show(shown) {
    const { playback, turns } = this.#session;
    const before = this.#shown;
    const { replay, step, puzzle } = this.#shown = shown;
    const stepMs = playback.playing ? 1000 / playback.stepsPerSecond : Infinity;
    shown.panes.forEach((pane, index) =>
      (this.#gliders[index] ??= new Glider()).follow(before.panes[index] ?? pane, pane, stepMs)
    );
    const stepped = replay && replay === before.replay && step !== before.step && step > 0;
    const focus = stepped && puzzle.focus(replay, step - 1);
    const anotherScene = turns !== this.#turns || puzzle !== before.puzzle;
    this.#turns = turns;
    if (anotherScene) this.canvas.closest("main")?.scrollTo(0, 0);
    if (anotherScene) this.#camera.fit();
    else if (focus) this.#camera.reveal(focus);
    // Fitting the camera forces a layout. After a step, that can wait for the next paint.
    if (anotherScene || !replay || replay !== before.replay) this.#frame();
    this.#surface.repaint();
  }

  #frame() {
    // A notice that appears mid-stroke must not slide the maze under the brush.
    if (this.#session.drawing.isMidStroke) return;
    const { canvas } = this;
    const { clientWidth: width, clientHeight: height } = canvas;
    const { tiles, drop } = framePanes(
      this.#camera,
      this.#shown.panes,
      width,
      height,
      devicePixelRatio,
    );
    this.#tiles = tiles;
    canvas.classList.toggle("zoomed", !this.#camera.fitted);
    canvas.classList.toggle("dense", this.#camera.scale < SMALL_CELL && !this.#shown.size.isBare);
    showPaneTitles(this.#session, tiles, drop);
    // For programs that drive the page: where cell (0, 0) begins in a pane, and the side of a cell.
    const { x, y, scale } = this.#camera;
    canvas.dataset.camera = `${x} ${y} ${scale}`;
    canvas.dataset.panes = this.#tiles.map((tile) => `${tile.left},${tile.top}`).join(" ");
  }

  /** @param {Sheet} sheet */
  #paint(sheet) {
    this.#frame();
    const glides = this.#gliders.map((glider) => glider.now());
    const { activity, overlay } = this.#session;
    const rings = [...activity.rings ?? [], ...this.#rings.values()];
    paintPanes(sheet, this.#camera, this.#tiles, this.#shown.panes, glides, rings, overlay.paint);
    if (glides.some(Boolean)) this.#surface.repaint();
  }
}
