// Parses in a learner's words, and the tables of a lemma's forms.

/** @import { InflectionTable, Language } from "../platform/types.js" */
import { el, joined } from "../platform/dom.js";
import { fold } from "../platform/folding.js";

const MOST_IN_FULL = 4;

/**
 * "nominative plural; accusative plural". A long list keeps its abbreviations.
 * @param {string[]} parses
 * @param {Language} language
 */
export function parsesInFull(parses, { terms }) {
  const short = parses.length > MOST_IN_FULL;
  return parses.map((parse) => (short ? parse : inFull(parse, terms))).join("; ");
}

/**
 * @param {InflectionTable[]} tables
 * @param {string[]} parses The cells to mark.
 * @param {Language} language
 * @param {string} [read] The spelling to mark, in a cell that has it beside the leading one.
 */
export function inflectionTables(tables, parses, language, read) {
  const isRead = (/** @type {string} */ form) =>
    read && fold(form, language) === fold(read, language);
  const named = tables.flatMap(({ caption, columns, rows }) =>
    rows.flatMap(([heading]) => columns.map((column) => `${caption} ${heading} ${column}`)),
  );
  const marked = new Set(parses.flatMap((parse) => cellsOf(parse, named)));
  return tables.map(({ caption, columns, rows }) => {
    const line = (/** @type {string[]} */ [heading, ...forms]) => {
      const cells = forms.map((form, column) => {
        const isMarked = Boolean(form) && marked.has(`${caption} ${heading} ${columns[column]}`);
        const spellings = form.split(", ");
        const lit = isMarked ? Math.max(spellings.findIndex(isRead), 0) : -1;
        const [leading, ...others] = spellings.map((each, at) =>
          at === lit ? el("mark", {}, each) : each,
        );
        const rest = others.length > 0 && [" ", el("small", {}, "(", joined(others, ", "), ")")];
        return el("td", { lang: language.tag }, leading, rest);
      });
      return el("tr", {}, el("th", { scope: "row" }, heading || "plain"), cells);
    };
    const headings = columns.map((column) =>
      el("th", { scope: "col" }, inFull(column, language.terms)),
    );
    const table = el(
      "table",
      {},
      caption && el("caption", {}, inFull(caption, language.terms)),
      columns.some(Boolean) && el("thead", {}, el("tr", {}, el("td"), headings)),
      el("tbody", {}, rows.map(line)),
    );
    return el("div", { class: "scrolls", tabindex: "0" }, table);
  });
}

/**
 * @param {string} parse
 * @param {Language["terms"]} terms
 */
function inFull(parse, terms) {
  return parse.replace(/\S+/g, (term) => terms[term] ?? term);
}

/**
 * A parse's own cell. One that leaves the gender open has a cell for each, and an inflected
 * participle has that of the plain one.
 * @param {string} parse
 * @param {string[]} cells The terms of each, in any order.
 */
function cellsOf(parse, cells) {
  const isWithin = (/** @type {string} */ part, /** @type {string} */ whole) =>
    part.match(/\S+/g)?.every((term) => whole.split(" ").includes(term));
  const fuller = cells.filter((cell) => isWithin(parse, cell));
  const exact = fuller.filter((cell) => isWithin(cell, parse));
  if (exact.length) return exact;
  return fuller.length ? fuller : cells.filter((cell) => isWithin(cell, parse));
}
