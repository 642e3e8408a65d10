// The controls for the algorithm and its options. Each shows only if the algorithm has its option.

/** @import { Session } from "../app/session.js" */
import { WAYS } from "../replay/events.js";
import { hasCosts } from "../core/maze.js";
import { changesFor } from "../core/algorithms.js";
import { has } from "../core/text.js";
import { all, byId, make, onClick, optionFor, say, saying, showChoice } from "../ui/dom.js";

/** @param {Session} session */
export function mountOptions(session) {
  const algorithms = byId("algorithm", HTMLSelectElement);
  const boardSizes = byId("board-size", HTMLSelectElement);
  for (const { id, options } of session.algorithms) {
    if (has(`algorithm.${id}`)) algorithms.add(optionFor({ key: `algorithm.${id}` }, id));
    for (const n of options.n?.choices ?? []) {
      boardSizes.add(optionFor({ key: "queens.size", values: { n: Number(n) } }, Number(n)));
    }
  }
  algorithms.onchange = () =>
    session.configure(changesFor(session.shown.scene, algorithms.value, session.algorithms));
  boardSizes.onchange = () => session.configure({ n: Number(boardSizes.value) });

  // A button with data-sets="name" and data-value="JSON" is one choice of an option.
  const buttons = all("[data-sets]");
  /** @param {HTMLElement} button @returns {[string, unknown]} */
  const choiceOf = ({ dataset }) => [dataset.sets ?? "", JSON.parse(dataset.value ?? "")];
  for (const button of buttons) {
    const [name, value] = choiceOf(button);
    button.addEventListener("click", () => {
      // A mistake is there to be watched, so it starts from the beginning.
      const step = name === "mistake" ? 0 : undefined;
      if (session.shown.options[name] !== value) session.configure({ [name]: value }, step);
    });
  }

  onClick("diagonal", () => session.configure({ diagonal: !session.shown.scene.diagonal }));
  onClick("mend", () => session.configure({ mistake: "none" }));

  const showOrder = mountOrder(session);
  /** @type {unknown} */
  let shownScene;
  /** @type {unknown} */
  let described;
  session.watch(({ scene, options, replay, panes }) => {
    const { guarantee, ignored = [] } = replay?.result ?? {};
    byId("guarantee").classList.toggle("outdated", !replay);
    if (guarantee && replay !== described) {
      described = replay;
      const unused = ignored.map((name) =>
        has(`ignored.${name}`)
          ? { key: `ignored.${name}` }
          : { key: "ignored.option", values: { name } }
      );
      const weighed = guarantee === "cheapest" && hasCosts(session.editor.scene.maze);
      const uneven = panes.some((pane) => Boolean(pane.scene.diagonal) !== Boolean(scene.diagonal));
      const promise = { key: `guarantee.${weighed ? "least-cost" : guarantee}` };
      say(byId("guarantee"), promise, ...unused, ...(uneven ? [{ key: "compare.uneven" }] : []));
      byId("guarantee").dataset.guarantee = guarantee;
    }
    if (scene === shownScene) return;
    shownScene = scene;
    algorithms.value = scene.algorithm;
    boardSizes.value = String(options.n);
    byId("diagonal").ariaPressed = String(scene.diagonal === true);
    showChoice(buttons, (button) => options[choiceOf(button)[0]] === choiceOf(button)[1]);
    say(byId("detail-label"), { key: `detail.${options.detail ?? "moves"}` });
    const broken = (options.mistake ?? "none") !== "none";
    byId("broken").hidden = !broken;
    if (broken) say(byId("broken-label"), { key: `mistake.${options.mistake}` });
    showOrder(options.order ?? "");
  });
}

/**
 * A chip for each direction. A click moves it one place earlier, and a drag moves it anywhere.
 * @param {Session} session @returns {(order: string) => void}
 */
function mountOrder(session) {
  const list = byId("order");
  const chips = Object.entries(WAYS).map(([value, { arrow }]) =>
    saying(make("button", { value }), {
      key: "order.chip",
      values: { arrow, way: { key: `way.${value}` } },
    })
  );
  list.append(...chips);
  const inOrder = () => [...list.querySelectorAll("button")];

  /** @param {HTMLButtonElement} chip @param {number} place */
  function move(chip, place) {
    const others = inOrder().filter((other) => other !== chip);
    session.configure({
      order: others.toSpliced(place, 0, chip).map(({ value }) => value).join(""),
    });
  }

  for (const chip of chips) {
    /** @type {number | null} */
    let pressedAt = null;
    let dragged = false;
    chip.onpointerdown = ({ clientX, pointerId }) => {
      chip.setPointerCapture(pointerId);
      [pressedAt, dragged] = [clientX, false];
    };
    chip.onpointermove = ({ clientX }) => {
      if (pressedAt === null) return;
      dragged ||= Math.abs(clientX - pressedAt) > 10;
      if (dragged) chip.style.translate = `${clientX - pressedAt}px`;
    };
    chip.onpointerup = chip.onpointercancel = ({ clientX, type }) => {
      [pressedAt, chip.style.translate] = [null, ""];
      if (!dragged || type !== "pointerup") return;
      const passed = inOrder().filter((other) => other.getBoundingClientRect().right < clientX);
      move(chip, passed.length);
    };
    chip.onclick = ({ detail: clicks }) => {
      if (dragged && clicks > 0) return;
      move(chip, (inOrder().indexOf(chip) + chips.length - 1) % chips.length);
    };
  }

  return (order) => {
    const sorted = chips.toSorted((a, b) => order.indexOf(a.value) - order.indexOf(b.value));
    if (inOrder().every((chip, place) => chip === sorted[place])) return;
    const focused = sorted.find((chip) => chip === document.activeElement);
    list.append(...sorted);
    focused?.focus();
  };
}
