// The drawings made in this browser, each under an id of its own. Only the user deletes one.

/** @import { Limits, MazeScene } from "../core/scene.js" */
/** @import { Store } from "../core/store.js" */
import { withoutActivities } from "../activities/index.js";
import { sameMaze } from "../core/maze.js";
import { checkedMazeScene } from "../core/scene.js";

/** @typedef {{id: string, scene: MazeScene, saved: number}} Drawing `saved` is as `Date.now()`. */

const PREFIX = "mazetrace.drawing.v1.";

export class Drawings {
  #store;
  #limits;

  /** @param {Store} store @param {Limits} limits */
  constructor(store, limits) {
    this.#store = store;
    this.#limits = limits;
  }

  /** @returns {Drawing[]} The newest first. */
  list() {
    return this.#store.keys()
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => this.get(key.slice(PREFIX.length)) ?? [])
      .sort((a, b) => b.saved - a.saved);
  }

  /** @param {string | null} id @returns {Drawing | null} Null if it is absent or damaged. */
  get(id) {
    if (id === null) return null;
    try {
      const { scene, saved } = this.#store.read(PREFIX + id);
      return { id, scene: checkedMazeScene(scene, this.#limits), saved: Number(saved) || 0 };
    } catch {
      return null;
    }
  }

  /**
   * Keep a change. If another tab has changed the drawing meanwhile, this becomes a second one.
   * @param {string | null} id @param {MazeScene} before As last saved. @param {MazeScene} scene
   * @returns {string | null} Its id, or null if there was no room.
   */
  save(id, before, scene) {
    const stored = this.get(id);
    const untouched = stored && sameDrawing(stored.scene, before);
    return this.put({ id: untouched ? stored.id : newId(), scene, saved: Date.now() });
  }

  /**
   * Before a tab leaves a drawing: if another tab has drawn over it, keep this version too.
   * @param {string | null} id @param {MazeScene} scene @returns {string | null} Its id.
   */
  rescue(id, scene) {
    const stored = this.get(id);
    if (!stored || sameMaze(stored.scene.maze, scene.maze)) return id;
    return this.put({ id: newId(), scene, saved: stored.saved - 1 }) ?? id;
  }

  /** @param {Drawing} drawing @returns {string | null} Its id, or null if there was no room. */
  put({ id, scene, saved }) {
    return this.#store.write(PREFIX + id, { scene: withoutActivities(scene), saved }) ? id : null;
  }

  /** @param {string} id */
  remove(id) {
    this.#store.remove(PREFIX + id);
  }
}

/** Whether they have the same maze and the same words. @param {MazeScene} a @param {MazeScene} b */
export function sameDrawing(a, b) {
  return sameMaze(a.maze, b.maze) && a.title === b.title && a.note === b.note;
}

/** `crypto.randomUUID` does not exist over plain http. */
export function newId() {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (n) => n.toString(36)).join("-");
}
