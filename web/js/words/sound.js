// How a headword is said.

/** @import { Language } from "../platform/types.js" */
import { el } from "../platform/dom.js";

/**
 * @param {string | undefined} ipa A word without it gets an empty element.
 * @param {Language} language
 * @returns {HTMLElement}
 */
export function soundView(ipa, language) {
  return el("span", { class: "sound", lang: `${language.tag}-fonipa` }, ipa && `/${ipa}/`);
}
