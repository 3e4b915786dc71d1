// A deck in localStorage, as parts that the engine merges.
//
// Each part is written once under a key of its own, and is deleted only after another that
// includes it has been written. So no tab can overwrite what another has saved.

import { freshId, warnOfStorage } from "../platform/storage.js";

const PREFIX = "wordtafl.deck.";

/** @type {Map<string, string>} What storage would not take. It lasts as long as the page. */
const unsaved = new Map();

/**
 * @param {string} lang
 * @returns {Map<string, string>} The text of each part, by its key.
 */
export function partsOf(lang) {
  return new Map(everyPart().filter(([key]) => languageIn(key) === lang));
}

/** The parts of every deck, by language. */
export function allParts() {
  const languages = [...new Set(everyPart().map(([key]) => languageIn(key)))];
  return Object.fromEntries(languages.map((lang) => [lang, [...partsOf(lang).values()]]));
}

/**
 * @param {string} lang
 * @param {string} text
 * @returns {string} Its key.
 */
export function addPart(lang, text) {
  const added = newKey(lang);
  unsaved.set(added, text);
  for (const [key, waiting] of unsaved) if (save(key, waiting)) unsaved.delete(key);
  if (!isSaved()) warnOfStorage();
  return added;
}

/**
 * @param {string[]} keys
 * @returns {{ lang: string, text: string }[]} Those of these parts that are still there.
 */
export function partsNamed(keys) {
  const named = everyPart().filter(([key]) => keys.includes(key));
  return named.map(([key, text]) => ({ lang: languageIn(key), text }));
}

/** Whether every change so far will outlast the page. */
export function isSaved() {
  return unsaved.size === 0;
}

/**
 * Store one part in place of several that it includes, if there is room for it beside them.
 * @param {string} lang
 * @param {string[]} keys
 * @param {string} text
 */
export function replaceParts(lang, keys, text) {
  if (!save(newKey(lang), text)) return false;
  deleteParts(keys);
  return true;
}

/** @param {string[]} keys */
export function deleteParts(keys) {
  for (const key of keys) if (!unsaved.delete(key)) localStorage.removeItem(key);
}

/** @param {string | null} key That of a `storage` event, which has none if all was cleared. */
export function isDeckKey(key) {
  return key === null || key.startsWith(PREFIX);
}

/** @returns {[string, string][]} */
function everyPart() {
  try {
    const stored = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return [...stored, ...unsaved];
  } catch {
    warnOfStorage();
    return [...unsaved];
  }
}

/**
 * @param {string} key
 * @param {string} text
 */
function save(key, text) {
  try {
    localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}

/** @param {string} lang */
function newKey(lang) {
  return `${PREFIX}${lang}.${freshId()}`;
}

/** @param {string} key */
function languageIn(key) {
  return key.slice(PREFIX.length).split(".")[0];
}
