// The cases of an exercise that is being made. Each is open, hidden from students, or left out.

/** @import { Worked } from "./grader.js" */
/** @import { WrittenCase } from "./scenes.js" */
import { text } from "../../core/text.js";
import { make, saying, worded } from "../../ui/dom.js";
import { list } from "../../ui/fields.js";
import { verbatim } from "./results-dialog.js";

export const RESULTS = ["returns", "after", "prints"];

export class CaseTable {
  #table = make("table");
  element = make("div", { id: "case-table", tabIndex: 0, role: "group" }, this.#table);
  /** @type {{worked: Worked, use: HTMLSelectElement, isSuggested: boolean}[]} */
  #rows = [];
  /** @type {Map<string, string>} The teacher's choices. A hidden case must never open by itself. */
  #uses = new Map();

  /** The keys of the hidden cases. */
  get hidden() {
    return [...this.#uses].flatMap(([key, use]) => use === "hidden" ? [key] : []);
  }

  /** @param {string[]} keys */
  hide(keys) {
    for (const key of keys) this.#uses.set(key, "hidden");
  }

  /** @param {Worked[]} given @param {Worked[]} suggested @param {string[]} results */
  show(given, suggested, results) {
    this.element.ariaLabel = text("cases.title");
    this.#rows = [...given, ...suggested].map((worked, index) => {
      const [use, isSuggested] = [
        list("cases.use", ["open", "hidden", "out"]),
        index >= given.length,
      ];
      use.ariaLabel = text("exercise.verbatim", verbatim(worked.name).values);
      // A suggested call may be one that the task does not allow, so the teacher must choose it.
      const key = JSON.stringify(worked.fields);
      use.value = this.#uses.get(key) ?? (isSuggested ? "out" : "open");
      use.onchange = () => this.#uses.set(key, use.value);
      return { worked, use, isSuggested };
    });
    this.showResults(results);
  }

  /** @param {string[]} results */
  showResults(results) {
    /** @param {boolean} wanted */
    const rowsThat = (wanted) =>
      this.#rows.filter(({ isSuggested }) => isSuggested === wanted).map(({ worked, use }) =>
        make(
          "tr",
          {},
          make("th", { scope: "row" }, saying(make("code"), verbatim(worked.name))),
          ...results.map((kind) => make("td", {}, make("code", {}, worked.texts[kind]))),
          make("td", {}, use),
        )
      );
    const titles = ["case", ...results, "use"].map((name) => worded("th", `cases.${name}`));
    const useAll = worded("button", "cases.useAll", { className: "small" });
    useAll.onclick = () => {
      for (const { use, isSuggested } of this.#rows) {
        if (!isSuggested || use.value !== "out") continue;
        use.value = "open";
        use.dispatchEvent(new Event("change"));
      }
    };
    const suggested = rowsThat(true);
    const heading = make(
      "tr",
      { className: "suggested" },
      worded("td", "cases.suggested", { colSpan: titles.length - 1 }),
      make("td", {}, useAll),
    );
    this.#table.replaceChildren(
      make("thead", {}, make("tr", {}, ...titles)),
      make("tbody", {}, ...rowsThat(false), ...suggested.length ? [heading, ...suggested] : []),
    );
  }

  /** @param {string[]} results @returns {WrittenCase[]} */
  cases(results) {
    return this.#rows.filter(({ use }) => use.value !== "out").map(({ worked, use }) => ({
      ...worked.fields,
      ...Object.fromEntries(results.map((kind) => [kind, worked.results[kind]])),
      ...use.value === "hidden" ? { hidden: true } : {},
    }));
  }
}
