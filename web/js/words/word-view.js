// A word and its meaning, as every list shows them.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Lemma } from "../platform/types.js" */
import { counted, el } from "../platform/dom.js";
import { shown } from "../platform/tables.js";

/**
 * A spelling as the dice show it. Runes come with their transliteration, which is what is read out.
 * @param {string} word
 * @param {Language} language
 * @returns {Child[]}
 */
export function spelling(word, language) {
  const glyphs = shown(word, language);
  if (glyphs === word) return [el("span", { lang: language.tag }, word)];
  return [
    el("span", { "aria-hidden": "true" }, glyphs),
    " ",
    el("small", { lang: language.tag }, word),
  ];
}

/**
 * “2 pts”, which is read out in full.
 * @param {number} points
 */
export function pointsView(points) {
  return el(
    "span",
    { class: "points" },
    el("span", { "aria-hidden": "true" }, counted(points, "pt")),
    el("span", { class: "unseen" }, `, worth ${counted(points, "point")}`),
  );
}

/**
 * "stān stone". Without a gloss, the part of speech stands in.
 * @param {Lemma} lemma
 * @param {Language} language
 */
export function meaning(lemma, language) {
  const headword = el("i", { lang: language.tag }, lemma.headword);
  return el("span", { class: "meaning" }, headword, " ", lemma.gloss || `(${lemma.pos})`);
}
