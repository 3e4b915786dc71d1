// What a lemma's record tells of one of its forms, beyond the parse.

/** @import { Language, LemmaRecord } from "../platform/types.js" */
import { fold } from "../platform/folding.js";

/**
 * A spelling with its length marks, cōm for com, unless the tables have it in two ways or none.
 * @param {string} key
 * @param {LemmaRecord} lemma
 * @param {Language} language
 */
export function withMarks(key, { tables = [] }, language) {
  const cells = tables.flatMap(({ rows }) => rows.flatMap(([, ...forms]) => forms));
  const forms = cells.flatMap((cell) => cell.split(", "));
  const alike = new Set(forms.filter((form) => fold(form, language) === key));
  return alike.size === 1 ? [...alike][0] : key;
}

/**
 * "his, its". Only a few words, such as pronouns, have the English of each form.
 * @param {string[]} parses
 * @param {LemmaRecord} lemma
 */
export function formSense(parses, { senses = {} }) {
  const senseOf = (/** @type {string} */ parse) => {
    // A form of all three genders is parsed without one, and tabled under each.
    const terms = parse.split(" ");
    const isFuller = (/** @type {string} */ cell) =>
      terms.every((t) => cell.split(" ").includes(t));
    return senses[parse] ?? senses[Object.keys(senses).find(isFuller) ?? ""];
  };
  const english = parses.map(senseOf);
  if (!english.every(Boolean)) return "";
  return [...new Set(english.flatMap((sense) => sense.split(", ")))].join(", ");
}
