// A letter of a strange script, as the drill shows it.

/** @import { Language, PrimerLetter } from "../platform/types.js" */
import { el } from "../platform/dom.js";
import { shown } from "../platform/tables.js";

/**
 * Its glyph. A screen reader gets the shape in words, since its name begins with the answer.
 * @param {PrimerLetter} facts
 * @param {Language} language
 */
export function glyphView(facts, language) {
  return [
    el("span", { class: "glyph", "aria-hidden": "true" }, shown(facts.letter, language)),
    el("span", { class: "unseen" }, looksOf(facts)),
  ];
}

/**
 * All that a learner is told of it before being asked.
 * @param {PrimerLetter} facts
 * @param {Language} language
 */
export function letterLesson(facts, language) {
  const { letter, sense, sounds, word } = facts;
  const lang = language.tag;
  const carved = [...word.key].map((each) =>
    each === letter ? el("mark", {}, shown(each, language)) : shown(each, language),
  );
  return el(
    "li",
    {},
    el("span", { class: "rune", "aria-hidden": "true" }, shown(letter, language)),
    el(
      "div",
      {},
      el(
        "p",
        { class: "name" },
        el("b", {}, letter),
        " ",
        el("i", { lang }, language.letter_names[letter]),
        " ",
        el("span", { class: "aside" }, sense),
      ),
      el("p", {}, `Writes ${sounds}.`),
      el("p", { class: "aside" }, "It is ", looksOf(facts), "."),
      el(
        "p",
        { class: "aside" },
        el("span", { class: "carved", "aria-hidden": "true" }, carved),
        " ",
        el("b", { lang }, word.key),
        " is ",
        el("i", { lang }, word.normalised),
        `, “${word.gloss}”.`,
      ),
    ),
  );
}

/** @param {PrimerLetter} facts The style sheet keeps whichever fits the shapes chosen. */
function looksOf({ looks, other }) {
  if (!other) return [looks];
  return [
    el("span", { class: "if-usual-shapes" }, looks),
    el("span", { class: "if-other-shapes" }, other.looks),
  ];
}
