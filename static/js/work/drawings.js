// The drawings made in this browser, each under an id of its own. Only the user deletes one.

/** @import { Limits, MazeScene } from "../core/scene.js" */
/** @import { Work } from "./store.js" */
import { withoutActivities } from "../scenes/activities.js";
import { sameMaze } from "../core/maze.js";
import { checkedMazeScene } from "../core/scene.js";
import { keyFor, newId } from "./store.js";

/** @typedef {{id: string, scene: MazeScene, saved: number}} Drawing `saved` is as `Date.now()`. */

export class Drawings {
  #store;
  #limits;

  /** @param {Work} store @param {Limits} limits */
  constructor(store, limits) {
    this.#store = store;
    this.#limits = limits;
  }

  /** @returns {Drawing[]} The newest first. */
  list() {
    return this.#store.ids("drawing").flatMap((id) => this.get(id) ?? [])
      .sort((a, b) => b.saved - a.saved);
  }

  /**
   * @param {string | null} id
   * @returns {Drawing | null} It returns null if the drawing is absent or damaged.
   */
  get(id) {
    if (id === null) return null;
    try {
      const { scene, saved } = this.#store.read(keyFor("drawing", id));
      return { id, scene: checkedMazeScene(scene, this.#limits), saved: Number(saved) || 0 };
    } catch {
      return null;
    }
  }

  /**
   * Keep a change. If another tab has changed the drawing meanwhile, this becomes a second one.
   * @param {string | null} id @param {MazeScene} before The scene as it was last saved.
   * @param {MazeScene} scene
   * @returns {string | null} Its id, or null if there was no room.
   */
  save(id, before, scene) {
    const stored = this.get(id);
    const untouched = stored && sameDrawing(stored.scene, before);
    return this.put({ id: untouched ? stored.id : newId(), scene, saved: Date.now() });
  }

  /**
   * Call this before a tab leaves a drawing. If another tab has drawn over it, this version is kept
   * too.
   * @param {string | null} id @param {MazeScene} scene
   * @returns {string | null} The id under which this version is kept.
   */
  rescue(id, scene) {
    const stored = this.get(id);
    if (!stored || sameMaze(stored.scene.maze, scene.maze)) return id;
    return this.put({ id: newId(), scene, saved: stored.saved - 1 }) ?? id;
  }

  /** @param {Drawing} drawing @returns {string | null} Its id, or null if there was no room. */
  put({ id, scene, saved }) {
    return this.#store.write(keyFor("drawing", id), { scene: withoutActivities(scene), saved })
      ? id
      : null;
  }

  /** @param {string} id */
  remove(id) {
    this.#store.remove(keyFor("drawing", id));
  }
}

/** Whether they have the same maze and the same words. @param {MazeScene} a @param {MazeScene} b */
export function sameDrawing(a, b) {
  return sameMaze(a.maze, b.maze) && a.title === b.title && a.note === b.note;
}
