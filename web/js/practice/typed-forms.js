// The two exercises in which forms are typed: one form in its phrase, and a part of a table.

/** @import { CellQuestion, FormGrid, GridCell, Language } from "../platform/types.js" */
/** @import { Exercise, Marker } from "./cell-round.js" */
import { button, letterKeys, wordField } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { hasGlyphs } from "../platform/tables.js";
import { parsesInFull } from "../words/inflection.js";
import {
  citation,
  cueInWords,
  dotsNote,
  formsView,
  formView,
  gridView,
  phraseView,
} from "./form-views.js";

/**
 * @param {CellQuestion} question
 * @param {Language} language
 * @param {Marker} marker
 * @returns {Exercise}
 */
export function giveForm(question, language, marker) {
  const { phrase, forms } = question;
  const input = formField(language, { "aria-labelledby": "asked" });
  const place = el("span", { class: "gap" }, input);
  const keys = keysFor(language, () => input);
  return {
    view: [
      el("p", { id: "asked", class: "asked" }, wording(question, language)),
      phrase ? phraseView(phrase, language, place) : el("p", { class: "phrase" }, place),
      phrase?.glosses.length ? el("p", { class: "aside" }, phrase.glosses.join(", ")) : null,
      keys,
    ],
    focus: () => input.focus({ preventScroll: true }),
    async check(givingUp) {
      const text = givingUp ? "" : input.value.trim();
      if (!text && !givingUp) return { unready: "Type the form first." };
      const [{ right, message }] = await marker.give([{ ...question, text }]);
      fill(place, el("mark", {}, formView(forms[0], language)));
      keys.remove();
      const verdict = el("b", {}, right ? "Right: " : text && "Not quite. ");
      const answer = [...formsView(forms, language), ". "];
      return {
        right,
        said: right
          ? [verdict, ...answer, message, dotsNote(question, language)]
          : [verdict, message, " The answer is ", ...answer, dotsNote(question, language)],
      };
    },
  };
}

/**
 * A form is asked for by its pronoun or its English where it can be, and else by its terms.
 * @param {CellQuestion} question
 * @param {Language} language
 */
function wording({ lemma, cue: { terms, sense, subject } }, language) {
  const named = (/** @type {string} */ some) => el("b", {}, parsesInFull([some], language));
  const word = citation(lemma, language);
  if (subject) {
    const pronoun = el("b", { lang: language.tag }, subject.pronoun);
    const rest = [", in the ", named(subject.rest), "."];
    return ["Give the form of ", ...word, " that goes with ", pronoun, ...rest];
  }
  if (sense) return ["Give the form of ", word[0], " that means ", el("b", {}, `‘${sense}’`), "."];
  return ["Give the ", named(terms), " of ", ...word, "."];
}

/**
 * @param {FormGrid} grid
 * @param {Language} language
 * @param {Marker} marker
 * @returns {Exercise}
 */
export function fillTable(grid, language, marker) {
  const { lemma, lacks_dots, met } = grid;
  const name = (/** @type {GridCell} */ { cue }) => cueInWords(cue, language);
  const cells = grid.rows.flatMap((row) => row.cells).filter(({ card }) => card);
  const inputs = cells.map((cell) => formField(language, { "aria-label": name(cell) }));
  const table = el("div");
  /** @param {(at: number) => import("../platform/dom.js").Child[]} content */
  const draw = (content) =>
    fill(
      table,
      gridView(grid, language, (cell) =>
        cell.card ? content(cells.indexOf(cell)) : formsView(cell.forms, language),
      ),
    );
  draw((at) => [inputs[at]]);

  let current = inputs[0];
  inputs.forEach((input, at) => {
    const next = inputs[at + 1];
    input.enterKeyHint = next ? "next" : "done";
    input.addEventListener("focus", () => (current = input));
    input.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing || !next) return;
      event.preventDefault();
      next.focus();
    });
  });

  let looked = false;
  const look = () => {
    looked = true;
    draw((at) => [inputs[at], el("div", { class: "crib" }, formsView(cells[at].forms, language))]);
    fill(crib, "With the answers in view this is copying, and does not count as a review.");
    current.focus();
  };
  const crib = el("p", { class: "aside" }, button("Look at the table", look, "quiet"));
  const keys = keysFor(language, () => current);
  return {
    view: [
      el("p", { class: "asked" }, "Fill in ", citation(lemma, language), "."),
      table,
      dotsNote(grid, language),
      keys,
      crib,
    ],
    focus: () => inputs[0].focus({ preventScroll: true }),
    async check(givingUp) {
      const texts = inputs.map((input) => input.value.trim());
      if (!givingUp && !texts.some(Boolean)) return { unready: "Type the forms first." };
      const typed = cells.map((cell, at) => ({ ...cell, lemma, lacks_dots, met, text: texts[at] }));
      const marks = await marker.give(typed, looked);
      draw((at) => [
        el(
          "span",
          { class: marks[at].right ? "right" : "wrong" },
          el("span", { class: "unseen" }, marks[at].right ? "right: " : "missed: "),
          !marks[at].right && texts[at] && el("del", {}, texts[at]),
          formsView(cells[at].forms, language),
        ),
      ]);
      keys.remove();
      if (!looked) crib.remove();
      const notes = marks.flatMap(({ message }, at) =>
        message ? el("li", {}, el("i", {}, name(cells[at]), ": "), message) : [],
      );
      const score = marks.filter(({ right }) => right).length;
      return {
        right: score === cells.length,
        said: [el("b", {}, `${score} of ${cells.length} right.`), notes[0] && el("ul", {}, notes)],
      };
    },
  };
}

/**
 * @param {Language} language
 * @param {import("../platform/dom.js").Attributes} name
 */
function formField(language, name) {
  const keyed = { "data-keyed": true, "aria-describedby": "how-to-type" };
  return wordField({ lang: language.tag, ...keyed, ...name });
}

/**
 * @param {Language} language
 * @param {() => HTMLInputElement} target
 */
function keysFor(language, target) {
  const marks = !hasGlyphs(language) && " Length marks and dots are optional.";
  const advice = el("p", { class: "aside", id: "how-to-type" }, language.typing, marks);
  return el("div", { class: "form-keys" }, letterKeys(language, target(), target), advice);
}
