// What the user likes on every page: a language, and how its letters are drawn.

/** @import { Language } from "./types.js" */
import { tickBox } from "./controls.js";
import { notLoaded } from "./data.js";
import { el } from "./dom.js";
import { messageOf, notify } from "./notices.js";
import { isRecord, Store } from "./storage.js";
import { hasGlyphs, languageOf, languages, swapped } from "./tables.js";

/** @typedef {{ transliteration: boolean, insular: boolean, other_shapes: boolean }} Lettering */

/** @type {Store<Partial<Lettering> & { language?: string }>} Version 1 had no `other_shapes`. */
const store = new Store("preferences", {
  what: "Your preferences",
  version: 2,
  open: (data) => (isRecord(data) ? data : null),
});
const root = document.documentElement;
let isReshaped = false;

export function preferredLanguage() {
  return languageOf(store.read()?.language) ?? languages[0];
}

/** @param {Language} language */
export function preferLanguage(language) {
  store.write({ ...store.read(), language: language.code });
}

/** @returns {Lettering} */
export function lettering() {
  const { transliteration, insular, other_shapes } = store.read() ?? {};
  return {
    transliteration: transliteration !== false,
    insular: insular === true,
    other_shapes: other_shapes === true,
  };
}

/**
 * A tick box for each way of lettering that the language has. It acts on every page at once.
 * @param {Language} language
 */
export function letteringSwitches(language) {
  return el(
    "div",
    { class: "lettering" },
    hasGlyphs(language) && switchOf("transliteration", "Transliteration"),
    shapesSwitch(language),
    language.insular && switchOf("insular", "Insular letters"),
  );
}

/** @param {Language} language That for its other shapes alone, for a page without dice. */
export function shapesSwitch({ other_shapes }) {
  return other_shapes ? switchOf("other_shapes", other_shapes.label, "shapes-switch") : "";
}

/**
 * @param {keyof Lettering} name
 * @param {string} label
 * @param {string} [kind]
 */
function switchOf(name, label, kind) {
  const choose = (/** @type {boolean} */ checked) => {
    store.write({ ...store.read(), [name]: checked });
    applyLettering();
  };
  return tickBox(label, lettering()[name], choose, { class: kind, "data-lettering": name });
}

/** Bring the page, and every switch on it, into line with what is stored. */
export function applyLettering() {
  const chosen = lettering();
  for (const [name, on] of Object.entries(chosen)) {
    root.classList.toggle(`with-${name.replace("_", "-")}`, on);
    for (const box of root.querySelectorAll(`[data-lettering="${name}"]`)) {
      if (box instanceof HTMLInputElement) box.checked = on;
    }
  }
  const reveal = () => root.classList.remove("reshaping");
  isReshaped ||= chosen.other_shapes;
  if (!isReshaped) return reveal();
  import("./shapes.js")
    .catch(notLoaded)
    .then(({ showShapes }) => showShapes(lettering().other_shapes))
    .catch((error) => notify("shapes", messageOf(error)))
    .finally(reveal);
}

/** Another tab may change it, also while this page waits behind the Back button. */
export function followLettering() {
  addEventListener("storage", ({ key }) => (key ?? store.key) === store.key && applyLettering());
  addEventListener("pageshow", ({ persisted }) => persisted && applyLettering());
}

/**
 * For a field's value, which is the one text that `shapes.js` cannot see being set.
 * @param {string} text
 * @param {Language} language
 */
export function asChosen(text, { other_shapes }) {
  return other_shapes && lettering().other_shapes ? swapped(text, other_shapes.glyphs) : text;
}

/**
 * A field's value for a link or a record, which are the same whichever shapes are chosen.
 * @param {string} text
 * @param {Language} language
 */
export function asKept(text, { other_shapes }) {
  if (!other_shapes || !lettering().other_shapes) return text;
  return swapped(text, other_shapes.glyphs, { back: true });
}
