// The scene, the step and the activities' progress in each tab of the page.

/** @import { Saved } from "../activities/activity.js" */
/** @import { MazeScene, Scene } from "../core/scene.js" */
/** @import { Editor } from "../editor/editor.js" */
import { ACTIVITIES, ownerOf, withoutActivities } from "../activities/index.js";
import { sameMaze } from "../core/maze.js";
import { sameSearch, sceneOf, showsWalk } from "../core/scene.js";
import { puzzleOf, PUZZLES } from "../puzzles/index.js";

/**
 * @typedef {object} Tab
 * @property {Scene} [scene] The editor holds the scene of its own tab.
 * @property {number} step
 * @property {Record<string, Saved>} progress By each activity's field.
 */
/** @typedef {{current: string, tabs: Record<string, Tab>}} TabsState */

/** The tab whose maze can be drawn on, undone and saved. */
export const EDITOR_TAB = PUZZLES[0].tab;
/** A walk is replayed in a tab of its own, so that looking at it changes no drawing. */
export const WALK_REPLAY_TAB = "attempt";

/** @param {Scene} scene */
export function tabOf(scene) {
  return ownerOf(scene)?.field ?? puzzleOf(scene).tab;
}

/** Whether a scene is the editor's, in its own tab or in another. @param {Scene} scene */
export function isEditors(scene) {
  return tabOf(scene) === EDITOR_TAB || (!ownerOf(scene) && Boolean(puzzleOf(scene).face));
}

/** The scene as the editor's own tab shows it. @template {Scene} S @param {S} scene @returns {S} */
export function withoutFace(scene) {
  const { face } = puzzleOf(scene);
  if (!face) return scene;
  const { [face]: _, ...rest } = scene;
  return /** @type {S} */ (rest);
}

/** @type {WeakMap<Scene, Scene>} So that the same scene always gives the same object. */
const faces = new WeakMap();

export class Tabs {
  #editor;
  #state;

  /** @param {Editor} editor @param {TabsState} [state] */
  constructor(editor, state = { current: EDITOR_TAB, tabs: {} }) {
    this.#editor = editor;
    this.#state = state;
  }

  get state() {
    return this.#state;
  }

  get current() {
    return this.#state.current;
  }

  /** @returns {Tab} */
  get tab() {
    return this.#state.tabs[this.current] ??= { step: 0, progress: {} };
  }

  get scene() {
    return this.#sceneIn(this.current) ?? this.#editor.scene;
  }

  /** Whether the maze on show is the editor's. */
  get showsDrawing() {
    return this.current !== WALK_REPLAY_TAB && (isEditors(this.scene) || sharesMaze(this.scene));
  }

  /** Turn to a tab as it was left, if it has a scene. @param {string} id */
  show(id) {
    if (this.#sceneIn(id)) this.#state.current = id;
  }

  /** Show a scene in the tab that it belongs to. @param {Scene} scene @param {string | null} drawing */
  open(scene, drawing) {
    const isWalk = drawing === null && tabOf(scene) === EDITOR_TAB && showsWalk(scene);
    this.#state.current = isWalk ? WALK_REPLAY_TAB : tabOf(scene);
    if (sharesMaze(scene) && scene.maze && !sameMaze(scene.maze, this.#editor.scene.maze)) {
      this.#editor.open(sceneOf(scene.maze), null);
    }
    this.#replace(scene, (maze) => this.#editor.open(maze, drawing));
  }

  /** @param {Scene} scene */
  revise(scene) {
    if (this.current === WALK_REPLAY_TAB && !showsWalk(scene)) return this.open(scene, null);
    this.#replace(scene, (maze) => this.#editor.revise(maze));
  }

  /** @param {Scene} scene @param {(scene: MazeScene) => void} giveToEditor */
  #replace(scene, giveToEditor) {
    const before = this.scene;
    if (isEditors(scene) && this.current !== WALK_REPLAY_TAB) {
      giveToEditor(/** @type {MazeScene} */ (withoutFace(scene)));
    } else this.tab.scene = scene;
    // Progress on one search means nothing on another.
    const isSame = sameSearch(withoutActivities(before), withoutActivities(this.scene));
    for (const { field, place } of ACTIVITIES) {
      const goesOn = place === "tab" || (isSame && before[field] === scene[field]);
      if (!goesOn) delete this.tab.progress[field];
    }
  }

  /** @param {string} id @returns {Scene | undefined} */
  #sceneIn(id) {
    if (id === EDITOR_TAB) return this.#editor.scene;
    const [tab, own] = [this.#state.tabs[id], this.#editor.scene];
    const { face, firstScene } = PUZZLES.find((puzzle) => puzzle.tab === id) ?? {};
    if (face) {
      if (!faces.get(own)?.[face]) faces.set(own, { ...own, [face]: true });
      return faces.get(own);
    }
    const { maze } = own;
    if (tab?.scene && sharesMaze(tab.scene) && tab.scene.maze !== maze) {
      tab.scene = { ...tab.scene, maze };
    }
    return tab?.scene ?? firstScene;
  }
}

/** @param {Scene} scene */
function sharesMaze(scene) {
  return Boolean(scene.maze && puzzleOf(scene).sharesMaze);
}
