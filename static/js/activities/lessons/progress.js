// A student's way through the lessons: the page in hand, and the answers given so far.

/** @import { Lesson, Place } from "./pages.js" */
/** @import { Maze } from "../../core/maze.js" */
/** @import { Session } from "../../app/session.js" */
import { fetchLessons, holdsFor, placesIn, sceneAt } from "./pages.js";
import { EIGHT_QUEENS, isPredicting, readStep, sceneOf } from "../../core/scene.js";

export class Course {
  /** @type {Lesson[]} */
  lessons = [];
  /** @type {Place[]} */
  places = [];
  #session;
  #classicMaze;

  /**
   * @param {Session} session @param {Maze} classicMaze
   * @param {Record<string, number>} [answers] The choice made on each page, by its name.
   */
  constructor(session, classicMaze, answers = {}) {
    this.#session = session;
    this.#classicMaze = classicMaze;
    this.answers = answers;
    session.watch(() => {
      const { asking } = this;
      if (asking !== session.player.asking) session.control((player) => player.asking = asking);
    });
  }

  /** @returns {Promise<boolean>} Whether the lessons are at hand. */
  async load() {
    const fetched = this.lessons.length ? [] : await fetchLessons().catch(() => []);
    if (this.lessons.length === 0) [this.lessons, this.places] = [fetched, placesIn(fetched)];
    return this.lessons.length > 0;
  }

  /** The page in hand. It steps aside for Predict. */
  get place() {
    const { scene } = this.#session;
    return isPredicting(scene) ? undefined : this.places.find(({ name }) => name === scene.lesson);
  }

  /** Whether what the page says is still true of the scene. */
  get holds() {
    const { place } = this, { scene, algorithms } = this.#session;
    return place !== undefined && holdsFor(place.page, scene, algorithms);
  }

  get chosen() {
    return this.answers[this.place?.name ?? ""] ?? null;
  }

  get asking() {
    return this.holds && this.chosen === null;
  }

  /** @param {number} by Pages. @returns {Place | undefined} */
  placeAfter(by) {
    return this.place && this.places[this.places.indexOf(this.place) + by];
  }

  /** Ask its question afresh. @param {Place} place */
  open(place) {
    delete this.answers[place.name];
    this.#session.player.asking = true;
    this.#session.open(sceneAt(place), place.page.step);
  }

  /** @param {number} choice */
  answer(choice) {
    if (!this.place || !this.asking) return;
    const { name, page: { then, step } } = this.place;
    this.answers[name] = choice;
    this.#session.control((player) => {
      player.asking = false;
      player.seek(then === "play" ? step : readStep(then));
      if (then === "play") player.toggle();
    });
  }

  /** Put back the maze and the board that were there before. @param {boolean} onQueens */
  leave(onQueens) {
    const session = this.#session, { editor } = session;
    if (editor.scene.lesson) {
      const before = editor.history.undo.findLast(({ scene }) => !scene.lesson);
      session.open(before?.scene ?? sceneOf(this.#classicMaze), 0, before?.drawing);
    }
    if (session.queens.lesson) session.open(EIGHT_QUEENS);
    session.showQueens(onQueens);
  }
}
