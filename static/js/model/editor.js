// The maze scene being worked on, and the ways back to earlier ones.

/** @import { Drawings } from "./drawings.js" */
/** @import { Maze } from "./maze.js" */
/** @import { MazeScene } from "./scene.js" */
import { sameMaze } from "./maze.js";

/**
 * @typedef {object} Checkpoint
 * @property {MazeScene} scene
 * @property {string | null} drawing
 * @property {boolean} whole Another scene was opened over this one, rather than its maze edited.
 */
/** @typedef {{undo: Checkpoint[], redo: Checkpoint[]}} History */

const UNDO_DEPTH = 500;

export class Editor {
  #drawings;
  /** @type {MazeScene | null} The scene before the edit in progress. */
  #original = null;
  /** @type {Maze | null} The maze as it was last stored, if a later edit could not be. */
  #lastStored = null;
  /** Counts the turns from one scene to another, as opposed to edits. */
  turns = 0;

  /**
   * @param {Drawings} drawings @param {MazeScene} scene
   * @param {string | null} [drawing] The id under which the scene is saved, once it is the user's.
   * @param {History} [history]
   */
  constructor(drawings, scene, drawing = null, history = { undo: [], redo: [] }) {
    this.#drawings = drawings;
    this.scene = scene;
    this.drawing = drawing;
    this.history = history;
  }

  /** The latest edit could not be kept in the browser's storage. */
  get unsaved() {
    return this.#lastStored !== null;
  }

  get editing() {
    return this.#original !== null;
  }

  /** Show an edit in progress, until `commit` or `cancel`. @param {Maze} maze */
  preview(maze) {
    this.#original ??= this.scene;
    if (!sameMaze(maze, this.scene.maze)) this.scene = withMaze(this.scene, maze);
  }

  commit() {
    const original = this.#original;
    this.#original = null;
    if (!original || sameMaze(original.maze, this.scene.maze)) return;
    this.#remember({
      scene: original,
      drawing: this.drawing,
      whole: false,
    });
    this.#save(original.maze);
  }

  cancel() {
    this.scene = this.#original ?? this.scene;
    this.#original = null;
  }

  /**
   * Turn to another scene. The drawing it replaces stays saved.
   * @param {MazeScene} scene @param {string | null} [drawing]
   */
  open(scene, drawing = null) {
    this.commit();
    if (scene === this.scene || JSON.stringify(scene) === JSON.stringify(this.scene)) {
      this.drawing = drawing ?? this.drawing;
      return;
    }
    this.leave();
    this.#remember({ scene: this.scene, drawing: this.drawing, whole: true });
    this.#turnTo(scene, drawing);
  }

  /** Make sure that the drawing outlasts this tab's interest in it. */
  leave() {
    if (!this.unsaved) this.drawing = this.#drawings.rescue(this.drawing, this.scene);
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
    if (checkpoint.whole) this.leave();
    const left = this.scene;
    to.push({ scene: left, drawing: this.drawing, whole: checkpoint.whole });
    if (checkpoint.whole) return this.#turnTo(checkpoint.scene, checkpoint.drawing);
    this.scene = withMaze(left, checkpoint.scene.maze);
    this.#save(left.maze);
  }

  /** @param {MazeScene} scene @param {string | null} drawing */
  #turnTo(scene, drawing) {
    [this.scene, this.drawing, this.#lastStored] = [scene, drawing, null];
    this.turns++;
  }

  /** @param {Checkpoint} checkpoint */
  #remember(checkpoint) {
    this.history = { undo: [...this.history.undo, checkpoint].slice(-UNDO_DEPTH), redo: [] };
  }

  /** @param {Maze} before */
  #save(before) {
    const stored = this.#lastStored ?? before;
    const id = this.#drawings.save(this.drawing, stored, this.scene);
    this.drawing = id ?? this.drawing;
    this.#lastStored = id ? null : stored;
  }
}

/**
 * An edited maze is no longer the one that a generator builds.
 * @param {MazeScene} scene @param {Maze} maze
 */
function withMaze({ building: _, ...scene }, maze) {
  return { ...scene, maze };
}
