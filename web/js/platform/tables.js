// The tables that the build puts into every page.

/** @import { Language, PageTables } from "./types.js" */

/** @type {PageTables} */
export const tables = JSON.parse(document.getElementById("tables")?.textContent ?? "{}");

export const languages = Object.values(tables.languages);

/**
 * @param {string | null | undefined} code
 * @returns {Language | undefined}
 */
export function languageOf(code) {
  return languages.find((language) => language.code === code);
}

/** @param {Language} language Whether its keys are a transliteration of another script. */
export function hasGlyphs({ glyphs }) {
  return Object.keys(glyphs).length > 0;
}

/**
 * A key as the dice show it: runes for a transliteration.
 * @param {string} key
 * @param {Language} language
 */
export function shown(key, language) {
  return [...key].map((letter) => language.glyphs[letter] ?? letter).join("");
}

/**
 * What a screen reader says for a face, since it has no names for runes.
 * @param {string} face
 * @param {Language} language
 */
export function spoken(face, language) {
  if (face === ".") return "blocked";
  const named = (/** @type {string} */ letter) => {
    const name = language.letter_names[letter];
    return name && language.glyphs[letter] ? `${name}, ${letter}` : (name ?? letter);
  };
  return [...face].map(named).join(" ");
}

/**
 * A text with each of some characters in place of its partner.
 * @param {string} text
 * @param {Record<string, string>} pairs
 */
export function swapped(text, pairs, { back = false } = {}) {
  const swap = (/** @type {string} */ rest, /** @type {string[]} */ [one, other]) =>
    back ? rest.replaceAll(other, one) : rest.replaceAll(one, other);
  return Object.entries(pairs).reduce(swap, text);
}
