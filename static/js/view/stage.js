// The main canvas: keeps the camera on the puzzle and paints what the session shows.

/** @import { Position } from "../model/maze.js" */
/** @import { Session, Shown } from "../model/session.js" */
/** @import { Spotlight } from "../model/spotlight.js" */
/** @import { Sheet } from "./paint/surface.js" */
import { Camera } from "../model/camera.js";
import { contains } from "../model/maze.js";
import { currentPosition, Glider } from "./paint/glide.js";
import { Layout } from "./paint/layout.js";
import { SMALLEST_MARKER } from "./paint/maze.js";
import { painterOf } from "./paint/painters.js";
import { gutters, paintRulers } from "./paint/rulers.js";
import { paintRing } from "./paint/shapes.js";
import { Surface } from "./paint/surface.js";

const MARGIN = 8;
const ZOOM_STEP = 1.5;

export class Stage {
  #camera = new Camera();
  #glider = new Glider();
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
    spotlight.watch(() => this.#surface.repaint());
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

  /**
   * On small cells a marker is painted larger than its cell, and all of it can be grabbed.
   * @param {{x: number, y: number}} point @param {Position[]} markers @returns {Position}
   */
  markerOrCellAt(point, markers) {
    const { x, y, scale } = this.#camera;
    const near = markers.find(([row, col]) =>
      Math.hypot(x + (col + 0.5) * scale - point.x, y + (row + 0.5) * scale - point.y) <
        SMALLEST_MARKER * 0.3
    );
    return near ?? this.cellAt(point);
  }

  /** @param {{x: number, y: number} | null} point Where the pointer rests, if on the canvas. */
  hover(point) {
    const { scene, puzzle } = this.#shown;
    const cell = point && this.cellAt(point);
    const onGrid = cell && contains(puzzle.size(scene), cell);
    this.#spotlight.point(onGrid ? puzzle.spotAt(cell) : null, true);
  }

  /** @param {Shown} shown */
  #show(shown) {
    const { player, editor } = this.#session;
    const before = this.#shown;
    const { replay, step, puzzle } = this.#shown = shown;
    this.#glider.follow(before, shown, player.playing ? 1000 / player.stepsPerSecond : Infinity);
    const stepped = replay && replay === before.replay && step !== before.step && step > 0;
    const focus = stepped && puzzle.focus(replay, step - 1);
    const anotherScene = editor.turns !== this.#turns || puzzle !== before.puzzle;
    this.#turns = editor.turns;
    this.look((camera) => anotherScene ? camera.fit() : focus && camera.reveal(focus));
  }

  #frame() {
    // A notice that appears mid-stroke must not slide the maze under the brush.
    if (this.#session.editor.editing) return;
    const size = this.#shown.puzzle.size(this.#shown.scene);
    const { left, top } = gutters(size);
    const width = this.canvas.clientWidth - left - MARGIN;
    const height = this.canvas.clientHeight - top - MARGIN;
    this.#camera.frame(size, { left, top, width, height }, devicePixelRatio);
    // For programs that drive the page: where cell (0, 0) begins, and the side of a cell.
    const { x, y, scale } = this.#camera;
    this.canvas.classList.toggle("zoomed", !this.#camera.fitted);
    this.canvas.dataset.camera = `${x} ${y} ${scale}`;
  }

  /** @param {Sheet} sheet */
  #paint(sheet) {
    this.#frame();
    const { scene, puzzle, replay } = this.#shown;
    const layout = new Layout(this.#camera, puzzle.size(scene), sheet);
    const glide = this.#glider.now();
    painterOf(puzzle).step(sheet, layout, scene, replay, glide);
    const current = replay && currentPosition(puzzle, replay, glide);
    if (current) paintRing(sheet, layout, current, sheet.colours.current);
    const { spot } = this.#spotlight;
    const lit = spot && contains(layout.size, [spot[0], spot[1] ?? 0]);
    if (lit) paintRing(sheet, layout, spot, sheet.colours.lit);
    paintRulers(sheet, layout);
    if (glide) this.#surface.repaint();
  }
}
