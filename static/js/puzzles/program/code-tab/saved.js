// The programs written in this browser. Only the user deletes one. docs/formats.md has the format.

/** @import { Store } from "../../../core/store.js" */
import { newId } from "../../../editor/drawings.js";

/** @typedef {{source: string, input?: string}} Text */
/** @typedef {Text & {id: string, saved: number}} Saved `saved` is as `Date.now()`. */

const PREFIX = "mazetrace.program.v1.";

export class SavedPrograms {
  #store;
  /** @type {string | null} Where this window last saved. */
  #latest = null;

  /** @param {Store} store */
  constructor(store) {
    this.#store = store;
  }

  /** @returns {Saved[]} The newest first. */
  list() {
    return this.#store.keys().filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => this.#get(key.slice(PREFIX.length)) ?? [])
      .sort((a, b) => b.saved - a.saved);
  }

  /**
   * An edit replaces the program that it began from. If another window has changed that one, or
   * there was none, this becomes a new program. Blank text replaces nothing.
   * @param {Text | null} before @param {Text} after @returns {boolean} False if there was no room.
   */
  save(before, after) {
    if (!after.source.trim()) return true;
    const isOrigin = (/** @type {Saved | null} */ one) => one?.source === (before ?? after).source;
    const origin = isOrigin(this.#get(this.#latest))
      ? this.#latest
      : this.list().find(isOrigin)?.id;
    const input = after.input ?? (before ? undefined : this.#get(origin ?? null)?.input);
    return this.put({ ...after, input, id: this.#latest = origin ?? newId(), saved: Date.now() });
  }

  /** @param {Saved} program */
  put({ id, source, input, saved }) {
    return this.#store.write(PREFIX + id, { source, input, saved });
  }

  /** @param {string} id */
  remove(id) {
    this.#store.remove(PREFIX + id);
  }

  /** @param {string | null} id @returns {Saved | null} */
  #get(id) {
    const { source, input, saved } = this.#store.read(PREFIX + id) ?? {};
    if (id === null || typeof source !== "string") return null;
    return {
      id,
      source,
      input: typeof input === "string" ? input : undefined,
      saved: Number(saved) || 0,
    };
  }
}

/** A name for a program that has none: its first comment, or its functions. @param {string} source */
export function titleOf(source) {
  const functions = [...source.matchAll(/^[ \t]*def (\w+)/gm)].map(([, name]) => name).join(", ");
  return (source.match(/^#[ \t]+(.+)/)?.[1] || functions || source.trim().split("\n")[0]).slice(
    0,
    60,
  );
}
