// The main canvas: keeps the camera on the maze and paints what the session shows.

/** @import { Position } from "../model/maze.js" */
/** @import { Session, Shown } from "../model/session.js" */
/** @import { Sheet } from "./surface.js" */
import { Camera } from "../model/camera.js";
import { sizeOf } from "../model/maze.js";
import { Glider } from "./glide.js";
import { Layout } from "./layout.js";
import { paintMaze } from "./paint-maze.js";
import { gutters, paintRulers } from "./paint-rulers.js";
import { Surface } from "./surface.js";

const MARGIN = 8;
const ZOOM_STEP = 1.5;

export class Stage {
  #camera = new Camera();
  #glider = new Glider();
  #session;
  #shown;
  #surface;

  /** @param {HTMLCanvasElement} canvas @param {Session} session */
  constructor(canvas, session) {
    this.canvas = canvas;
    this.#session = session;
    this.#shown = session.shown;
    this.#surface = new Surface(canvas, (sheet) => this.#paint(sheet));
    session.watch((shown) => this.#show(shown));
  }

  /** @param {(camera: Camera) => void} move */
  look(move) {
    move(this.#camera);
    this.#frame();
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

  /** @param {{x: number, y: number}} point On the canvas. @returns {Position} */
  cellAt({ x, y }) {
    return this.#camera.cellAt(x, y);
  }

  /** @param {Shown} shown */
  #show(shown) {
    const { player } = this.#session;
    const before = this.#shown;
    const { replay, step } = this.#shown = shown;
    this.#glider.follow(before, shown, player.playing ? 1000 / player.stepsPerSecond : Infinity);
    const stepped = replay && replay === before.replay && step !== before.step && step > 0;
    this.look((camera) => stepped && camera.reveal(replay.position(step - 1)));
  }

  #frame() {
    // A notice that appears mid-stroke must not slide the maze under the brush.
    if (this.#session.editor.editing) return;
    const size = sizeOf(this.#shown.scene.maze);
    const { left, top } = gutters(size);
    const width = this.canvas.clientWidth - left - MARGIN;
    const height = this.canvas.clientHeight - top - MARGIN;
    this.#camera.frame(size, { left, top, width, height }, devicePixelRatio);
    // For programs that drive the page: where cell (0, 0) begins, and the side of a cell.
    const { x, y, scale } = this.#camera;
    this.canvas.dataset.camera = `${x} ${y} ${scale}`;
  }

  /** @param {Sheet} sheet */
  #paint(sheet) {
    this.#frame();
    const { scene, replay } = this.#shown;
    const layout = new Layout(this.#camera, sizeOf(scene.maze), sheet);
    const glide = this.#glider.now();
    paintMaze(sheet, layout, scene.maze, replay, glide);
    paintRulers(sheet, layout);
    if (glide) this.#surface.repaint();
  }
}
