// Everything that the lexicon knows of a spelling or a lemma.

/** @import { Child } from "../platform/dom.js" */
/** @import { FormRecord, Language, LemmaRecord, Name } from "../platform/types.js" */
/** @import { Rules, WordDescription } from "../platform/types.js" */
/** @import { Sense } from "./card-lemma.js" */
import { BoardView } from "../board/board-view.js";
import { loadRecord } from "../platform/data.js";
import { el } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { fold } from "../platform/folding.js";
import { attestation, readingFacts, share, UNATTESTED } from "./card-evidence.js";
import { briefSection, leadingSection } from "./card-lemma.js";
import { facts, folded, quotation } from "./card-parts.js";
import { credits } from "./credits.js";
import { spelling } from "./word-view.js";

/**
 * @typedef {object} Subject A `word`, a `lemma`, or a word with the lemma to show first.
 * @property {Language} language
 * @property {string} [word]
 * @property {string} [lemma] A lemma's id.
 * @property {{ text: string, parses: string[] }} [form] A form of the `lemma` as a text has it.
 * @property {string} [name] One of the word's names, to show first.
 * @property {Rules} [rules]
 * @property {string[]} [faces] A board, to show `path` on.
 * @property {number[] | null} [path]
 * @property {Record<string, string>} [glosses] By lemma id, glosses to show in place of ours.
 */

/**
 * @param {Subject} subject
 * @returns {Promise<HTMLElement>}
 */
export async function wordCard(subject) {
  const parts = await (subject.word ? spellingParts(subject.word, subject) : lemmaParts(subject));
  const credit = el(
    "p",
    { class: "aside" },
    "Glosses and labels are model-labelled, and may be wrong.",
  );
  const foot = el("div", { class: "credits" }, credit, credits(subject.language));
  return el("article", { class: "card" }, parts, foot);
}

/**
 * @param {Subject} subject
 * @returns {Promise<Child[]>}
 */
async function lemmaParts(subject) {
  const { language, form } = subject;
  const lemma = await loadRecord(language.code, "lemmas", subject.lemma ?? "");
  if (!lemma) throw new Error("The lexicon has no such word.");
  const spellings = form ? [form.text, lemma.headword] : [];
  const quotations = await Promise.all(spellings.map((text) => quotationOf(text, lemma, language)));
  const quoted = quotations.find(Boolean);
  const sense = { lemma, parses: form?.parses.filter(Boolean) ?? [], written: form?.text, quoted };
  const key = !form && lemma.key;
  const title = key || (form?.text ?? lemma.headword);
  return [
    heading(key ? spelling(key, language) : el("span", { lang: language.tag }, title)),
    leadingSection(sense, subject, lemma.key ? "" : title),
  ];
}

/**
 * One in which a spelling is known to be this lemma, or can be no other.
 * @param {string} text
 * @param {LemmaRecord} lemma
 * @param {Language} language
 */
async function quotationOf(text, { id, spellings = [] }, language) {
  const key = fold(text, language);
  const form = await loadRecord(language.code, "forms", key);
  const isOwn = !form?.shares && spellings.some(([written]) => fold(written, language) === key);
  return form?.quotations?.[id] ?? (isOwn ? form?.quotation : undefined);
}

/**
 * @param {string} typed
 * @param {Subject} subject
 * @returns {Promise<Child[]>}
 */
async function spellingParts(typed, subject) {
  const { language, rules, faces, path } = subject;
  const word = await ask("words.describe", { lang: language.code, word: typed, rules });
  const ids = [...new Set(word.readings.flatMap(({ lemma }) => (lemma ? [lemma.id] : [])))];
  ids.sort((a, b) => Number(b === subject.lemma) - Number(a === subject.lemma));
  const [form, records] = await Promise.all([
    loadRecord(language.code, "forms", word.key),
    Promise.all(ids.map((id) => loadRecord(language.code, "lemmas", id))),
  ]);
  const isWord = word.readings.length > 0;
  const isShared = ids.length + word.names.length > 1 || Boolean(word.readings[0]?.by_rule);
  const [likeliest, ...others] = records.flatMap((lemma) =>
    lemma ? [senseOf(lemma, word, form, isShared, language)] : [],
  );
  const refusal = word.reason !== "too-short" && word.message;
  const unexplained = isWord && !likeliest && "No lemma is known for this form.";
  const leads = (/** @type {Name} */ name) =>
    subject.name ? name.form === subject.name : !subject.lemma && name.first;
  const names = (/** @type {boolean} */ first) =>
    word.names.filter((n) => leads(n) === first).map((n) => nameSection(n, language));
  const rest = [...others.map((sense) => briefSection(sense, subject)), ...names(false)];
  return [
    el(
      "header",
      {},
      el("div", {}, heading(spelling(word.word, language)), el("p", {}, refusal || unexplained)),
      faces && path && smallBoard(faces, path, language),
    ),
    ...names(true),
    likeliest && leadingSection(likeliest, subject, likeliest.lemma.key ? "" : word.word),
    likeliest && rest.length > 0 && el("p", { class: "label" }, "Other readings"),
    ...rest,
    isShared
      ? form && sharedSpelling(form, ids[0], language)
      : !likeliest && (isWord || form) && bareSpelling(word, form, language),
  ];
}

/**
 * @param {LemmaRecord} lemma
 * @param {WordDescription} word
 * @param {FormRecord | undefined} form
 * @param {boolean} isShared Whether the corpora's spelling may be another word.
 * @param {Language} language
 * @returns {Sense}
 */
function senseOf(lemma, word, form, isShared, language) {
  const readings = word.readings.filter((reading) => reading.lemma?.id === lemma.id);
  const whole = form ? attestation(form, language) : { Occurs: UNATTESTED };
  return {
    lemma,
    parses: [...new Set(readings.flatMap((reading) => reading.parses))].filter(Boolean),
    written: word.key,
    quoted: form?.quotations?.[lemma.id] ?? (isShared ? undefined : form?.quotation),
    own: readingFacts(readings, isShared ? share(readings, word, form) : whole, language),
    warning: readings[0].slip ? "This spelling is a slip." : "",
  };
}

/**
 * @param {Name} name
 * @param {Language} language
 */
function nameSection({ form, gloss }, language) {
  return el(
    "section",
    { "data-name": form },
    el("h3", { lang: language.tag }, form),
    gloss && el("p", { class: "gloss" }, gloss),
    el("p", { class: "aside" }, "name"),
  );
}

/**
 * What the corpora have of a spelling, which may be any of the words on the card.
 * @param {FormRecord} form
 * @param {string | undefined} leading The id of the lemma that the card leads with.
 * @param {Language} language
 */
function sharedSpelling(form, leading, language) {
  const caveat = "This only shows the spelling, which more than one word has.";
  const quoted = !form.quotations?.[leading ?? ""] && form.quotation;
  const content = [
    facts(attestation(form, language)),
    quoted && quotation(quoted, language),
    quoted && el("p", { class: "aside" }, caveat),
  ];
  return el("section", { class: "brief" }, folded("The spelling, whichever word it is", content));
}

/**
 * The same for a name, or a form that no lemma explains.
 * @param {WordDescription} word
 * @param {FormRecord | undefined} form
 * @param {Language} language
 */
function bareSpelling({ readings }, form, language) {
  const attested = form ? attestation(form, language) : { Occurs: UNATTESTED };
  const known = readings.length > 0 ? readingFacts(readings, attested, language) : attested;
  const quoted = form?.quotation && quotation(form.quotation, language);
  return el("section", {}, quoted, folded("Spellings and texts", [facts(known)]));
}

/**
 * @param {string[]} faces
 * @param {number[]} path
 * @param {Language} language
 */
function smallBoard(faces, path, language) {
  const board = new BoardView(el("div", { "aria-hidden": "true" }));
  board.show(faces, language);
  board.mark(path);
  return board.element;
}

/** @param {Child | Child[]} title */
function heading(title) {
  return el("h2", { tabindex: "-1" }, title);
}
