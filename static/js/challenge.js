// Starts an exported challenge. It holds its maze and its route, and asks for nothing.

/** @import { MazeScene } from "./core/scene.js" */
import { Game } from "./activities/walk/game.js";
import { mountScreen } from "./activities/walk/screen.js";
import { Store } from "./core/store.js";
import { useLanguage } from "./core/text.js";
import { byId } from "./ui/dom.js";
import { mountLanguage } from "./ui/language.js";
import { mountTheme } from "./ui/theme.js";
import en from "./board/words.en.js";
import zh from "./board/words.zh.js";

start(JSON.parse(byId("settings").textContent ?? ""));

/** @param {{scene: MazeScene, route: string | null}} settings */
async function start({ scene, route }) {
  const store = new Store(() => sessionStorage);
  mountTheme(store);
  await mountLanguage(store, (chosen) => Promise.resolve(useLanguage(chosen, { en, zh }[chosen])));
  const game = new Game(scene, {});
  const show = mountScreen({
    routeOf: () => Promise.resolve(route),
    setFog: (fog) => show({ game, scene: { ...scene, fog } }),
  });
  show({ game, scene });
}
