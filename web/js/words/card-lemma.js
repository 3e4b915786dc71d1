// One word on a card: its meaning, its sound and its form, and then what can be unfolded.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, LemmaRecord, Quotation } from "../platform/types.js" */
/** @import { Facts } from "./card-parts.js" */
/** @import { Subject } from "./card.js" */
import { starButton } from "../deck/star.js";
import { el, joined } from "../platform/dom.js";
import { fold } from "../platform/folding.js";
import { writeLink } from "../platform/link.js";
import { dictionaries, spellingsAndTexts } from "./card-evidence.js";
import { facts, folded, quotation } from "./card-parts.js";
import { formSense, withMarks } from "./inflected-form.js";
import { inflectionTables, parsesInFull } from "./inflection.js";
import { exampleView, grammarLine } from "./introduction.js";
import { soundView } from "./sound.js";

/**
 * @typedef {object} Sense The card's spelling as one lemma.
 * @property {LemmaRecord} lemma
 * @property {string[]} parses Likeliest first.
 * @property {string} [written] The spelling, unless the card is of the lemma alone.
 * @property {Quotation} [quoted] A passage in which the spelling is known to be this lemma.
 * @property {Facts} [own] What the corpora have of the spelling as this lemma.
 * @property {string} [warning] Why the spelling is not one to learn.
 */

const PARSES_SHOWN = 3;
const UNDOTTED = "Only headwords and principal parts are dotted. These tables leave the dots out.";

/**
 * The reading that a card leads with.
 * @param {Sense} sense
 * @param {Subject} subject
 * @param {string} title That of the card, which need not be repeated.
 */
export function leadingSection(sense, subject, title) {
  const { lemma } = sense;
  const { language } = subject;
  const headword = lemma.headword !== title && headwordOf(lemma, language);
  return el(
    "section",
    { class: "leading", "data-lemma": lemma.id },
    glossOf(sense, subject, "p"),
    el("div", { class: "cited" }, headword, " ", soundView(lemma.ipa, language)),
    formLine(sense, language, "p"),
    particulars(sense, subject),
  );
}

/**
 * Another reading, in a line or two that unfold.
 * @param {Sense} sense
 * @param {Subject} subject
 */
export function briefSection(sense, subject) {
  const { lemma } = sense;
  const { language } = subject;
  const brief = [headwordOf(lemma, language), " ", glossOf(sense, subject, "span")];
  return el(
    "section",
    { class: "brief", "data-lemma": lemma.id },
    el(
      "details",
      {},
      el("summary", {}, brief, " ", formLine(sense, language, "span")),
      el("div", { class: "cited" }, soundView(lemma.ipa, language)),
      particulars(sense, subject),
    ),
  );
}

/**
 * @param {LemmaRecord} lemma
 * @param {Language} language
 */
function headwordOf({ headword, also }, { tag }) {
  return el("h3", {}, el("span", { lang: tag }, headword), also && el("small", {}, ` (${also})`));
}

/**
 * @param {Sense} sense
 * @param {Subject} subject
 * @param {"p" | "span"} tag
 */
function glossOf({ lemma, parses }, { glosses }, tag) {
  const gloss = glosses?.[lemma.id] ?? (formSense(parses, lemma) || lemma.gloss);
  return el(tag, { class: gloss ? "gloss" : "aside" }, gloss || "No gloss yet.");
}

/**
 * "masculine noun: nominative plural or accusative plural", and then any length marks.
 * @param {Sense} sense
 * @param {Language} language
 * @param {"p" | "span"} tag
 */
function formLine({ lemma, parses, written = "" }, language, tag) {
  const named = parses.slice(0, PARSES_SHOWN).map((parse) => parsesInFull([parse], language));
  const more = parses.length - named.length;
  const forms = [...named, ...(more ? [`${more} more`] : [])];
  const either = new Intl.ListFormat("en-GB", { type: "disjunction" }).format(forms);
  const key = fold(written, language);
  const marked = withMarks(key, lemma, language);
  const isNews = ![key, written].includes(marked) && key !== fold(lemma.headword, language);
  const marks = isNews && [" (", el("i", { lang: language.tag }, marked), ")"];
  return el(tag, { class: "form" }, joined([grammarLine(lemma, language), either], ": "), marks);
}

/**
 * @param {Sense} sense
 * @param {Subject} subject
 * @returns {Child[]}
 */
function particulars(sense, subject) {
  const { lemma, own = {}, warning } = sense;
  const { language } = subject;
  const [example, spare] = examples(sense, language);
  const practice = `practice.html${writeLink({ language, extra: { paradigm: lemma.id } })}`;
  return [
    warning && el("p", { class: "aside" }, warning),
    el(
      "div",
      { class: "uses" },
      starButton(language.code, lemma),
      lemma.tables && el("a", { href: practice }, "Practise its forms"),
    ),
    example,
    inflection(sense, subject),
    spellingsAndTexts(lemma, language, own, spare),
    dictionaries(lemma, language),
  ];
}

/**
 * The one to lead with, and a passage left over. One of the card's own spelling is best, and
 * better still with a translation.
 * @param {Sense} sense
 * @param {Language} language
 * @returns {Child[]}
 */
function examples({ lemma: { example }, quoted, written = "" }, language) {
  const passage = quoted && quotation(quoted, language);
  if (!example) return [passage];
  const hasSpelling = fold(example.pieces[1], language) === fold(written, language);
  const leads = !passage || (example.translation && hasSpelling);
  return leads ? [exampleView(example, language), passage] : [passage];
}

/**
 * @param {Sense} sense
 * @param {Subject} subject A reader who comes from a text has seen the rest, and finds it open.
 */
function inflection({ lemma, parses }, { language, form }) {
  const { pos, grammar, principal_parts, tables = [] } = lemma;
  const content = [
    facts({
      Kind: grammar && `${pos}, ${grammar}`,
      Parts: principal_parts && el("span", { lang: language.tag }, principal_parts),
      "This form": parses.length > PARSES_SHOWN && parsesInFull(parses, language),
    }),
    tables.length > 0 && losesDots(lemma) && el("p", { class: "aside" }, UNDOTTED),
    ...inflectionTables(tables, parses, language, form?.text),
  ];
  const title = tables.length > 0 ? "Inflection" : "Grammar";
  return content.some(Boolean) && folded(title, content, Boolean(form) && tables.length > 0);
}

/** @param {LemmaRecord} lemma Whether it is cited with a dot, as in ċ, and inflected without. */
function losesDots({ headword, principal_parts = "", tables = [] }) {
  const isDotted = (/** @type {string} */ text) => text.normalize("NFD").includes("\u0307");
  const inflected = tables.flatMap(({ rows }) => rows.flat());
  return isDotted(headword + principal_parts) && !inflected.some(isDotted);
}
