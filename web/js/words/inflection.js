// Parses in a learner's words, and the tables of a lemma's forms.

/** @import { Language } from "../platform/types.js" */
/** @import { Table } from "./records.js" */
import { el } from "../platform/dom.js";

/** @type {Record<string, string>} */
const TERMS = {
  nom: "nominative",
  acc: "accusative",
  gen: "genitive",
  dat: "dative",
  inst: "instrumental",
  sg: "singular",
  du: "dual",
  pl: "plural",
  masc: "masculine",
  fem: "feminine",
  neut: "neuter",
  pres: "present",
  subj: "subjunctive",
  imp: "imperative",
  inf: "infinitive",
  infl: "inflected",
  part: "participle",
  comp: "comparative",
  superl: "superlative",
  1: "1st",
  2: "2nd",
  3: "3rd",
};
const MOST_IN_FULL = 4;

/**
 * "nominative plural; accusative plural". A long list keeps its abbreviations.
 * @param {string[]} parses
 */
export function parsesInFull(parses) {
  return (parses.length > MOST_IN_FULL ? parses : parses.map(inFull)).join("; ");
}

/**
 * @param {Table[]} tables
 * @param {string[]} parses The cells to mark.
 * @param {Language} language
 */
export function inflectionTables(tables, parses, language) {
  const marked = new Set(parses.map(inAnyOrder));
  return tables.map(({ caption, columns, rows }) => {
    const line = (/** @type {string[]} */ [heading, ...forms]) => {
      const cells = forms.map((form, column) => {
        const isMarked = marked.has(inAnyOrder(`${caption} ${heading} ${columns[column]}`));
        return el("td", { lang: language.tag }, isMarked ? el("mark", {}, form) : form);
      });
      return el("tr", {}, el("th", { scope: "row" }, heading || "plain"), cells);
    };
    const headings = columns.map((column) => el("th", { scope: "col" }, inFull(column)));
    return el(
      "table",
      {},
      caption && el("caption", {}, inFull(caption)),
      columns.some(Boolean) && el("thead", {}, el("tr", {}, el("td"), headings)),
      el("tbody", {}, rows.map(line)),
    );
  });
}

/** @param {string} parse */
function inFull(parse) {
  return parse.replace(/\w+/g, (word) => TERMS[word] ?? word);
}

/** @param {string} parse */
function inAnyOrder(parse) {
  return parse.split(" ").filter(Boolean).sort().join(" ");
}
