// Joins the editor, the server and the player, and tells the views what to show.

/** @import { Editor } from "../editor/editor.js" */
/** @import { Maze } from "../core/maze.js" */
/** @import { Phrase } from "../core/text.js" */
/** @import { Pane } from "../replay/panes.js" */
/** @import { Algorithm, Options } from "../core/algorithms.js" */
/** @import { QueensScene, Recipe, Scene } from "../core/scene.js" */
/** @import { Answer, Ask } from "../server/solver.js" */
import { panesOnShow } from "../replay/panes.js";
import { Pen } from "../editor/drawing.js";
import { Player } from "../replay/player.js";
import { puzzleOf } from "../puzzles/index.js";
import { Quiz } from "../activities/predict/quiz.js";
import { settingsOf } from "../core/algorithms.js";
import { Replay } from "../replay/replay.js";
import { EIGHT_QUEENS, isPredicting, isQueens, panesOf, sameSearch } from "../core/scene.js";
import { Solver } from "../server/solver.js";
import { suitsThinWalls } from "../core/thin-walls.js";

/**
 * All that is on screen: the chosen pane, which the panel is about, and all the panes. An `aside`
 * is said in place of the narration, until anything else happens.
 * @typedef {Pane & {panes: Pane[], chosen: number, aside: Phrase | null}} Shown
 */

/** @typedef {number | "same place"} Destination Where the replay goes after a change. */

/** How long a change may wait for its search, so that the two appear together, with no flicker. */
const GRACE_MS = 60;

export class Session {
  player = new Player();
  pen = new Pen(this);
  /** @type {Exclude<Answer, {kind: "solved"}> | null} */
  trouble = null;
  /** @type {Shown} */
  shown;
  #solver;
  /** @type {((shown: Shown) => void)[]} */
  #listeners = [];
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #grace;
  // The maze lives in the editor, so a visit to the queens leaves it and its history alone.
  /** @type {QueensScene} */
  queens = EIGHT_QUEENS;
  #onQueens = false;
  #chosen = 0;
  /** The step of the puzzle that is not on show. */
  parkedStep = 0;

  /**
   * It shows nothing until the first `open`.
   * @param {Editor} editor @param {Algorithm[]} algorithms @param {Ask} ask
   */
  constructor(editor, algorithms, ask) {
    this.editor = editor;
    this.algorithms = algorithms;
    this.shown = this.#current(null);
    this.#solver = new Solver(ask, (answer) => this.#receive(answer));
  }

  /** @returns {Scene} */
  get scene() {
    return this.#onQueens ? this.queens : this.editor.scene;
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

  /** Have every view show the same again. */
  refresh() {
    this.#publish(this.shown.aside);
  }

  /** @param {number} step */
  seek(step) {
    this.control((player) => player.seek(step));
  }

  /** Pause, and say something in place of the narration. @param {Phrase | null} phrase */
  remark(phrase) {
    this.player.playing = false;
    this.#publish(phrase);
  }

  /** @param {Maze} maze */
  edit(maze) {
    this.change(() => {
      this.editor.preview(maze);
      this.editor.commit();
    });
  }

  /** @param {Scene} scene @param {number} [step] @param {string | null} [drawing] Its id. */
  open(scene, step = 0, drawing = null) {
    this.pen.forget();
    this.change(() => {
      this.editor.commit();
      if (isQueens(scene) !== this.#onQueens) this.parkedStep = this.player.step;
      this.#onQueens = isQueens(scene);
      if (isQueens(scene)) this.queens = scene;
      else this.editor.open(scene, drawing);
    }, step);
  }

  /**
   * Search another maze in the same way as this one.
   * @param {Maze} maze @param {Recipe} [building]
   */
  openMaze(maze, building) {
    const { scene } = this.editor;
    const look = scene.look && suitsThinWalls(maze) ? scene.look : undefined;
    this.open({
      maze,
      ...settingsOf(scene, this.algorithms),
      compare: scene.compare,
      look,
      building,
    });
  }

  /** Turn to the queens or to the maze, as it was left. @param {boolean} onQueens */
  showQueens(onQueens) {
    if (onQueens === this.#onQueens) return;
    this.open(onQueens ? this.queens : this.editor.scene, this.parkedStep);
  }

  /** Send the search again, in place of one that has had no answer. */
  askAgain() {
    this.#solver.solve(this.scene);
    this.trouble = null;
    this.#publish();
  }

  /** @param {number} pane */
  choose(pane) {
    this.#chosen = pane;
    this.#publish();
  }

  /**
   * Change how the puzzle on show is searched or shown.
   * @param {Scene} scene @param {Destination} [step]
   */
  revise(scene, step) {
    this.change(() => {
      if (isQueens(scene)) this.queens = scene;
      else this.editor.revise(scene);
    }, step);
  }

  /**
   * Change the chosen pane's algorithm or options.
   * @param {Options} changes @param {number} [step]
   */
  configure(changes, step) {
    const { scene } = this;
    const panes = panesOf(scene);
    const chosen = Math.min(this.#chosen, panes.length - 1);
    const changed = Object.keys(changes).filter((name) => changes[name] !== panes[chosen][name]);
    if (changed.length === 0) return this.change(() => {}, step);
    if (isQueens(scene)) return this.revise({ ...scene, ...changes }, step);
    const compare = scene.compare?.with(chosen, { ...scene.compare[chosen], ...changes });
    if (compare) this.revise({ ...scene, compare }, step);
    else this.revise({ ...scene, ...changes }, String(changed) === "detail" ? "same place" : step);
  }

  undo() {
    if (!this.#onQueens) this.change(() => this.editor.undo());
  }

  redo() {
    if (!this.#onQueens) this.change(() => this.editor.redo());
  }

  /**
   * Run an action that may change the scene, and search again if it did.
   * @param {(editor: Editor) => void} action @param {Destination} [step]
   */
  change(action, step) {
    action(this.editor);
    const { wanted } = this.#solver;
    if (!wanted || !sameSearch(this.scene, wanted)) {
      if (step === "same place") this.player.unloadKeepingPlace();
      else this.player.unload();
      this.#solver.solve(this.scene, this.editor.editing);
      if (this.trouble?.kind === "refused") this.trouble = null;
    }
    if (typeof step === "number") this.player.seek(step);
    const awaited = this.shown.replay && !this.player.loaded;
    if (awaited) this.#grace ??= setTimeout(() => this.#publish(), GRACE_MS);
    else this.#publish();
  }

  /** @param {Answer} answer */
  #receive(answer) {
    this.trouble = answer.kind === "solved" ? null : answer;
    if (answer.kind === "solved") {
      const { size, playSeconds } = puzzleOf(this.scene);
      const replays = answer.results.map((result) => new Replay(result, size(this.scene)));
      if (isPredicting(this.scene)) {
        this.player.quiz = new Quiz(replays[0], this.#current(null));
        this.player.seek(Infinity); // As far as the first question.
      }
      this.player.load(...replays);
      this.player.fitSpeedTo(playSeconds);
    }
    this.#publish();
  }

  /** @param {Phrase | null} aside @returns {Shown} */
  #current(aside) {
    const panes = panesOnShow(this.scene, this.algorithms, this.player);
    const chosen = this.#chosen = Math.min(this.#chosen, panes.length - 1);
    return { ...panes[chosen], panes, chosen, aside };
  }

  /** @param {Phrase | null} [aside] */
  #publish(aside = null) {
    clearTimeout(this.#grace);
    this.#grace = undefined;
    this.shown = this.#current(aside);
    for (const listener of this.#listeners) listener(this.shown);
  }
}
