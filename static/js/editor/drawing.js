// One stroke on the session's maze, from the press to the release.

/** @import { Position } from "../core/maze.js" */
/** @import { Session } from "../app/session.js" */
/** @import { Brush, Stroke } from "./stroke.js" */
import { beginStroke } from "./stroke.js";

export class Pen {
  #session;
  /** @type {{draw: Stroke, step: number, playing: boolean} | null} With the player as it was. */
  #stroke = null;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Brush} brush @param {Position} origin */
  press(brush, origin) {
    const { editor: { scene }, player: { atEnd, step, playing } } = this.#session;
    // What is half built is not what would be drawn on, so the first press only finishes it.
    if (scene.building && !atEnd) return this.#session.seek(Infinity);
    this.#stroke = { draw: beginStroke(scene.maze, brush, origin), step, playing };
    this.drag(origin, false);
  }

  /** @param {Position} pointer @param {boolean} straight */
  drag(pointer, straight) {
    const maze = this.#stroke?.draw(pointer, straight);
    if (maze) this.#session.change((editor) => editor.preview(maze));
  }

  lift() {
    this.forget();
    this.#session.change((editor) => editor.commit());
  }

  /** Take back the stroke, as if it had never begun. */
  cancel() {
    const { step, playing } = this.#stroke ?? this.#session.player;
    this.forget();
    this.#session.change((editor) => editor.cancel(), step);
    if (playing) this.#session.control((player) => player.playing = true);
  }

  /** Draw no more until the next press. */
  forget() {
    this.#stroke = null;
  }
}
