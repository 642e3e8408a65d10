/** @import { Limits } from "../core/scene.js" */
/** @import { Site } from "./index.js" */

/**
 * On the static site, send requests to Python in the page.
 * @param {{site?: Site, limits: Limits}} settings
 */
export async function joinSite({ site, limits }) {
  return site && (await import("./index.js")).start(site, limits);
}
