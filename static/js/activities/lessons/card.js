// The card above the board, for the page of a lesson that is on show.

/** @import { Session } from "../../app/session.js" */
/** @import { Place } from "./pages.js" */
import { EDITOR_TAB } from "../../scenes/tab-of.js";
import { addCard } from "../../ui/card.js";
import { icon, iconButton, make, say, saying, worded } from "../../ui/dom.js";
import { LESSON_LIST, mistakeIn, valuesOf } from "./pages.js";
import { LessonProgress, SHOWN } from "./progress.js";

/** @param {Session} session */
export function mountCard(session) {
  /** @param {(progress: LessonProgress) => void} action */
  const acting = (action) => () => {
    if (session.activity instanceof LessonProgress) action(session.activity);
  };
  const [title, pageNumber] = [make("h2"), make("p", { id: "lesson-page", className: "help" })];
  const previous = iconButton("back", "lesson.previous", acting((progress) => progress.turn(-1)));
  const onward = make("span");
  const next = make(
    "button",
    { id: "lesson-next", className: "small" },
    onward,
    icon("#icon-step"),
  );
  next.onclick = acting((progress) => progress.turn(1));
  const close = iconButton("cross", "lesson.close", () => session.showTab(EDITOR_TAB));
  close.classList.add("quiet", "editing");
  // An exported file holds the replay of only one page.
  previous.hidden = next.hidden = session.isRecorded;

  const words = make("p", { id: "lesson-words", tabIndex: -1, ariaLive: "polite" });
  const question = make("p", { id: "lesson-question", ariaLive: "polite" });
  const choices = make("div", { id: "lesson-choices" });
  const why = make("p", { id: "lesson-why", className: "verdict", ariaLive: "polite" });
  const asking = make("div", { id: "lesson-asking", role: "group" }, question, choices, why);
  asking.setAttribute("aria-labelledby", question.id);
  const reset = worded("button", "lesson.reset", { className: "small" });
  reset.onclick = acting((progress) => {
    progress.turn(0);
    words.focus();
  });
  const card = addCard("lesson", [title, pageNumber, previous, next, close], words, asking, reset);

  /** @param {LessonProgress} progress @param {Place} place */
  function showPage(progress, { lesson, index, page }) {
    const number = LESSON_LIST.indexOf(lesson) + 1;
    say(title, { key: "lesson.name", values: { number, title: lesson.title } });
    say(pageNumber, {
      key: "lesson.page",
      values: { page: index + 1, pages: lesson.pages.length },
    });
    const following = progress.placeAfter(1);
    const where = !following ? "list" : following.lesson === lesson ? "next" : "nextLesson";
    say(onward, { key: `lesson.${where}` });
    previous.ariaDisabled = String(!progress.placeAfter(-1));
    const values = valuesOf(page);
    say(question, { key: page.question, values });
    const hadFocus = choices.contains(document.activeElement);
    choices.replaceChildren(...page.choices.map((key, choice) => {
      const onclick = acting((progress) => progress.answer(choice));
      return saying(make("button", { onclick }), { key, values });
    }));
    if (hadFocus) words.focus();
  }

  /** @param {LessonProgress} progress @param {Place} place */
  function showAnswer({ holds, chosen }, { page }) {
    const values = valuesOf(page);
    const judged = chosen === SHOWN ? "shown" : chosen === page.answer ? "right" : "wrong";
    say(words, holds ? { key: page.text, values } : { key: "lesson.changed" });
    const mistake = chosen === null ? undefined : mistakeIn(page, chosen);
    const reasons = [...(mistake ? [mistake] : []), { key: page.why, values }];
    say(why, ...(chosen === null ? [] : [{ key: `judged.${judged}` }, ...reasons]));
    card.dataset.verdict = holds && chosen !== null ? judged : "";
    choices.querySelectorAll("button").forEach((button, choice) => {
      const mark = choice === page.answer ? "right" : choice === chosen ? "wrong" : "neither";
      button.dataset.judged = chosen === null ? "" : mark;
    });
    next.classList.toggle("primary", chosen !== null);
    [asking.hidden, reset.hidden] = [!holds, holds];
  }

  /** @type {Place | undefined} */
  let shownPlace;
  session.watch(() => {
    const progress = session.activity instanceof LessonProgress ? session.activity : null;
    card.hidden = !progress?.place;
    if (!progress?.place) return;
    if (progress.place !== shownPlace) showPage(progress, shownPlace = progress.place);
    showAnswer(progress, progress.place);
  });
}
