// English or Chinese: the browser's choice, until the user makes one.

/** @import { Store } from "../core/store.js" */
/** @import { Language } from "../core/text.js" */
import { bestLanguage, language, setLanguage } from "../core/text.js";
import { all, sayAgain } from "./dom.js";
import { restyle } from "./restyle.js";

const KEY = "mazetrace.language.v1";
/** The switch names the language that it leads to, in that language. */
const OTHER = /** @type {const} */ ({ en: ["zh", "中文"], zh: ["en", "English"] });

/** @param {Store} store */
export async function mountLanguage(store) {
  const switches = all(".language-switch");
  /** @param {Language} chosen */
  async function choose(chosen) {
    // If the catalogue cannot be fetched, the page goes on in the language that it has.
    await setLanguage(chosen).catch(() => {});
    document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
    for (const button of switches) [button.lang, button.textContent] = OTHER[language];
    sayAgain();
    restyle();
  }
  for (const button of switches) {
    button.onclick = () => {
      store.write(KEY, OTHER[language][0]);
      choose(OTHER[language][0]);
    };
  }
  await choose(bestLanguage([store.read(KEY), ...navigator.languages]));
}
