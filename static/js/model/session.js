// Joins the editor, the server and the player, and tells the views what to show.

/** @import { Editor } from "./editor.js" */
/** @import { Maze, Position } from "./maze.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Answer, Ask } from "./solver.js" */
/** @import { Brush, Stroke } from "./stroke.js" */
import { sizeOf } from "./maze.js";
import { Player } from "./player.js";
import { Replay } from "./replay.js";
import { Solver } from "./solver.js";
import { beginStroke } from "./stroke.js";

/**
 * @typedef {object} Shown All that is on screen. Its replay always belongs to its scene.
 * @property {Scene} scene
 * @property {Replay | null} replay
 * @property {number} step
 */

/** How long an edit may wait for its search, so that the two appear together, with no flicker. */
const GRACE_MS = 60;

export class Session {
  player = new Player();
  /** @type {Exclude<Answer, {kind: "solved"}> | null} */
  trouble = null;
  /** @type {Shown} */
  shown;
  #solver;
  /** @type {((shown: Shown) => void)[]} */
  #listeners = [];
  /** @type {{draw: Stroke, stepBefore: number} | null} */
  #stroke = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #grace;

  /** @param {Editor} editor @param {number} step @param {Ask} ask */
  constructor(editor, step, ask) {
    this.editor = editor;
    this.player.seek(step);
    this.shown = { scene: editor.scene, replay: null, step };
    this.#solver = new Solver(ask, (answer) => this.#receive(answer));
    this.#solver.solve(editor.scene);
  }

  /** @param {(shown: Shown) => void} listener Called now, and after every change. */
  watch(listener) {
    this.#listeners.push(listener);
    listener(this.shown);
  }

  /** @param {(player: Player) => void} action */
  control(action) {
    action(this.player);
    this.#publish();
  }

  /** @param {number} step */
  seek(step) {
    this.control((player) => player.seek(step));
  }

  /** @param {Brush} brush @param {Position} origin */
  beginStroke(brush, origin) {
    const draw = beginStroke(this.editor.scene.maze, brush, origin);
    this.#stroke = { draw, stepBefore: this.player.step };
    this.extendStroke(origin, false);
  }

  /** @param {Position} pointer @param {boolean} straight */
  extendStroke(pointer, straight) {
    const maze = this.#stroke?.draw(pointer, straight);
    if (maze) this.#change(() => this.editor.preview(maze));
  }

  endStroke() {
    this.#stroke = null;
    this.#change(() => this.editor.commit());
  }

  /** Take back the stroke in progress, as if it had never begun. */
  cancelStroke() {
    const step = this.#stroke?.stepBefore;
    this.#stroke = null;
    this.#change(() => this.editor.cancel(), step);
  }

  /** @param {Maze} maze */
  edit(maze) {
    this.#change(() => {
      this.editor.preview(maze);
      this.editor.commit();
    });
  }

  /** @param {Scene} scene @param {number} [step] */
  open(scene, step = 0) {
    this.#stroke = null;
    this.#change(() => this.editor.open(scene), step);
  }

  undo() {
    this.#change(() => this.editor.undo());
  }

  redo() {
    this.#change(() => this.editor.redo());
  }

  /** @param {() => void} action It may change the editor's scene. @param {number} [step] */
  #change(action, step) {
    const before = this.editor.scene;
    action();
    if (this.editor.scene !== before) {
      this.player.unload();
      this.#solver.solve(this.editor.scene);
      if (this.trouble?.kind === "refused") this.trouble = null;
    }
    if (step !== undefined) this.player.seek(step);
    const searchIsAboutToShow = this.shown.replay && !this.player.replay && this.player.step > 0;
    if (searchIsAboutToShow) this.#grace ??= setTimeout(() => this.#publish(), GRACE_MS);
    else this.#publish();
  }

  /** @param {Answer} answer */
  #receive(answer) {
    this.trouble = answer.kind === "solved" ? null : answer;
    if (answer.kind === "solved") {
      this.player.load(new Replay(answer.result, sizeOf(this.editor.scene.maze)));
    }
    this.#publish();
  }

  #publish() {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.shown = { scene: this.editor.scene, replay: this.player.replay, step: this.player.step };
    for (const listener of this.#listeners) listener(this.shown);
  }
}
