// The static site: requests go to Python in a worker, in place of the server.

/** @import { Session } from "../app/session.js" */
/** @import { Limits, Scene } from "../core/scene.js" */
import { addWords } from "../core/text.js";
import { activityOf } from "../scenes/activities.js";
import { searchKey } from "../scenes/sameness.js";
import { send } from "../server/requests.js";
import { transport } from "../server/transport.js";
import { keepForOffline } from "./offline.js";
import { mountProgress } from "./progress.js";
import { Service } from "./service.js";
import en from "./words.en.js";
import zh from "./words.zh.js";

/** @typedef {{scene: Scene, file: string, index: number}} Known A search that the site holds. */
/** @typedef {{folder: string, known: Known[]}} Site */

/** @param {Site} site @param {Limits} limits */
export function start({ folder, known }, limits) {
  addWords({ en, zh });
  const service = new Service(limits, mountProgress());
  const keys = known.map(({ scene }) => searchKey(scene));
  /** @type {typeof transport} */
  const parts = {
    isSite: true,
    exchange: (...request) => service.exchange(...request),
    async readyResults(scene) {
      const place = known[keys.indexOf(searchKey(scene))];
      if (!place) return null;
      const answers = await fetch(`${folder}/${place.file}`).then((r) => r.json()).catch(() => []);
      return answers[place.index] ?? null;
    },
    async pictureAt(address) {
      return `data:image/svg+xml,${encodeURIComponent(await (await send(address, {})).text())}`;
    },
  };
  Object.assign(transport, parts);

  /** Once the first screen is there, fetch what the user may need next. @param {Session} session */
  function prepare(session) {
    let [hasShell, hasPython] = [false, false];
    session.watch(({ scene, replay }) => {
      // A challenge needs no Python, and its player may be on a phone's data plan.
      if (activityOf(scene)?.place === "screen") {
        if (!hasShell) keepForOffline(folder, false);
        hasShell = true;
      } else if (!hasPython && (replay || session.trouble)) {
        hasPython = true;
        service.warmUp().then((python) => keepForOffline(folder, python?.hasEnded === false));
      }
    });
  }
  return { prepare };
}
