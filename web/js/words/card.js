// Everything that the lexicon knows of a spelling or a lemma.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Name, ReadingReport, Rules, WordDescription } from "../platform/types.js" */
/** @import { FormRecord, LemmaRecord, Occurrences, Quotation } from "../platform/types.js" */
import { BoardView } from "../board/board-view.js";
import { starButton } from "../deck/star.js";
import { loadRecord } from "../platform/data.js";
import { counted, el, joined } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { fold } from "../platform/folding.js";
import { writeLink } from "../platform/link.js";
import { credits } from "./credits.js";
import { inflectionTables, parsesInFull } from "./inflection.js";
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

/** @typedef {Record<string, Child | Child[]>} Facts */

const SPELLINGS_SHOWN = 24;
const ESTIMATED = "These are estimates, since other words share some of its spellings.";
const UNATTESTED = "Unattested: a regular form that the corpora lack.";
const ONLY_A_NAME = "Not as this word: the spelling is known only as a name.";
const UNDOTTED = "Only headwords and principal parts are dotted. These tables leave the dots out.";

/**
 * @param {Subject} subject
 * @returns {Promise<HTMLElement>}
 */
export async function wordCard(subject) {
  const parts = await (subject.word ? spellingParts(subject.word, subject) : lemmaParts(subject));
  const credit = "Glosses and labels are model-labelled, and may be wrong.";
  return el(
    "article",
    { class: "card" },
    parts,
    el("p", { class: "aside" }, credit),
    credits(subject.language),
  );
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
  return [
    heading(el("span", { lang: language.tag }, form?.text ?? lemma.headword)),
    lemmaSection(lemma, [], subject, quotations.find(Boolean)),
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
  const lemmas = records.filter((lemma) => lemma !== undefined);
  const readingsOf = (/** @type {string} */ id) => word.readings.filter((r) => r.lemma?.id === id);
  const isShared = ids.length + word.names.length > 1 || word.readings[0]?.by_rule;
  const [likeliest, ...others] = lemmas.map((lemma) => {
    const readings = readingsOf(lemma.id);
    const own = isShared && readingFacts(readings, share(readings, word, form), language);
    return lemmaSection(lemma, readings, subject, form?.quotations?.[lemma.id], own || {});
  });
  const refusal = word.reason !== "too-short" && word.message;
  const isWord = word.readings.length > 0;
  const unexplained = isWord && !likeliest && "No lemma is known for this form.";
  others[0]?.prepend(el("p", { class: "label" }, "Other readings"));
  const leads = (/** @type {Name} */ name) =>
    subject.name ? name.form === subject.name : !subject.lemma && name.first;
  const names = (/** @type {boolean} */ first) =>
    word.names.filter((n) => leads(n) === first).map((n) => nameSection(n, language));
  const isQuoted = form?.quotations?.[ids[0]];
  const quoted = !isQuoted && form?.quotation && quotation(form.quotation, language);
  const attested = form ? attestation(form, language) : { Occurs: isWord && UNATTESTED };
  const known = isWord ? readingFacts(word.readings, attested, language) : attested;
  const alone = !isShared && (isWord || form) && el("section", {}, quoted, facts(known));
  return [
    el(
      "header",
      {},
      el("div", {}, heading(spelling(word.word, language)), el("p", {}, refusal || unexplained)),
      faces && path && smallBoard(faces, path, language),
    ),
    ...names(true),
    likeliest,
    isWord && alone,
    ...others,
    ...names(false),
    !isWord && alone,
    isShared && form && sharedSpelling(attested, quoted),
  ];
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
 * @param {Facts} attested
 * @param {Child} quoted
 */
function sharedSpelling(attested, quoted) {
  const caveat = "This only shows the spelling, which more than one word has.";
  return el(
    "section",
    {},
    el("p", { class: "label" }, "The spelling, whichever word it is"),
    facts(attested),
    quoted && [quoted, el("p", { class: "aside" }, caveat)],
  );
}

/**
 * @param {LemmaRecord} lemma
 * @param {ReadingReport[]} readings How the card's spelling can be read as this lemma.
 * @param {Subject} subject
 * @param {Quotation} [quoted] A passage in which the spelling is known to be this lemma.
 * @param {Facts} [own] What is true of the spelling only as this lemma.
 */
function lemmaSection(lemma, readings, { language, glosses, form }, quoted, own) {
  const foreign = (/** @type {string} */ text) => el("span", { lang: language.tag }, text);
  const parses = form?.parses ?? [...new Set(readings.flatMap((reading) => reading.parses))];
  const grammar = [lemma.pos, lemma.grammar, `${lemma.level} vocabulary`].filter(Boolean);
  const gloss = glosses?.[lemma.id] ?? lemma.gloss;
  const spellings = lemma.spellings ?? [];
  const host = lemma.link && new URL(lemma.link).host;
  const reference = host && (language.references[host] ?? host);
  return el(
    "section",
    { "data-lemma": lemma.id },
    starButton(language.code, lemma),
    el("h3", {}, foreign(lemma.headword), lemma.also && el("small", {}, ` (${lemma.also})`)),
    gloss ? el("p", { class: "gloss" }, gloss) : el("p", { class: "aside" }, "No gloss yet."),
    el("p", { class: "aside" }, grammar.join(" · ")),
    facts({
      "This form": parsesInFull(parses, language),
      Parts: lemma.principal_parts && foreign(lemma.principal_parts),
      ...own,
    }),
    quoted && quotation(quoted, language),
    lemma.tables &&
      folded(
        "Inflection",
        [
          losesDots(lemma) && el("p", { class: "aside" }, UNDOTTED),
          ...inflectionTables(lemma.tables, parses, language, form?.text),
        ],
        Boolean(form),
      ),
    lemma.texts &&
      folded("Spellings and texts", [
        facts({ Spellings: tallied(spellings, language), Occurs: occurrences(lemma.texts) }),
        lemma.estimated && el("p", { class: "aside" }, ESTIMATED),
      ]),
    lemma.entry && dictionaryEntry(lemma.entry),
    lemma.link && el("p", {}, outward(lemma.link, `${lemma.headword} in ${reference}`)),
  );
}

/** @param {LemmaRecord} lemma Whether it is cited with a dot, as in ċ, and inflected without. */
function losesDots({ headword, principal_parts = "", tables = [] }) {
  const isDotted = (/** @type {string} */ text) => text.normalize("NFD").includes("\u0307");
  const inflected = tables.flatMap(({ rows }) => rows.flat());
  return isDotted(headword + principal_parts) && !inflected.some(isDotted);
}

/**
 * @param {ReadingReport[]} readings Those of one lemma, likeliest first.
 * @param {Facts} attested
 * @param {Language} language
 * @returns {Facts}
 */
function readingFacts(readings, attested, language) {
  const { lemma, dialect, slip, normalised } = readings[0];
  const modes = language.modes.filter(({ name }) => readings.some((r) => r.modes.includes(name)));
  return {
    Spelling: dialect || (slip ? "a slip" : lemma && !normalised && "normalised"),
    Normalised: normalised && spelling(normalised, language),
    ...attested,
    "Counts in": modes.map(({ label }) => label).join(", "),
  };
}

/**
 * How often a shared spelling is one of its lemmas.
 * @param {ReadingReport[]} readings Those of the lemma.
 * @param {WordDescription} word
 * @param {FormRecord | undefined} form
 * @returns {Facts}
 */
function share(readings, { names }, form) {
  if (readings.every((reading) => reading.by_rule)) return { Occurs: UNATTESTED };
  if (!form) return { Occurs: names.length > 0 ? ONLY_A_NAME : UNATTESTED };
  const times = form.shares ? form.shares[readings[0].lemma?.id ?? ""] : form.texts.total;
  const often = times === 1 ? "once" : times ? counted(times, "time") : "seldom or never";
  return { Occurs: `${often} as this word in this spelling, by estimate` };
}

/**
 * @param {FormRecord} form
 * @param {Language} language
 */
function attestation({ spellings, texts }, language) {
  return { Written: tallied(spellings, language), Occurs: occurrences(texts) };
}

/**
 * @param {Quotation} quotation
 * @param {Language} language
 */
function quotation({ before, word, after, citation, text, line }, language) {
  const place = text && `read.html${writeLink({ language, extra: { text, line: `${line}` } })}`;
  const passage = joined([before.trim(), el("mark", {}, word)], " ");
  const rest = /^[\p{L}\p{N}]/u.test(after) ? ` ${after}` : after;
  return el(
    "blockquote",
    {},
    el("i", { lang: language.tag }, passage, rest),
    el("cite", { class: "aside" }, place ? el("a", { href: place }, citation) : citation),
  );
}

/** @param {Quotation} entry */
function dictionaryEntry({ before, word, after, citation }) {
  return folded(citation, [el("p", {}, [before, word, after].join(" ").trim())]);
}

/** @param {Occurrences} texts */
function occurrences({ total, count, named }) {
  const titles = named.map(([title, link]) => (link ? outward(link, title) : title));
  const more = count > named.length && ` and ${counted(count - named.length, "more text")}`;
  return [
    total === 1 ? "once, in " : `${counted(total, "time")}, in `,
    ...joined(titles, "; "),
    more,
  ];
}

/**
 * @param {[string, number][]} spellings
 * @param {Language} language
 */
function tallied(spellings, language) {
  const items = spellings.slice(0, SPELLINGS_SHOWN).map(([word, count]) => {
    const times = el("span", { class: "aside" }, `\u00a0×${count.toLocaleString("en")}`);
    return el("span", {}, el("span", { lang: language.tag }, word), times);
  });
  const more = spellings.length - items.length;
  return [...joined(items, ", "), more > 0 && ` and ${more} more`];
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

/** @param {Facts} values Empty ones are left out. */
function facts(values) {
  const rows = Object.entries(values).flatMap(([name, value]) =>
    value ? [el("dt", { class: "label" }, name), el("dd", {}, value)] : [],
  );
  return rows.length > 0 && el("dl", {}, rows);
}

/** @param {Child | Child[]} title */
function heading(title) {
  return el("h2", { tabindex: "-1" }, title);
}

/**
 * @param {string} title
 * @param {Child[]} content
 */
function folded(title, content, open = false) {
  return el("details", { open }, el("summary", {}, title), content);
}

/**
 * @param {string} href
 * @param {string} text
 */
function outward(href, text) {
  return el("a", { href, target: "_blank", rel: "noreferrer" }, text);
}
