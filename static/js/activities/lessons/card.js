// The card above the maze, for the page of a lesson that is in hand.

/** @import { Course } from "./progress.js" */
/** @import { Place } from "./pages.js" */
/** @import { Position } from "../../core/maze.js" */
/** @import { Session } from "../../app/session.js" */
import { choiceNaming, valuesOf } from "./pages.js";
import { all, byId, make, onClick, say, saying, setAvailable } from "../../ui/dom.js";

/** @param {Session} session @param {Course} course @param {() => void} afterLastPage */
export function mountLessonCard(session, course, afterLastPage) {
  /** @type {Place | undefined} The page whose choices are on the card. */
  let offered;

  /** @param {Place} place */
  function open(place) {
    course.open(place);
    show(); // At once: the session waits for the search, and the old choices could be pressed.
  }

  /** @param {number} by */
  function turn(by) {
    const place = course.placeAfter(by);
    if (place) open(place);
    else if (by > 0) afterLastPage();
  }

  function show() {
    const { place } = course;
    byId("lesson-card").hidden = !place;
    if (!place) return;
    showBar(course, place);
    if (place !== offered) offerChoices(course, offered = place);
    showQuestion(course, place);
  }

  onClick("lesson-previous", () => turn(-1));
  onClick("lesson-next", () => turn(1));
  onClick("lesson-reset", () => turn(0));
  onClick("lesson-close", () => course.leave(false));
  session.watch(show);

  // Past the end of the replay, a clicker shows the answer and then turns the page.
  addEventListener("keydown", (event) => {
    if (event.key !== "PageDown" || event.repeat || !course.place) return;
    if (!session.player.atEnd || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    if (course.asking) course.answer(course.place.page.answer);
    else turn(1);
  }, { capture: true });

  /** @param {Position} cell A pressed one. @returns {boolean} Whether it is one of the choices. */
  function pick(cell) {
    const choice = course.place && course.holds ? choiceNaming(course.place.page, cell) : -1;
    if (choice >= 0) course.answer(choice);
    return choice >= 0;
  }
  return { open, pick };
}

/** @param {Course} course @param {Place} place */
function showBar(course, { lesson, index }) {
  const number = course.lessons.indexOf(lesson) + 1;
  say(byId("lesson-title"), { key: "lesson.name", values: { number, title: lesson.title } });
  const values = { page: index + 1, pages: lesson.pages.length };
  say(byId("lesson-page"), { key: "lesson.page", values });
  const next = course.placeAfter(1);
  const onward = !next ? "list" : next.lesson === lesson ? "next" : "nextLesson";
  say(byId("lesson-onward"), { key: `lesson.${onward}` });
  byId("lesson-next").classList.toggle("primary", course.chosen !== null);
  setAvailable("lesson-previous", course.placeAfter(-1) !== undefined);
}

/** @param {Course} course @param {Place} place */
function offerChoices(course, { page }) {
  const values = valuesOf(page);
  byId("lesson-choices").replaceChildren(
    ...page.choices.map((key, choice) =>
      saying(make("button", { onclick: () => course.answer(choice) }), { key, values })
    ),
  );
}

/** @param {Course} course @param {Place} place */
function showQuestion({ holds, chosen }, { page }) {
  const values = valuesOf(page);
  const isRight = chosen === page.answer;
  const why = [{ key: isRight ? "predict.right" : "predict.wrong" }, { key: page.why, values }];
  say(byId("lesson-words"), holds ? { key: page.text, values } : { key: "lesson.changed" });
  say(byId("lesson-why"), ...(chosen === null ? [] : why));
  say(byId("lesson-question"), { key: page.question, values });
  byId("lesson-card").dataset.verdict = holds && chosen !== null ? String(isRight) : "";
  all("#lesson-choices button").forEach((button, choice) => {
    const judged = choice === page.answer ? "right" : choice === chosen ? "wrong" : "neither";
    button.dataset.judged = chosen === null ? "" : judged;
  });
  byId("lesson-asking").hidden = !holds;
  byId("lesson-reset").hidden = holds;
}
