// What the corpora and the dictionaries have of a word, which a card keeps folded.

/** @import { Child } from "../platform/dom.js" */
/** @import { FormRecord, Language, LemmaRecord, Occurrences } from "../platform/types.js" */
/** @import { ReadingReport, WordDescription } from "../platform/types.js" */
/** @import { Facts } from "./card-parts.js" */
import { counted, el, joined } from "../platform/dom.js";
import { facts, folded, outward } from "./card-parts.js";
import { spelling } from "./word-view.js";

export const UNATTESTED = "Unattested: a regular form that the corpora lack.";
const ONLY_A_NAME = "Not as this word: the spelling is known only as a name.";
const ESTIMATED = "These are estimates, since other words share some of its spellings.";
const SPELLINGS_SHOWN = 24;

/**
 * @param {LemmaRecord} lemma
 * @param {Language} language
 * @param {Facts} own What is true of the card's spelling as this lemma.
 * @param {Child} quoted A passage that the card does not lead with.
 */
export function spellingsAndTexts(lemma, language, own, quoted) {
  const ofSpelling = facts(own);
  const ofLemma = facts({
    Level: `${lemma.level} vocabulary`,
    Spellings: lemma.texts && tallied(lemma.spellings ?? [], language),
    Occurs: lemma.texts && occurrences(lemma.texts),
  });
  return folded("Spellings and texts", [
    ofSpelling && el("h4", {}, "This spelling"),
    ofSpelling,
    quoted,
    ofSpelling && el("h4", {}, "The word in all its forms"),
    ofLemma,
    lemma.texts && lemma.estimated && el("p", { class: "aside" }, ESTIMATED),
  ]);
}

/**
 * @param {LemmaRecord} lemma
 * @param {Language} language
 */
export function dictionaries({ headword, entry, link }, language) {
  const host = link && new URL(link).host;
  const reference = host && (language.references[host] ?? host);
  const content = [
    entry && el("h4", {}, entry.citation),
    entry && el("p", {}, [entry.before, entry.word, entry.after].join(" ").trim()),
    link && el("p", {}, outward(link, `${headword} in ${reference}`)),
  ];
  return content.some(Boolean) && folded("Dictionaries", content);
}

/**
 * @param {ReadingReport[]} readings Those of one lemma, likeliest first.
 * @param {Facts} attested
 * @param {Language} language
 * @returns {Facts}
 */
export function readingFacts(readings, attested, language) {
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
export function share(readings, { names }, form) {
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
export function attestation({ spellings, texts }, language) {
  return { Written: tallied(spellings, language), Occurs: occurrences(texts) };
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
