// Forms, phrases and tables, as practice shows them.

/** @import { Child } from "../platform/dom.js" */
/** @import { CellCue, CellForm, FormGrid, GridCell, Language, Lemma, WordPhrase } from "../platform/types.js" */
import { el, joined } from "../platform/dom.js";
import { hasGlyphs } from "../platform/tables.js";
import { parsesInFull } from "../words/inflection.js";
import { spelling } from "../words/word-view.js";

/**
 * A form with its length marks, or in runes with their transliteration.
 * @param {CellForm} form
 * @param {Language} language
 */
export function formView({ text, key }, language) {
  const shown = hasGlyphs(language) ? spelling(key, language) : spelling(text, language);
  return el("span", { class: "form" }, shown);
}

/**
 * The forms of a cell: the leading one, and any others in brackets.
 * @param {CellForm[]} forms
 * @param {Language} language
 * @returns {Child[]}
 */
export function formsView([leading, ...others], language) {
  const rest = others.map(({ text }) => text).join(", ");
  const sounded = hasGlyphs(language) && el("i", { lang: language.tag }, leading.text);
  const variants = rest && el("small", { lang: language.tag }, `(or ${rest})`);
  return joined([formView(leading, language), sounded, variants], " ");
}

/**
 * @param {WordPhrase} phrase
 * @param {Language} language
 * @param {Child} asked What stands in the place of the form that is asked.
 */
export function phraseView({ words, at }, language, asked) {
  const parts = words.map((word, place) => (place === at ? asked : formView(word, language)));
  return el("p", { class: "phrase" }, joined(parts, " "));
}

/**
 * stān ‘stone’
 * @param {Lemma} lemma
 * @param {Language} language
 * @returns {Child[]}
 */
export function citation({ headword, gloss }, language) {
  return [el("i", { lang: language.tag }, headword), gloss && ` ‘${gloss}’`];
}

/**
 * “‘she’”, “þū, present” or “dative plural”: the plainest name that a cell has.
 * @param {CellCue} cue
 * @param {Language} language
 */
export function cueInWords({ terms, sense, subject }, language) {
  if (subject) return `${subject.pronoun}, ${parsesInFull([subject.rest], language)}`;
  return sense ? `‘${sense}’` : parsesInFull([terms], language);
}

/**
 * Says so where the forms of a word are shown without the dots that lessons print.
 * @param {{ lemma: Lemma, lacks_dots: boolean }} word
 * @param {Language} language
 */
export function dotsNote({ lemma, lacks_dots }, language) {
  const word = el("i", { lang: language.tag }, lemma.headword);
  const note = ["The forms of ", word, " are shown without dots, since some are in doubt."];
  return lacks_dots && el("p", { class: "aside" }, note);
}

/**
 * A verb's row is headed by its pronoun, which needs no grammar to understand.
 * @param {FormGrid} grid
 * @param {Language} language
 * @param {(cell: GridCell) => Child | Child[]} [content] Its forms, unless given.
 */
export function gridView({ caption, columns, rows }, language, content) {
  const inFull = (/** @type {string} */ terms) => parsesInFull([terms], language);
  const heading = (/** @type {string} */ terms) =>
    columns.length > 2 && terms.includes(" ")
      ? el("abbr", { title: inFull(terms) }, terms)
      : inFull(terms);
  const line = (/** @type {FormGrid["rows"][0]} */ row) => {
    const cells = row.cells.map((cell) =>
      el(
        "td",
        {
          colspan: cell.span > 1 && cell.span,
          "data-parse": cueInWords(cell.cue, language) || null,
        },
        cell.parse && (content ? content(cell) : formsView(cell.forms, language)),
        cell.cue.sense && el("small", {}, `‘${cell.cue.sense}’`),
        cell.parse && cell.span > 2 && el("small", {}, "all genders"),
      ),
    );
    const subject = row.cells.find((cell) => cell.cue.subject)?.cue.subject?.pronoun;
    const label = subject
      ? [el("i", { lang: language.tag }, subject), " ", el("small", {}, heading(row.heading))]
      : heading(row.heading);
    return el("tr", {}, el("th", { scope: "row" }, label), cells);
  };
  const headings = columns.map((column) => el("th", { scope: "col" }, inFull(column)));
  return el(
    "table",
    { class: "form-grid", "data-columns": columns.length },
    caption && el("caption", {}, inFull(caption)),
    columns.some(Boolean) && el("thead", {}, el("tr", {}, el("td"), headings)),
    el("tbody", {}, rows.map(line)),
  );
}

/**
 * Tables word by word, each word under its own name.
 * @param {FormGrid[]} grids
 * @param {Language} language
 * @param {(lemma: Lemma) => Child | Child[]} name
 */
export function wordTables(grids, language, name) {
  const lemmas = new Map(grids.map(({ lemma }) => [lemma.id, lemma]));
  const words = [...lemmas.values()].map((lemma) => {
    const own = grids.filter((grid) => grid.lemma.id === lemma.id);
    const tables = own.map((grid) => gridView(grid, language));
    const parts = el("div", { class: "parts" }, tables);
    const cited = el("p", { class: "cited" }, name(lemma));
    return el("div", { class: "word-tables" }, cited, parts, dotsNote(own[0], language));
  });
  return el("div", { class: "paradigm-tables" }, words);
}
