// What the browser's own popovers and dialogs leave to the page: where they open, how they close.

import { stopClicksFallingThrough } from "./double-click.js";
import { all, icon, make, worded } from "./dom.js";

const GAP = 6;

export function mountPopups() {
  stopClicksFallingThrough();
  for (const menu of all(".menu")) mountMenu(menu, all(`[popovertarget="${menu.id}"]`)[0]);
  document.querySelectorAll("dialog").forEach(mountDialog);
}

/**
 * A menu that is not in the page's template, and the button that opens it.
 * @param {string} id @param {HTMLElement} label
 * @param {() => HTMLElement[]} items It is called each time that the menu opens.
 */
export function makeMenu(id, label, items) {
  const menu = make("div", { id, className: "menu", popover: "auto" });
  const opener = make("button", {}, label, icon("#icon-more"));
  opener.setAttribute("popovertarget", id);
  menu.addEventListener("beforetoggle", () => {
    if (!menu.matches(":popover-open")) menu.replaceChildren(...items());
  });
  mountMenu(menu, opener);
  return [opener, menu];
}

/** @param {HTMLElement} menu @param {HTMLElement} opener */
function mountMenu(menu, opener) {
  menu.addEventListener("beforetoggle", () => requestAnimationFrame(() => place(menu, opener)));
  // It closes first, so that a dialog opened from it hands the focus back to its opener.
  menu.addEventListener("click", ({ target }) => {
    const isChoice = target instanceof Element && target.closest("button");
    if (isChoice && menu.matches(":popover-open")) menu.hidePopover();
  }, { capture: true });
}

/**
 * Open a dialog that is not in the page's template. It is removed when it closes.
 * @param {string} name Its title is `<name>.title` in the catalogue. @param {HTMLElement[]} content
 */
export function showDialog(name, ...content) {
  const title = worded("h2", `${name}.title`, { id: `${name}-title` });
  const close = worded("button", "dialog.close", { onclick: () => dialog.close() });
  const actions = make("div", { className: "row actions" }, close);
  const body = make("div", {}, title, ...content, actions);
  const dialog = make("dialog", { id: `${name}-dialog`, className: "wide" }, body);
  dialog.setAttribute("aria-labelledby", title.id);
  dialog.onclose = () => dialog.remove();
  mountDialog(document.body.appendChild(dialog));
  dialog.showModal();
  return dialog;
}

/** @param {HTMLDialogElement} dialog */
function mountDialog(dialog) {
  for (const button of all("[data-closes]", dialog)) button.onclick = () => dialog.close();
  // The dialog's content fills it, so a press on the dialog itself is on its backdrop.
  let pressedBackdrop = false;
  dialog.addEventListener("pointerdown", ({ target }) => pressedBackdrop = target === dialog);
  dialog.addEventListener("click", ({ target }) => {
    if (target === dialog && pressedBackdrop) dialog.close();
  });
}

/**
 * Below its opener if there is room, else above.
 * @param {HTMLElement} menu @param {HTMLElement} opener
 */
function place(menu, opener) {
  const { left, top, bottom } = opener.getBoundingClientRect();
  const { offsetWidth: width, offsetHeight: height } = menu;
  const fitsBelow = bottom + GAP + height <= innerHeight;
  menu.style.top = `${fitsBelow ? bottom + GAP : Math.max(GAP, top - GAP - height)}px`;
  menu.style.left = `${Math.max(GAP, Math.min(left, innerWidth - width - GAP))}px`;
}
