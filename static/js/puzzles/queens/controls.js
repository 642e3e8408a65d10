// The size of the board, and whether to find the first solution or all of them.

/** @import { Session } from "../../app/session.js" */
import { byId, make, optionFor, saying, showChoice } from "../../ui/dom.js";

/** @param {Session} session */
export function mountControls(session) {
  const sizes = make("select", { id: "board-size" });
  sizes.dataset.label = "queens.count";
  sizes.onchange = () => session.configure({ n: Number(sizes.value) });
  const { options } = session.algorithms.find(({ id }) => id === "queens") ?? {};
  for (const n of options?.n.choices.map(Number) ?? []) {
    sizes.add(optionFor({ key: "queens.size", values: { n } }, n));
  }
  const buttons = [false, true].map((all) =>
    saying(make("button", { onclick: () => session.configure({ all }) }), {
      key: all ? "queens.all" : "queens.first",
    })
  );
  const row = make("div", { className: "row" }, sizes, ...buttons);
  row.dataset.when = "queens";
  byId("settings-rows").append(row);
  session.watch(({ options: { n, all } }) => {
    if (sizes.value !== String(n)) sizes.value = String(n);
    showChoice(buttons, (_, index) => Boolean(index) === all);
  });
}
