// Shows that Python is on its way, while something waits for it.

/** @import { ShowProgress } from "./service.js" */
import { all, make, say } from "../ui/dom.js";

/** @returns {ShowProgress} */
export function mountProgress() {
  const words = make("span", { id: "python-words" });
  const bar = make("progress");
  bar.setAttribute("aria-labelledby", words.id);
  const box = make("p", { id: "python-progress", role: "status" }, words, bar);
  return (share) => {
    if (share === null) return box.remove();
    say(words, { key: share < 1 ? "site.fetching" : "site.starting" });
    if (share < 1) bar.value = share;
    else bar.removeAttribute("value");
    // It goes where the user is looking.
    const places = ["dialog[open] > *", "#walk .below", "#notices", "main"];
    const place = places.flatMap((selector) => all(selector))
      .find((element) => (element.parentElement ?? element).getClientRects().length > 0);
    if (box.parentElement === place) return;
    place?.insertBefore(box, place.querySelector(":scope > :is(.actions, #sheets)"));
  };
}
