// A scrolling area that holds elements only for what is in view, so a list can be a million long.

/** @import { Area } from "../paint/camera.js" */
import { make } from "../ui/dom.js";
import { onRestyle } from "../ui/restyle.js";

/**
 * @typedef {object} Item
 * @property {string | number} key Its element is kept for as long as the key stays in view.
 * @property {number} left
 * @property {number} top
 * @property {() => HTMLElement} create
 * @property {(element: HTMLElement) => void} [update]
 */
/**
 * @typedef {object} Content
 * @property {unknown} source When this changes, no element is kept.
 * @property {number} width
 * @property {number} height
 * @property {Area | null} focus What to keep in view when following.
 * @property {(view: Area) => Item[]} items
 */

/** Browsers limit an element's size. Past this, a pixel of scrolling moves several of content. */
const LONGEST = 8_000_000;

/** One direction of scrolling. */
class Axis {
  /** Where the view begins in the content. */
  offset = 0;
  view = 0;
  content = 0;

  get spacer() {
    return Math.min(this.content, LONGEST);
  }

  /** How many pixels the content moves for one pixel of scrolling. */
  get gearing() {
    return this.content > LONGEST ? (this.content - this.view) / (LONGEST - this.view) : 1;
  }

  get scroll() {
    return Math.round(this.offset / this.gearing);
  }

  /** @param {number} scroll */
  scrolledTo(scroll) {
    if (Math.abs(scroll - this.scroll) > 1) this.offset = scroll * this.gearing;
  }

  /** @param {number} start @param {number} length */
  reveal(start, length) {
    this.offset = Math.min(start, Math.max(this.offset, start + length - this.view));
  }

  /** @param {number} content */
  resize(content) {
    this.content = content;
    this.offset = Math.max(0, Math.min(this.offset, content - this.view));
  }
}

export class Scroller {
  #element;
  #describe;
  #spacer = make("div", { className: "spacer" });
  #x = new Axis();
  #y = new Axis();
  /** @type {Map<string | number, HTMLElement>} */
  #kept = new Map();
  /** @type {unknown} */
  #source;

  /**
   * @param {HTMLElement} element
   * @param {(width: number, height: number) => Content | null} describe
   */
  constructor(element, describe) {
    this.#element = element;
    this.#describe = describe;
    element.append(this.#spacer);
    element.addEventListener("scroll", () => this.update(false));
    onRestyle(() => this.#source = Symbol("nothing that is kept"));
    new ResizeObserver(() => {
      [this.#x.view, this.#y.view] = [element.clientWidth, element.clientHeight];
      this.update(true);
    }).observe(element);
  }

  /** While it is hidden, this costs nothing. @param {boolean} follow Bring the focus into view. */
  update(follow) {
    const [x, y, element] = [this.#x, this.#y, this.#element];
    if (y.view === 0) return;
    // The user may have scrolled since the last scroll event.
    const { scrollLeft, scrollTop } = element;
    x.scrolledTo(scrollLeft);
    y.scrolledTo(scrollTop);
    this.#render(follow);
    const moved = Math.abs(x.scroll - scrollLeft) + Math.abs(y.scroll - scrollTop);
    if (moved > 2) element.scrollTo(x.scroll, y.scroll);
  }

  /** @param {boolean} follow */
  #render(follow) {
    const [x, y] = [this.#x, this.#y];
    const content = this.#describe(x.view, y.view);
    if (follow && content?.focus) {
      x.reveal(content.focus.left, content.focus.width);
      y.reveal(content.focus.top, content.focus.height);
    }
    x.resize(content?.width ?? 0);
    y.resize(content?.height ?? 0);
    Object.assign(this.#spacer.style, { width: `${x.spacer}px`, height: `${y.spacer}px` });
    if (content?.source !== this.#source) this.#keepOnly([]);
    this.#source = content?.source;

    const view = { left: x.offset, top: y.offset, width: x.view, height: y.view };
    const items = content?.items(view) ?? [];
    this.#keepOnly(items);
    let next = this.#spacer.firstChild;
    for (const { key, left, top, create, update } of items) {
      const element = this.#kept.get(key) ?? create();
      this.#kept.set(key, element);
      if (element === next) next = element.nextSibling;
      else this.#spacer.insertBefore(element, next);
      element.style.left = `${left - x.offset + x.scroll}px`;
      element.style.top = `${top - y.offset + y.scroll}px`;
      update?.(element);
    }
  }

  /** From an item that is about to go, so that the keyboard keeps its place in the page. */
  #takeFocus() {
    if (!this.#element.hasAttribute("tabindex")) this.#element.tabIndex = -1;
    this.#element.focus({ preventScroll: true });
  }

  /** @param {Item[]} items */
  #keepOnly(items) {
    const keys = new Set(items.map(({ key }) => key));
    for (const [key, element] of this.#kept) {
      if (keys.has(key)) continue;
      this.#kept.delete(key);
      // Later, because the item's blur would start another update in the middle of this one.
      if (element === document.activeElement) queueMicrotask(() => this.#takeFocus());
      element.onblur = null;
      element.remove();
    }
  }
}

/**
 * The numbers of the rows in view, with a few to spare for fast scrolling and the Tab key.
 * @param {Area} view @param {number} rowHeight @param {number} rows
 */
export function rowsIn({ top, height }, rowHeight, rows) {
  const first = Math.max(0, Math.floor(top / rowHeight) - 3);
  const end = Math.min(rows, Math.ceil((top + height) / rowHeight) + 3);
  return Array.from({ length: Math.max(0, end - first) }, (_, index) => first + index);
}
