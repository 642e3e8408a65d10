// The list of lessons.

/** @import { Session } from "../../app/session.js" */
/** @import { Place } from "./pages.js" */
import { puzzleOf } from "../../scenes/puzzles.js";
import { byId, make, saying, worded } from "../../ui/dom.js";
import { showDialog } from "../../ui/popups.js";
import { PLACES } from "./pages.js";
import { openPage } from "./progress.js";

const THUMBNAIL = 52;

/** @param {Session} session */
export function showList(session) {
  /** @param {Place} place @param {number} index */
  function entryFor(place, index) {
    const { scene } = place.page;
    const picture = puzzleOf(scene).pictures?.thumbnail?.(scene, THUMBNAIL) ?? "";
    const values = { number: index + 1, title: place.lesson.title };
    const name = saying(make("span"), { key: "lesson.name", values });
    const onclick = () => {
      dialog.close();
      openPage(session, place);
      byId("lesson-words").focus();
    };
    return make("li", {}, make("button", { onclick }, picture, name));
  }

  const entries = PLACES.filter(({ index }) => index === 0).map(entryFor);
  const dialog = showDialog(
    "lessons",
    worded("p", "lessons.help", { className: "help" }),
    make("ol", { id: "lesson-list" }, ...entries),
  );
}
