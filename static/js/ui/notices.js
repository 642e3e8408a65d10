// Messages that stay until they are dealt with. They sit below the maze and never cover it.

/** @import { Phrase } from "../core/text.js" */
import { byId, make, saying } from "./dom.js";

/**
 * @typedef {object} Notice
 * @property {Phrase} message
 * @property {boolean} [calm] It is news, not trouble.
 * @property {{key: string, run: () => void}} [action]
 */

/** @type {Map<string, {element: HTMLElement, message: string}>} */
const notices = new Map();

/**
 * Each topic has one notice at most. One that was dismissed stays away until it changes.
 * @param {string} topic @param {Notice | null} notice
 */
export function setNotice(topic, notice) {
  const message = JSON.stringify(notice?.message);
  if (notices.get(topic)?.message === message) return;
  notices.get(topic)?.element.remove();
  notices.delete(topic);
  if (!notice) return;

  const sentence = saying(make("p"), notice.message);
  const { calm, action } = notice;
  const element = make("div", { className: calm ? "notice calm" : "notice" }, sentence);
  element.role = calm ? "status" : "alert";
  if (action) element.append(saying(make("button", { onclick: action.run }), action));
  const name = saying(make("span", { className: "unseen" }), { key: "notice.dismiss" });
  const cross = make("span", { ariaHidden: "true" }, "×");
  element.append(
    make("button", { className: "quiet", onclick: () => element.remove() }, name, cross),
  );
  notices.set(topic, { element, message });
  byId("notices").append(element);
}

/** The code of a feature could not be fetched. @param {string} topic */
export function sayUnloaded(topic) {
  const action = { key: "notice.reload", run: () => location.reload() };
  setNotice(topic, { message: { key: "notice.unloaded" }, action });
}
