// The drawings made in this browser. Each has a key of its own, taken from its content, so two
// tabs never write over each other. Only the user deletes one.

/** @import { Maze } from "./maze.js" */
/** @import { Limits, Scene } from "./scene.js" */
/** @import { Store } from "./store.js" */
import { checkedScene } from "./scene.js";

/** @typedef {{scene: Scene, saved: number}} Drawing `saved` is in milliseconds since 1970. */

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
      .flatMap((key) => this.#read(key))
      .sort((a, b) => b.saved - a.saved);
  }

  /**
   * Keep `scene` in place of the maze it was edited from.
   * @param {Maze} before @param {Scene} scene @returns {boolean} Whether there was room.
   */
  save(before, scene) {
    const [oldKey, key] = [keyOf(before), keyOf(scene.maze)];
    const saved = this.#store.write(key, { scene, saved: Date.now() });
    if (saved && oldKey !== key) this.#store.remove(oldKey);
    return saved;
  }

  /** @param {Maze} maze */
  has(maze) {
    return this.#store.keys().includes(keyOf(maze));
  }

  /** @param {Maze} maze */
  remove(maze) {
    this.#store.remove(keyOf(maze));
  }

  /** @param {string} key @returns {Drawing[]} Empty if the entry is damaged. */
  #read(key) {
    try {
      const { scene, saved } = this.#store.read(key);
      return [{ scene: checkedScene(scene, this.#limits), saved: Number(saved) || 0 }];
    } catch {
      return [];
    }
  }
}

/**
 * Two 32-bit multiplicative hashes: `crypto.subtle` does not exist over plain http.
 * @param {Maze} maze
 */
function keyOf({ grid, start, goals }) {
  const text = JSON.stringify([grid, start, goals]);
  let first = 0x811c9dc5;
  let second = text.length;
  for (let index = 0; index < text.length; index++) {
    first = Math.imul(first ^ text.charCodeAt(index), 0x01000193);
    second = Math.imul(second ^ (second >>> 15) ^ text.charCodeAt(index), 0x5bd1e995);
  }
  return `${PREFIX}${(first >>> 0).toString(36)}-${(second >>> 0).toString(36)}`;
}
