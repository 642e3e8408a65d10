// The scene being worked on, and the ways back to earlier ones.

/** @import { Drawings } from "./drawings.js" */
/** @import { Maze } from "./maze.js" */
/** @import { Scene } from "./scene.js" */
import { sameMaze } from "./maze.js";

/**
 * @typedef {object} Checkpoint
 * @property {Scene} scene
 * @property {boolean} whole Another scene was opened over this one, rather than its maze edited.
 */
/** @typedef {{undo: Checkpoint[], redo: Checkpoint[]}} History */

const UNDO_DEPTH = 500;

export class Editor {
  #drawings;
  /** @type {Maze | null} The maze before the edit in progress. */
  #original = null;
  /** The latest edit could not be kept in the browser's storage. */
  unsaved = false;

  /** @param {Scene} scene @param {Drawings} drawings @param {History} [history] */
  constructor(scene, drawings, history = { undo: [], redo: [] }) {
    this.scene = scene;
    this.history = history;
    this.#drawings = drawings;
  }

  get editing() {
    return this.#original !== null;
  }

  /** Show an edit in progress, until `commit` or `cancel`. @param {Maze} maze */
  preview(maze) {
    this.#original ??= this.scene.maze;
    if (!sameMaze(maze, this.scene.maze)) this.scene = { ...this.scene, maze };
  }

  commit() {
    const original = this.#original;
    this.#original = null;
    if (!original || sameMaze(original, this.scene.maze)) return;
    this.#remember({ scene: { ...this.scene, maze: original }, whole: false });
    this.#save(original);
  }

  cancel() {
    if (this.#original) this.preview(this.#original);
    this.#original = null;
  }

  /** Turn to another scene. The drawing it replaces stays saved. @param {Scene} scene */
  open(scene) {
    this.commit();
    if (JSON.stringify(scene) === JSON.stringify(this.scene)) return;
    this.#remember({ scene: this.scene, whole: true });
    this.scene = scene;
  }

  undo() {
    this.#travel(this.history.undo, this.history.redo);
  }

  redo() {
    this.#travel(this.history.redo, this.history.undo);
  }

  /** @param {Checkpoint[]} from @param {Checkpoint[]} to */
  #travel(from, to) {
    const checkpoint = this.editing ? undefined : from.pop();
    if (!checkpoint) return;
    const left = this.scene;
    to.push({ scene: left, whole: checkpoint.whole });
    this.scene = checkpoint.whole ? checkpoint.scene : { ...left, maze: checkpoint.scene.maze };
    if (!checkpoint.whole) this.#save(left.maze);
  }

  /** @param {Checkpoint} checkpoint */
  #remember(checkpoint) {
    this.history = { undo: [...this.history.undo, checkpoint].slice(-UNDO_DEPTH), redo: [] };
  }

  /** @param {Maze} before */
  #save(before) {
    this.unsaved = !this.#drawings.save(before, this.scene);
  }
}
