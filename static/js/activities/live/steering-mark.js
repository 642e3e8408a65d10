// Whether this browser tab steers a class. The mark outlasts a reload.

import { Store } from "../../core/store.js";

const KEY = "mazetrace.steers.v1";
const tabStore = new Store(() => sessionStorage);

export function isSteering() {
  return Boolean(tabStore.read(KEY));
}

/** @param {boolean} steers */
export function setSteering(steers) {
  tabStore.write(KEY, steers);
}
