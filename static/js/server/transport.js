// How a request reaches Python. The static site replaces these parts, and nothing else differs.

/** @import { Scene } from "../core/scene.js" */
/** @import { Result } from "../replay/replay.js" */

export const transport = {
  isSite: false,
  /**
   * @type {(address: string, request: RequestInit, onWait?: () => void) => Promise<Response>}
   * It calls `onWait` now and then while it shows the user its own reason for a delay.
   */
  exchange: (address, request) => fetch(address, request),
  /**
   * @type {(scene: Scene) => Promise<Result[] | null>} It gives a scene's searches, if they are
   *   ready made.
   */
  readyResults: () => Promise.resolve(null),
  /** @type {(address: string) => Promise<string>} The `src` for a picture that Python makes. */
  pictureAt: (address) => Promise.resolve(address),
};

/** A static host gives a page only by its whole name. @param {string} name */
export function addressOfPage(name, isOnSite = transport.isSite) {
  return isOnSite ? `${name}.html` : name;
}
