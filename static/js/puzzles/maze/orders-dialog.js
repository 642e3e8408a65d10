// Tries all 24 orders of the directions on the current maze.

/** @import { Result } from "../../replay/replay.js" */
/** @import { Session } from "../../app/session.js" */
import { WAYS } from "../../core/ways.js";
import { ORDERS } from "./orders.js";
import { asProblem } from "../../core/problem.js";
import { sendForJson } from "../../server/requests.js";
import { numeral } from "../../core/text.js";
import { all, byId, make, onClick, say } from "../../ui/dom.js";

/** @param {Session} session */
export function mountOrdersDialog(session) {
  const dialog = byId("orders-dialog", HTMLDialogElement);
  const status = byId("orders-status");

  /** @param {string} order */
  function rowFor(order) {
    const arrows = Array.from(order, (way) => WAYS[way].arrow).join("");
    const button = make("button", { className: "quiet" }, make("b", {}, order), arrows);
    const cells = [0, 1, 2].map(() => make("td"));
    const row = make("tr", {}, make("th", { scope: "row" }, button), ...cells);
    if (order === session.shown.options.order) row.ariaCurrent = "true";
    row.onclick = () => {
      dialog.close();
      // The table is of the plain search for a first path, so that is what a row loads.
      session.configure({ algorithm: "backtrack", order, mistake: undefined }, 0);
    };
    return { row, cells };
  }

  // One request at a time: a large maze fills the table as it goes, and closing it stops the work.
  /** @param {AbortSignal} signal */
  async function fill(signal) {
    const rows = ORDERS.map(rowFor);
    all("tbody", dialog).forEach((half, index) =>
      half.replaceChildren(...rows.slice(index * 12, index * 12 + 12).map(({ row }) => row))
    );
    say(status, { key: "counter.waiting" });
    /** @type {number[]} */
    const lengths = [];
    const { maze } = session.scene;
    for (const [index, order] of ORDERS.entries()) {
      const result = await sendForJson("api/solve", { maze, order }, signal);
      if (signal.aborted) return;
      figures(result).forEach((figure, column) => rows[index].cells[column].append(figure));
      lengths.push(result.path?.length ?? 0);
    }
    const [fewest, most] = [Math.min(...lengths) - 1, Math.max(...lengths) - 1];
    const key = most < 0 ? "orders.none" : fewest === most ? "orders.same" : "orders.range";
    say(status, { key, values: { fewest, most } });
    if (fewest === most) return;
    rows.forEach(({ row }, index) => row.classList.toggle("best", lengths[index] - 1 === fewest));
  }

  onClick("all-orders", () => {
    const controller = new AbortController();
    dialog.addEventListener("close", () => controller.abort(), { once: true });
    fill(controller.signal).catch((error) => {
      if (!controller.signal.aborted) say(status, asProblem(error));
    });
    dialog.showModal();
  });
}

/** @param {Result} result */
function figures({ path = [], stats = {} }) {
  return [
    path.length ? numeral(path.length - 1) : "–",
    numeral(stats.visited),
    numeral(stats.dead_ends),
  ];
}
