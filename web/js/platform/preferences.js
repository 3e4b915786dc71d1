// What the user likes on every page: a language, and how the dice are lettered.

/** @import { Language } from "./types.js" */
import { tickBox } from "./controls.js";
import { el } from "./dom.js";
import { isRecord, Store } from "./storage.js";
import { languageOf, languages } from "./tables.js";

/** @typedef {{ language?: string, transliteration?: boolean, insular?: boolean }} Preferences */

/** @type {Store<Preferences>} */
const store = new Store("preferences", {
  what: "Your preferences",
  version: 1,
  open: (data) => (isRecord(data) ? data : null),
});

export function preferredLanguage() {
  return languageOf(store.read()?.language) ?? languages[0];
}

/** @param {Language} language */
export function preferLanguage(language) {
  store.write({ ...store.read(), language: language.code });
}

/**
 * A tick box for each way of lettering that the language has. It acts on every board at once.
 * @param {Language} language
 */
export function letteringSwitches(language) {
  const choice = (/** @type {"transliteration" | "insular"} */ name, label = "") =>
    tickBox(label, lettering()[name], (checked) => {
      store.write({ ...store.read(), [name]: checked });
      applyLettering();
    });
  return el(
    "div",
    { class: "lettering" },
    Object.keys(language.glyphs).length > 0 && choice("transliteration", "Transliteration"),
    language.insular && choice("insular", "Insular letters"),
  );
}

/** Set the classes by which `board.css` letters the dice. */
export function applyLettering() {
  for (const [name, on] of Object.entries(lettering())) {
    document.documentElement.classList.toggle(`with-${name}`, on);
  }
}

function lettering() {
  const { transliteration, insular } = store.read() ?? {};
  return { transliteration: transliteration !== false, insular: insular === true };
}
