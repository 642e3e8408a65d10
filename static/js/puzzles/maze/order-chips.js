/** @import { Session } from "../../app/session.js" */
import { WAYS } from "../../core/ways.js";
import { byId, make, saying } from "../../ui/dom.js";

/**
 * A chip for each direction. A click moves it one place earlier, and a drag moves it anywhere.
 * @param {Session} session @returns {(order: string) => void}
 */
export function mountOrder(session) {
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
