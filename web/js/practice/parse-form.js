// The exercise in which a form in a phrase is parsed, by tapping terms.

/** @import { CellQuestion, Language, ParseMenu, WordPhrase } from "../platform/types.js" */
/** @import { Exercise, Marker } from "./cell-round.js" */
import { segments } from "../platform/controls.js";
import { el } from "../platform/dom.js";
import { hasGlyphs } from "../platform/tables.js";
import { parsesInFull } from "../words/inflection.js";
import { citation, dotsNote, formView, phraseView } from "./form-views.js";

const UNMARKED = "unmarked";

/**
 * @param {CellQuestion & { phrase: WordPhrase, menu: ParseMenu }} question
 * @param {Language} language
 * @param {Marker} marker
 * @returns {Exercise}
 */
export function parseForm(question, language, marker) {
  const { lemma, phrase, menu } = question;
  /** @type {Map<string, string>} By category. */
  const chosen = new Map();
  const rows = menu.choices.map(({ category, terms, labels, unmarked }) => {
    const named = terms.map((name, at) => ({ name, label: labels[at] }));
    const choices = unmarked ? [{ name: UNMARKED, label: unmarked }, ...named] : named;
    return segments(category, choices, UNMARKED, (term) => chosen.set(category, term));
  });
  const form = el("mark", {}, formView(phrase.words[phrase.at], language));
  const shown = phraseView(phrase, language, form);
  const asked = el(
    "p",
    { class: "asked", tabindex: "-1" },
    `Which ${parsesInFull([menu.shared], language)} form of `,
    citation(lemma, language),
    " is this?",
  );
  const glosses = el("p", { class: "aside" }, phrase.glosses.join(", "));
  return {
    view: [
      asked,
      shown,
      glosses,
      dotsNote(question, language),
      el("div", { class: "terms-chosen" }, rows),
    ],
    focus: () => asked.focus({ preventScroll: true }),
    async check(givingUp) {
      const terms = [...chosen.values()].filter((term) => term !== UNMARKED);
      const { right, message } = await marker.parse(question, givingUp ? null : terms);
      if (right === null) return { unready: message };
      for (const row of rows) row.disabled = true;
      if (!right) markAnswer(rows, question.parse);
      const sounded = phrase.words.map(({ text }) => text).join(" ");
      if (hasGlyphs(language)) glosses.prepend(el("i", { lang: language.tag }, sounded), " ");
      return {
        right,
        said: [el("b", {}, right ? "Right: " : !givingUp && "Not quite. "), message],
      };
    },
  };
}

/**
 * Put the choices of a right answer in place of the learner's.
 * @param {HTMLElement[]} rows
 * @param {string} parse
 */
function markAnswer(rows, parse) {
  const right = [parse, ...parse.split(" ")];
  for (const row of rows) {
    const inputs = [...row.querySelectorAll("input")];
    const answer =
      inputs.find(({ value }) => right.includes(value)) ??
      inputs.find(({ value }) => value === UNMARKED);
    const chosen = inputs.find(({ checked }) => checked);
    if (chosen !== answer) chosen?.parentElement?.classList.add("wrong");
    answer?.parentElement?.classList.add("right");
    for (const input of inputs) input.checked = input === answer;
  }
}
