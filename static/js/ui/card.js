import { byId, make } from "./dom.js";

/**
 * Add a card above the board. It is hidden at first.
 * @param {string} name @param {HTMLElement[]} bar The card's heading, and what stands beside that.
 * @param {HTMLElement[]} body
 */
export function addCard(name, bar, ...body) {
  const properties = { id: `${name}-card`, className: "card", hidden: true };
  const card = make("section", properties, make("div", { className: "bar" }, ...bar), ...body);
  card.setAttribute("aria-labelledby", bar[0].id = `${name}-title`);
  return byId("cards").appendChild(card);
}
