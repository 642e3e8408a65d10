// The maze scene being worked on, and the ways back to earlier ones.

/** @import { Drawings } from "../work/drawings.js" */
/** @import { Maze } from "../core/maze.js" */
/** @import { MazeScene } from "../core/scene.js" */
import { withoutActivities } from "../scenes/activities.js";
import { withMaze } from "../scenes/puzzles.js";
import { sameDrawing } from "../work/drawings.js";
import { sameMaze } from "../core/maze.js";

/**
 * @typedef {object} EditorState
 * @property {MazeScene} scene
 * @property {string | null} drawing The id under which the scene is saved, once it is the user's.
 * @property {boolean} [unsaved] The browser's storage had no room for its latest change.
 */
/**
 * @typedef {EditorState & {whole: boolean}} Checkpoint
 *   `whole`: another scene was opened over this one, rather than its maze edited.
 */
/** @typedef {{undo: Checkpoint[], redo: Checkpoint[]}} History */

const UNDO_DEPTH = 500;

export class Editor {
  #drawings;
  /** @type {MazeScene | null} The scene before the edit in progress. */
  #original = null;
  /** @type {MazeScene | null} The scene as it was last stored, if a later change could not be. */
  #lastStored = null;
  /** Counts the turns from one scene to another, as opposed to edits. */
  turns = 0;

  /** @param {Drawings} drawings @param {EditorState} work @param {History} [history] */
  constructor(drawings, { scene, drawing, unsaved = false }, history = { undo: [], redo: [] }) {
    this.#drawings = drawings;
    this.scene = scene;
    this.drawing = drawing;
    this.unsaved = unsaved;
    this.history = history;
  }

  /** @returns {EditorState} */
  get work() {
    return { scene: this.scene, drawing: this.drawing, unsaved: this.unsaved };
  }

  /** Drawings that were left while there was no room to save them. */
  get unsavedEarlier() {
    return [...this.history.undo, ...this.history.redo].filter(({ unsaved }) => unsaved);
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
    this.#remember({ scene: original, drawing: this.drawing, whole: false });
    this.#save(original);
  }

  /**
   * Change anything but the maze. A new title or note saves the scene as the user's drawing. A new
   * setting does not.
   * @param {MazeScene} scene
   */
  revise(scene) {
    const before = this.scene;
    this.scene = scene;
    if (this.editing) this.#original = this.#original && { ...scene, maze: this.#original.maze };
    else if (!sameDrawing(before, scene)) this.#save(before);
    else if (
      this.#drawings.get(this.drawing) &&
      !isAlike(withoutActivities(before), withoutActivities(scene))
    ) {
      this.#save(before);
    }
  }

  /** Make the scene one of the user's drawings, unless it is one already. */
  keep() {
    const twin = this.#drawings.list().find(({ scene }) => sameDrawing(scene, this.scene));
    this.drawing = twin?.id ?? null;
    this.#save(this.scene);
  }

  /** Save again, after room has been made in the browser's storage. */
  saveAgain() {
    if (this.unsaved) this.#save(this.scene);
    for (const checkpoint of this.unsavedEarlier) {
      const drawing = this.#drawings.save(null, checkpoint.scene, checkpoint.scene);
      if (drawing) Object.assign(checkpoint, { drawing, unsaved: false });
    }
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
    if (isAlike(scene, this.scene)) {
      this.drawing = drawing ?? this.drawing;
      return;
    }
    this.leave();
    this.#remember({ ...this.work, whole: true });
    this.#turnTo({ scene, drawing });
  }

  /** Make sure that the drawing is saved before this tab leaves it. */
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
    to.push({ ...this.work, unsaved: checkpoint.whole && this.unsaved, whole: checkpoint.whole });
    if (checkpoint.whole) return this.#turnTo(checkpoint);
    this.scene = withMaze(left, checkpoint.scene.maze);
    this.#save(left);
  }

  /** @param {EditorState} work */
  #turnTo({ scene, drawing, unsaved = false }) {
    [this.scene, this.drawing, this.unsaved, this.#lastStored] = [scene, drawing, unsaved, null];
    this.turns++;
  }

  /** @param {Checkpoint} checkpoint */
  #remember(checkpoint) {
    // An unsaved drawing exists nowhere else, so Undo must keep it.
    const unsaved = this.history.redo.filter(({ unsaved }) => unsaved);
    const undo = [...unsaved, ...this.history.undo, checkpoint].slice(-UNDO_DEPTH);
    this.history = { undo, redo: [] };
  }

  /** @param {MazeScene} before */
  #save(before) {
    const stored = this.#lastStored ?? before;
    const id = this.#drawings.save(this.drawing, stored, this.scene);
    this.drawing = id ?? this.drawing;
    this.unsaved = id === null;
    this.#lastStored = id ? null : stored;
  }
}

/** @param {MazeScene} a @param {MazeScene} b */
function isAlike(a, b) {
  return a === b || JSON.stringify(a) === JSON.stringify(b);
}
