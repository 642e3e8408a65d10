// English or Chinese: the browser's choice, until the user makes one.

/** @import { Store } from "../core/store.js" */
/** @import { Language } from "../core/text.js" */
import { bestLanguage, language } from "../core/text.js";
import { all, make, sayAgain } from "./dom.js";
import { restyle } from "./restyle.js";

const KEY = "mazetrace.language.v1";
/** The switch names the language that it leads to, in that language. */
const OTHER = /** @type {const} */ ({ en: ["zh", "中文"], zh: ["en", "English"] });

/** @param {Store} store @param {(chosen: Language) => Promise<void>} load */
export async function mountLanguage(store, load) {
  /** @param {Language} chosen */
  async function choose(chosen) {
    // If the catalogue cannot be fetched, the page goes on in the language that it has.
    await load(chosen).catch(() => {});
    document.documentElement.lang = language === "zh" ? "zh-Hans" : language;
    for (const button of all(".language-switch")) {
      [button.lang, button.textContent] = OTHER[language];
    }
    sayAgain();
    restyle();
  }
  addEventListener("click", ({ target }) => {
    if (!(target instanceof Element && target.matches(".language-switch"))) return;
    store.write(KEY, OTHER[language][0]);
    choose(OTHER[language][0]);
  });
  await choose(bestLanguage([store.read(KEY), ...navigator.languages]));
}

/** One more switch, for a menu that is not in the page's template. */
export function languageSwitch() {
  const [lang, words] = OTHER[language];
  return make("button", { className: "language-switch", lang }, words);
}
