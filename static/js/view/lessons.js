// The Lessons tab: the list of them, and the card above the maze for the page in hand.

/** @import { Lesson, Place } from "../model/lessons.js" */
/** @import { Maze, Position } from "../model/maze.js" */
/** @import { Session } from "../model/session.js" */
import { fetchLessons, holdsFor, placesIn, sceneAt, valuesOf } from "../model/lessons.js";
import { puzzleOf } from "../model/puzzles.js";
import { EIGHT_QUEENS, isPredicting, isQueens, readStep, sceneOf } from "../model/scene.js";
import { named } from "../model/sentences.js";
import { all, byId, make, onClick, say, saying, setAvailable } from "./dom.js";
import { setNotice } from "./notices.js";
import { paintPixels } from "./paint/pixels.js";
import { paintQueens } from "./paint/queens.js";
import { thumbnail } from "./paint/thumbnail.js";

const THUMBNAIL = 52;

/**
 * @param {Session} session @param {string[]} files @param {Maze} classicMaze
 * @returns {(cell: Position) => boolean} Offers it a pressed cell; true if that is one of the choices.
 */
export function mountLessons(session, files, classicMaze) {
  const dialog = byId("lessons-dialog", HTMLDialogElement);
  /** @type {Lesson[]} */
  let lessons = [];
  /** @type {Place[]} */
  let places = [];
  /** @type {Place | undefined} */
  let shown;
  /** @type {number | null} */
  let chosen = null;

  async function load() {
    if (lessons.length === 0) lessons = await fetchLessons(files).catch(() => []);
    if (places.length === 0) places = placesIn(lessons);
    setNotice("lessons", lessons.length ? null : { message: { key: "notice.noLessons" } });
    return lessons.length > 0;
  }

  /** @param {Place} place */
  function open(place) {
    [shown, session.player.asking] = [undefined, true];
    byId("lesson-card").hidden = false;
    session.open(sceneAt(place), place.page.step);
    showCard(place); // At once, or the last page could still be answered.
  }

  /** Put back the maze and the board that were there before. @param {boolean} onQueens */
  function leave(onQueens) {
    const { editor } = session;
    if (editor.scene.lesson) {
      const before = editor.history.undo.findLast(({ scene }) => !scene.lesson);
      session.open(before?.scene ?? sceneOf(classicMaze), 0, before?.drawing);
    }
    if (session.queens.lesson) session.open(EIGHT_QUEENS);
    session.showQueens(onQueens);
  }

  /** @param {number} by */
  function turn(by) {
    const index = shown ? places.indexOf(shown) + by : -1;
    if (index === places.length) showList();
    else if (index >= 0) open(places[index]);
  }

  async function showList() {
    if (!await load()) return;
    byId("lesson-list").replaceChildren(...places.filter(({ index }) => index === 0).map(entryFor));
    if (!dialog.open) dialog.showModal();
  }

  /** @param {Place} place @param {number} number */
  function entryFor(place, number) {
    const { scene } = place.page;
    const picture = thumbnail(
      puzzleOf(scene).size(scene),
      THUMBNAIL,
      (sheet, layout) =>
        isQueens(scene)
          ? paintQueens(sheet, layout, scene, null)
          : paintPixels(sheet, layout, scene.maze, null),
    );
    const values = { number: number + 1, title: place.lesson.title };
    const button = make(
      "button",
      {},
      picture,
      saying(make("span"), { key: "lesson.name", values }),
    );
    button.onclick = () => {
      dialog.close();
      open(place);
      byId("lesson-words").focus();
    };
    return make("li", {}, button);
  }

  /** @param {Place} place @param {number} choice */
  function answer({ page }, choice) {
    if (chosen !== null) return;
    [chosen, session.player.asking] = [choice, false];
    session.seek(page.then === "play" ? page.step : readStep(page.then));
    if (page.then === "play") session.control((player) => player.toggle());
  }

  /** @param {Place} place */
  function showCard(place) {
    const { lesson, index, page } = place;
    const values = valuesOf(page);
    if (place !== shown) {
      [shown, chosen] = [place, null];
      byId("lesson-choices").replaceChildren(
        ...page.choices.map((key, choice) =>
          saying(make("button", { onclick: () => answer(place, choice) }), { key, values })
        ),
      );
    }
    const holds = holdsFor(page, session.scene, session.algorithms);
    const number = lessons.indexOf(lesson) + 1;
    say(byId("lesson-title"), { key: "lesson.name", values: { number, title: lesson.title } });
    say(byId("lesson-page"), {
      key: "lesson.page",
      values: { page: index + 1, pages: lesson.pages.length },
    });
    const verdict = { key: chosen === page.answer ? "predict.right" : "predict.wrong" };
    const words = chosen === null
      ? [{ key: page.text, values }]
      : [verdict, { key: page.why, values }];
    say(byId("lesson-words"), ...(holds ? words : [{ key: "lesson.changed" }]));
    say(byId("lesson-question"), { key: page.question, values });
    byId("lesson-card").dataset.verdict = holds && chosen !== null
      ? String(chosen === page.answer)
      : "";
    all("#lesson-choices button").forEach((button, choice) => {
      const judged = choice === page.answer ? "right" : choice === chosen ? "wrong" : "neither";
      button.dataset.judged = chosen === null ? "" : judged;
    });
    byId("lesson-asking").hidden = !holds;
    byId("lesson-reset").hidden = holds;
    byId("lesson-next").classList.toggle("primary", chosen !== null);
    const onward = place === places.at(-1)
      ? "list"
      : index + 1 === lesson.pages.length
      ? "nextLesson"
      : "next";
    say(byId("lesson-onward"), { key: `lesson.${onward}` });
    setAvailable("lesson-previous", place !== places[0]);
  }

  onClick("lessons-tab", showList);
  onClick("lesson-previous", () => turn(-1));
  onClick("lesson-next", () => turn(1));
  onClick("lesson-reset", () => turn(0));
  onClick("lesson-close", () => leave(false));
  byId("puzzle-tabs").addEventListener("click", ({ target }) => {
    const tab = target instanceof Element && target.closest("button")?.value;
    if (tab && tab !== "lessons" && session.scene.lesson) leave(tab === "queens");
  }, { capture: true });

  let requested = false;
  session.watch(() => {
    const name = session.scene.lesson;
    if (name && !requested) {
      requested = true;
      load().then(() => session.refresh());
    }
    const place = places.find((place) => place.name === name);
    byId("lesson-card").hidden = !place || isPredicting(session.scene);
    if (place) showCard(place);
    else shown = undefined;
    const asking = Boolean(place) && chosen === null && !byId("lesson-asking").hidden &&
      !byId("lesson-card").hidden;
    if (asking !== session.player.asking) session.control((player) => player.asking = asking);
  });

  // Past the end of the replay, a clicker shows the answer and then turns the page.
  addEventListener("keydown", (event) => {
    const idle = session.player.atEnd && !byId("lesson-card").hidden &&
      !document.querySelector("dialog[open]");
    if (event.key !== "PageDown" || !shown || !idle || event.repeat) return;
    event.preventDefault();
    if (chosen === null) answer(shown, shown.page.answer);
    else turn(1);
  }, { capture: true });

  return (cell) => {
    const choices = all("#lesson-asking:not([hidden]) button");
    const choice = shown && choices.find((button) => button.textContent === named(cell));
    choice?.click();
    return Boolean(choice);
  };
}
