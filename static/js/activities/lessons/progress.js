// A student's way through the lessons: the page on show, and the answers given so far.

/** @import { Session } from "../../app/session.js" */
/** @import { Spot } from "../../paint/stage.js" */
/** @import { Activity, Hidden, Saved } from "../../scenes/activity.js" */
/** @import { Place } from "./pages.js" */
import { readStep } from "../../core/scene.js";
import { choiceNaming, holdsFor, PLACES, sceneAt } from "./pages.js";

/** Stands for a choice where the answer was shown without one. */
export const SHOWN = -1;

/**
 * Open a page with its question, even if it was answered before.
 * @param {Session} session @param {Place} place
 */
export function openPage(session, place) {
  session.open(sceneAt(place), place.page.step);
  if (session.activity instanceof LessonProgress) session.activity.askAgain();
}

/** @implements {Activity} */
export class LessonProgress {
  commands = { forward: () => this.forward(), backward: () => this.backward() };
  #session;
  /** @type {Record<string, number>} The choice made on each page, by the page's name. */
  #answers;
  #afterLastPage;

  /** @param {Session} session @param {Saved} saved @param {() => void} afterLastPage */
  constructor(session, saved, afterLastPage) {
    this.#session = session;
    this.#answers = saved.answers = { ...saved.answers };
    this.#afterLastPage = afterLastPage;
    /** Undefined if a link names a page that this version does not have. */
    this.place = PLACES.find(({ name }) => name === session.scene.lesson);
  }

  /** Whether what the page says is still true of the scene. */
  get holds() {
    const { scene, algorithms } = this.#session;
    const page = this.place?.page;
    if (!page || !holdsFor(page, scene, algorithms)) return false;
    // The question is about one step, and another level of detail counts its steps differently.
    return this.chosen !== null || (scene.detail ?? "moves") === (page.scene.detail ?? "moves");
  }

  get chosen() {
    const choice = this.#answers[this.place?.name ?? ""];
    return Number.isInteger(choice) ? choice : null;
  }

  get isAsking() {
    return this.chosen === null && this.holds;
  }

  get inHand() {
    if (!this.place || !this.holds) return null;
    return { value: this.place.name, isDue: true, isRevealed: this.chosen !== null };
  }

  get limit() {
    return this.place && this.isAsking ? this.place.page.step : Infinity;
  }

  /** @returns {Hidden[]} */
  get hidden() {
    return this.isAsking ? ["result", ...this.place?.page.hides ?? []] : [];
  }

  /** @param {Spot} cell */
  press(cell) {
    const choice = this.place ? choiceNaming(this.place.page, cell) : -1;
    if (choice >= 0) this.answer(choice);
  }

  /** Show the answer, then finish the replay if it is playing, then turn the page. */
  forward() {
    if (!this.place) return false;
    if (this.isAsking) this.answer(SHOWN);
    else if (this.#session.playback.playing) this.#session.seek(Infinity);
    else this.turn(1);
    return true;
  }

  backward() {
    if (this.place) this.turn(this.placeAfter(-1) ? -1 : 0);
    return this.place !== undefined;
  }

  /** @param {number} pages @returns {Place | undefined} */
  placeAfter(pages) {
    return this.place && PLACES[PLACES.indexOf(this.place) + pages];
  }

  /** @param {number} pages */
  turn(pages) {
    const place = this.placeAfter(pages);
    if (place) openPage(this.#session, place);
    else if (pages > 0) this.#afterLastPage();
  }

  /** @param {number} choice */
  answer(choice) {
    if (!this.place || !this.isAsking) return;
    const { name, page: { then, step } } = this.place;
    this.#answers[name] = choice;
    this.#session.seek(then === "play" ? step : readStep(then));
    if (then === "play") this.#session.setPlaying(true);
  }

  askAgain() {
    if (!this.place) return;
    delete this.#answers[this.place.name];
    this.#session.seek(this.place.page.step);
  }
}
