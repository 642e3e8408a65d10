// The Lessons tab, and its list of lessons.

/** @import { Course } from "./progress.js" */
/** @import { Place } from "./pages.js" */
/** @import { Session } from "../../app/session.js" */
import { puzzleOf } from "../../puzzles/index.js";
import { isQueens } from "../../core/scene.js";
import { byId, make, onClick, saying } from "../../ui/dom.js";
import { mountLessonCard } from "./card.js";
import { setNotice } from "../../ui/notices.js";
import { paintPixels } from "../../paint/pixels.js";
import { paintQueens } from "../../puzzles/queens/paint.js";
import { thumbnail } from "../../paint/thumbnail.js";

const THUMBNAIL = 52;

/** @param {Session} session @param {Course} course @returns The card's `pick`. */
export function mountLessons(session, course) {
  const dialog = byId("lessons-dialog", HTMLDialogElement);
  const card = mountLessonCard(session, course, showList);

  async function load() {
    const loaded = await course.load();
    setNotice("lessons", loaded ? null : { message: { key: "notice.noLessons" } });
    return loaded;
  }

  async function showList() {
    if (!await load()) return;
    const firstPages = course.places.filter(({ index }) => index === 0);
    byId("lesson-list").replaceChildren(...firstPages.map(entryFor));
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
    const name = saying(make("span"), { key: "lesson.name", values });
    const onclick = () => {
      dialog.close();
      card.open(place);
      byId("lesson-words").focus();
    };
    return make("li", {}, make("button", { onclick }, picture, name));
  }

  onClick("lessons-tab", showList);
  byId("puzzle-tabs").addEventListener("click", ({ target }) => {
    const tab = target instanceof Element && target.closest("button")?.value;
    if (tab && tab !== "lessons" && session.scene.lesson) course.leave(tab === "queens");
  }, { capture: true });

  let requested = false;
  session.watch(() => {
    if (!session.scene.lesson || requested) return;
    requested = true;
    load().then(() => session.refresh());
  });
  return card.pick;
}
