// The two exercises in which forms are typed: one form in its phrase, and a part of a table.

/** @import { CellQuestion, FormGrid, GridCell, Language } from "../platform/types.js" */
/** @import { Exercise, Marker } from "./cell-round.js" */
import { letterKeys } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { tables } from "../platform/tables.js";
import { parsesInFull } from "../words/inflection.js";
import { citation, formsView, formView, gridView, isCarved, phraseView } from "./form-views.js";

/**
 * @param {CellQuestion} question
 * @param {Language} language
 * @param {Marker} marker
 * @returns {Exercise}
 */
export function giveForm(question, language, marker) {
  const { lemma, parse, phrase, forms } = question;
  const input = formField(language, { "aria-labelledby": "asked" });
  const asked = ["Give the ", el("b", {}, parsesInFull([parse], language)), " of "];
  const place = el("span", { class: "gap" }, input);
  const keys = keysFor(language, () => input);
  return {
    view: [
      el("p", { id: "asked", class: "asked" }, asked, citation(lemma, language), "."),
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
          ? [verdict, ...answer, message]
          : [verdict, message, " The answer is ", ...answer],
      };
    },
  };
}

/**
 * @param {FormGrid} grid
 * @param {Language} language
 * @param {Marker} marker
 * @returns {Exercise}
 */
export function fillTable(grid, language, marker) {
  const { lemma } = grid;
  const name = (/** @type {GridCell} */ { parse }) => parsesInFull([parse], language);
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
  const button = el(
    "button",
    { type: "button", class: "quiet", onclick: look },
    "Look at the table",
  );
  const crib = el("p", { class: "aside" }, button);
  const keys = keysFor(language, () => current);
  return {
    view: [
      el("p", { class: "asked" }, "Fill in ", citation(lemma, language), "."),
      table,
      keys,
      crib,
    ],
    focus: () => inputs[0].focus({ preventScroll: true }),
    async check(givingUp) {
      const texts = inputs.map((input) => input.value.trim());
      if (!givingUp && !texts.some(Boolean)) return { unready: "Type the forms first." };
      const typed = cells.map((cell, at) => ({ ...cell, lemma, text: texts[at] }));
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
  return el("input", {
    type: "text",
    lang: language.tag,
    maxlength: tables.limits.word_letters,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "done",
    "data-keyed": true,
    "aria-describedby": "how-to-type",
    ...name,
  });
}

/**
 * @param {Language} language
 * @param {() => HTMLInputElement} target
 */
function keysFor(language, target) {
  const [aliases] = language.typing.match(/^.*?(\.|$)/) ?? []; // the rest tells of the dice
  const marks = !isCarved(language) && " Length marks are optional.";
  const advice = el("p", { class: "aside", id: "how-to-type" }, aliases, marks);
  return el("div", { class: "form-keys" }, letterKeys(language, target(), target), advice);
}
