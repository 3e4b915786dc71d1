// What teaches a word before it is asked for: itself, its sound, its meaning and an example.

/** @import { Language, LemmaRecord, Sentence, WordExample } from "../platform/types.js" */
import { loadRecord } from "../platform/data.js";
import { el, joined } from "../platform/dom.js";
import { fold } from "../platform/folding.js";
import { hasGlyphs, shown } from "../platform/tables.js";
import { parsesInFull } from "./inflection.js";
import { soundView } from "./sound.js";
import { spelling } from "./word-view.js";

const FORMS_SHOWN = 3;

/**
 * @typedef {object} Teaching
 * @property {string} [key] The spelling to teach, where the dice have another script.
 * @property {string} [gloss] An instructor's or a course's, in place of ours.
 * @property {Pick<Sentence, "pieces" | "source"> & Partial<Sentence & WordExample> | null} [sentence]
 *   One to show in place of the lemma's own.
 * @property {{ key: string, parse: string }} [form] An inflected form that is about to be asked for.
 * @property {string[]} [withheld] The pieces of a sentence that is about to be asked for.
 */

/**
 * @param {string} lemmaId
 * @param {Language} language
 * @param {Teaching} [teaching]
 * @returns {Promise<HTMLElement>}
 */
export async function introduction(lemmaId, language, teaching = {}) {
  const lemma = await loadRecord(language.code, "lemmas", lemmaId);
  if (!lemma) throw new Error("The lexicon has no such word.");
  const { key, gloss, sentence, form, withheld } = teaching;
  const own = lemma.example && !isSame(lemma.example.pieces, withheld) ? lemma.example : null;
  const example = sentence ?? own;
  return el(
    "article",
    { class: "introduction", "data-lemma": lemma.id },
    word(lemma, key ?? lemma.key ?? "", language),
    el("p", { class: "meaning" }, gloss || lemma.gloss),
    el("p", { class: "aside" }, grammarLine(lemma, language)),
    form && askedForm(form, lemma, language),
    example ? exampleView(example, language) : fromItsForms(lemma, language),
  );
}

/**
 * @param {LemmaRecord} lemma
 * @param {string} key
 * @param {Language} language
 */
function word({ headword, ipa }, key, language) {
  const isCarved = key !== "" && hasGlyphs(language);
  const normalised = el(isCarved ? "i" : "span", { lang: language.tag }, headword);
  return [
    el("p", { class: "taught", translate: "no" }, isCarved ? spelling(key, language) : normalised),
    el("p", {}, joined([isCarved && normalised, soundView(ipa, language)], " ")),
  ];
}

/**
 * "masculine noun", "strong verb". Stems and classes are left to the word's card.
 * @param {LemmaRecord} lemma
 * @param {Language} language
 */
export function grammarLine({ pos, grammar = "" }, { terms }) {
  const [kind] = grammar.split(",");
  const names = Object.values(terms);
  const isPlain = kind.split(" or ").every((name) => names.includes(name));
  return isPlain ? `${kind} ${pos}` : pos;
}

/**
 * @param {{ key: string, parse: string }} form
 * @param {LemmaRecord} lemma
 * @param {Language} language
 */
function askedForm({ key, parse }, lemma, language) {
  const printed = formsOf(lemma).find(({ form }) => fold(form, language) === key)?.form;
  const form = spelling(hasGlyphs(language) ? key : (printed ?? key), language);
  return el("p", {}, `Its ${parsesInFull([parse], language)} is `, el("b", {}, form), ".");
}

/**
 * @param {NonNullable<Teaching["sentence"]>} example
 * @param {Language} language
 */
export function exampleView({ pieces, source, translation, normalised, parse, sense }, language) {
  const marked = (/** @type {(text: string) => string} */ written) =>
    pieces.map((piece, at) => (at % 2 ? el("mark", {}, written(piece)) : written(piece)));
  const letters = pieces.join("").match(/\p{L}/gu) ?? [];
  const isCarved = letters.every((letter) => language.glyphs[letter]);
  const foreign = { lang: language.tag, translate: "no" };
  const here = [
    parse && `It is ${parsesInFull([parse], language)} here. `,
    sense && `Here it means ‘${sense}’. `,
  ];
  const runes = isCarved && marked((text) => shown(text, language));
  return el(
    "blockquote",
    {},
    runes && el("p", { "aria-hidden": "true" }, runes),
    el("p", foreign, marked(String)),
    normalised && el("p", foreign, el("i", {}, normalised)),
    translation && el("p", { class: "translation" }, translation),
    el("p", { class: "aside" }, here, el("cite", {}, source)),
  );
}

/**
 * For a word that no sentence at hand has.
 * @param {LemmaRecord} lemma
 * @param {Language} language
 */
function fromItsForms(lemma, language) {
  const seen = new Set([lemma.headword]);
  const others = formsOf(lemma).filter(({ form }) => !seen.has(form) && seen.add(form));
  const uses = new Map(lemma.spellings);
  const usesOf = (/** @type {string} */ form) => uses.get(fold(form, language)) ?? 0;
  const rows = others
    .sort((a, b) => usesOf(b.form) - usesOf(a.form))
    .slice(0, FORMS_SHOWN)
    .map(({ form, parse }) =>
      el(
        "p",
        {},
        el("mark", { lang: language.tag }, form),
        " ",
        el("small", {}, parsesInFull([parse], language)),
      ),
    );
  const [title] = lemma.texts?.named[0] ?? [];
  const note = [
    "This site has no sentence to quote for it.",
    rows.length > 0 && "These are forms from its table.",
    title && !lemma.estimated && `It occurs in ${title}.`,
  ];
  return el("div", { class: "forms" }, rows, el("p", { class: "aside" }, joined(note, " ")));
}

/** @param {LemmaRecord} lemma The form that leads each cell of its tables. */
function formsOf({ tables = [] }) {
  return tables.flatMap(({ caption, columns, rows }) =>
    rows.flatMap(([heading, ...cells]) =>
      cells.flatMap((cell, at) => {
        const parse = [caption, heading, columns[at]].filter(Boolean).join(" ");
        return cell ? [{ form: cell.split(", ")[0], parse }] : [];
      }),
    ),
  );
}

/**
 * Whether one sentence would give the other's word away, however much of it each quotes.
 * @param {string[]} pieces
 * @param {string[]} [others]
 */
function isSame(pieces, others = []) {
  const [one, other] = [pieces, others].map((each) => each.join("").replace(/\P{L}/gu, ""));
  return other !== "" && (one.includes(other) || other.includes(one));
}
