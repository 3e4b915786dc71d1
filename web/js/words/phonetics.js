// Reading IPA by a language's guide to its sounds, and setting the guide's texts.

/** @import { Child } from "../platform/dom.js" */
/** @import { Sound, SoundGuide } from "../platform/types.js" */
import { el } from "../platform/dom.js";

const STRESSES = /** @type {const} */ ({ ˈ: "main", ˌ: "lighter" });

/**
 * @typedef {object} Said
 * @property {string} ipa Both halves, where it is a double consonant.
 * @property {Sound} sound
 * @property {boolean} isSyllabic
 * @property {boolean} isDouble
 * @property {"main" | "lighter"} [stress] That of its syllable, where it is the vowel.
 */

/**
 * @param {string} ipa
 * @param {SoundGuide} guide
 * @returns {Said[]}
 */
export function soundsOf(ipa, guide) {
  const known = guide.groups
    .flatMap(({ sounds, syllabic }) => sounds.map((sound) => ({ sound, isSyllabic: syllabic })))
    .sort((a, b) => b.sound.ipa.length - a.sound.ipa.length);
  const symbols = [...known.map(({ sound }) => sound.ipa), ...Object.keys(STRESSES)];
  /** @type {Said[]} */
  const said = [];
  /** @type {Said["stress"]} */
  let stress;
  let previous = "";
  for (const [symbol] of ipa.matchAll(new RegExp(symbols.join("|"), "g"))) {
    const found = known.find(({ sound }) => sound.ipa === symbol);
    if (!found) {
      stress = STRESSES[/** @type {keyof typeof STRESSES} */ (symbol)];
    } else if (found.isSyllabic) {
      said.push({ ...found, ipa: symbol, isDouble: false, stress });
      stress = undefined;
    } else {
      // An affricate is doubled by its first half alone: tt͡ʃ.
      const isDouble = previous === symbol || symbol.startsWith(`${previous}\u0361`);
      said.push({ ...found, ipa: (isDouble ? said.pop()?.ipa : "") + symbol, isDouble });
    }
    previous = symbol;
  }
  return said;
}

/** @param {string} ipa */
export function transcribed(ipa) {
  return el("span", { class: "ipa" }, `/${ipa}/`);
}

/**
 * "f*a*ther", with the letters that have the sound in bold.
 * @param {Sound} sound
 * @returns {Child[]}
 */
export function keyword(sound) {
  return sound.keyword
    .split("*")
    .map((text, at) => (at % 2 ? el("b", { class: "sounded" }, text) : text));
}

/**
 * A text of the guide, with its *spellings* and its /IPA/.
 * @param {string} text
 * @param {string} tag The language of the spellings.
 * @returns {Child[]}
 */
export function guideText(text, tag) {
  return text.split(/(\*[^*]+\*|\/[^/]+\/)/).map((part, at) => {
    if (at % 2 === 0) return part;
    const inner = part.slice(1, -1);
    return part.startsWith("*") ? el("i", { lang: tag }, inner) : transcribed(inner);
  });
}
