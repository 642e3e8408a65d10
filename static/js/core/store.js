/** JSON in browser storage, which may be full, forbidden or damaged without harming the page. */
export class Store {
  #open;

  /** @param {() => Storage} open Merely naming a forbidden storage throws. */
  constructor(open) {
    this.#open = open;
  }

  /** @param {string} key @returns {any} */
  read(key) {
    return this.#attempt((storage) => JSON.parse(storage.getItem(key) ?? "null"), null);
  }

  /** @param {string} key @param {unknown} value @returns {boolean} Whether it was stored. */
  write(key, value) {
    return this.#attempt((storage) => {
      storage.setItem(key, JSON.stringify(value));
      return true;
    }, false);
  }

  /** @param {string} key */
  remove(key) {
    this.#attempt((storage) => storage.removeItem(key), undefined);
  }

  /** @returns {string[]} */
  keys() {
    return this.#attempt(
      (storage) => Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
      [],
    );
  }

  /** @template T @param {(storage: Storage) => T} use @param {T} otherwise @returns {T} */
  #attempt(use, otherwise) {
    try {
      return use(this.#open());
    } catch {
      return otherwise;
    }
  }
}
