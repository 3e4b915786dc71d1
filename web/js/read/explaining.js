// What the panel says of a word.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Meaning, Rendering, GlossedWord } from "../platform/types.js" */
/** @import { ShownText, Spot } from "./records.js" */
import { loadRecord } from "../platform/data.js";
import { el, joined } from "../platform/dom.js";
import { parsesInFull } from "../words/inflection.js";
import { soundView } from "../words/sound.js";
import { unitOf } from "./pager.js";

/** @type {Record<Meaning["kind"], string>} */
export const KINDS = {
  word: "",
  name: "a name",
  foreign: "Latin, or another foreign word",
  number: "a number",
  unknown: "Not recognised: the lexicon lacks this spelling, and no rule explains it.",
};
const JOINER = " + ";
const GUESSED = "Worked out by rule: the lexicon does not list this form.";

/**
 * @param {ShownText} text
 * @param {Spot} spot
 * @param {Language} language
 * @returns {Child[]}
 */
export function meaningHere({ passage, stone }, spot, language) {
  const { text, here, parse, meanings } = passage.lines[spot.line].words[spot.word];
  const meaning = passage.meanings[meanings[0]];
  const { kind, headword, gloss, guessed } = meaning;
  const normalised = stone?.normalised[spot.line]?.[spot.word];
  const isJoined = meaning.parts.length > 0 && gloss.includes(JOINER); // its parts say as much
  const general = here && gloss && here !== gloss && !isJoined && ` ‘${gloss}’`;
  const isCited =
    headword &&
    !headword.includes(JOINER) &&
    (kind === "word" || general || headword !== (normalised || text));
  const kindName = kind === "foreign" && (here || gloss) ? "a foreign word" : KINDS[kind];
  const grammar = [
    kindName || partOfSpeech(meaning, language),
    parse && parsesInFull([parse], language),
  ];
  return [
    el(
      "h2",
      { lang: language.tag, translate: "no" },
      text,
      normalised && el("i", {}, ` ${normalised}`),
    ),
    (here || gloss) && el("p", { class: "gloss" }, here || gloss),
    kind === "word" &&
      !here &&
      !gloss &&
      meaning.parts.length === 0 &&
      el("p", { class: "aside" }, "No gloss yet."),
    el(
      "p",
      { class: "grammar" },
      joined(
        [
          isCited && el("span", {}, cited(headword, language), sound(meaning, language), general),
          grammar.filter(Boolean).join(", "),
        ],
        " · ",
      ),
    ),
    madeOf(meaning, language),
    guessed && el("p", { class: "aside" }, guessMark(), " ", GUESSED),
  ];
}

/**
 * The other parses of the word, and the other words that its spelling can be.
 * @param {GlossedWord} word
 * @param {Meaning[]} meanings Its own, then the others.
 * @param {Language} language
 * @param {(meaning: Meaning) => (() => void) | undefined} cardOf
 */
export function otherReadings({ parse }, [own, ...others], language, cardOf) {
  const parses = own.parses.filter((other) => other && other !== parse);
  const readings = [...(parses.length ? [{ ...own, parses }] : []), ...others];
  const row = (/** @type {Meaning} */ meaning) => {
    const [onclick, name] = [cardOf(meaning), cited(meaning.headword, language)];
    const parsed = meaning.parses.map((each) => parsesInFull([each], language)).join("; ");
    return el(
      "li",
      {},
      onclick ? el("button", { type: "button", class: "quiet", onclick }, name) : name,
      ` ${meaning.gloss} `,
      meaning.guessed && guessMark(),
      el(
        "p",
        { class: "aside" },
        joined([KINDS[meaning.kind] || partOfSpeech(meaning, language), parsed], ", "),
      ),
    );
  };
  const summary = el("summary", {}, `Other readings (${readings.length})`);
  return readings.length > 0 && el("details", {}, summary, el("ul", {}, readings.map(row)));
}

/**
 * The translation of the word's own lines, for a reader who is stuck, and where the edition has it.
 * @param {ShownText} text
 * @param {Spot} spot
 * @returns {Child[]}
 */
export function whereabouts({ passage, translation = [], places = [] }, spot) {
  const { number } = passage.lines[spot.line];
  const covers = (/** @type {Rendering} */ { first, last }) => first <= number && number <= last;
  const [rendering, place] = [translation.find(covers), places.find(covers)];
  const where = [`${unitOf(passage)} ${number}`, place?.text];
  return [
    rendering &&
      el("details", {}, el("summary", {}, "In translation"), el("p", {}, rendering.text)),
    el("p", { class: "aside where" }, joined(where, " · ")),
  ];
}

/**
 * @param {Meaning} meaning
 * @param {Language} language
 */
function madeOf({ parts }, language) {
  const each = parts.map(({ headword, gloss }) =>
    el("span", {}, cited(headword, language), gloss && ` ‘${gloss}’`),
  );
  return each.length > 0 && el("p", { class: "aside" }, "Made of ", joined(each, JOINER));
}

/**
 * @param {Meaning} meaning
 * @param {Language} language
 */
function partOfSpeech({ pos, genders = [] }, { terms }) {
  return `${genders.map((gender) => terms[gender] ?? gender).join(" or ")} ${pos}`.trim();
}

/**
 * The headword's sound, which comes with its card's record. The panel does not wait for that.
 * @param {Meaning} meaning
 * @param {Language} language
 */
function sound({ lemma, level }, language) {
  if (!level) return null;
  const place = el("span", { "aria-live": "off" });
  loadRecord(language.code, "lemmas", lemma).then(
    (record) => record?.ipa && place.append(" ", soundView(record.ipa, language)),
    () => place.remove(),
  );
  return place;
}

function guessMark() {
  return el("b", { class: "badge" }, "A guess");
}

/**
 * @param {string} headword
 * @param {Language} language
 */
export function cited(headword, { tag }) {
  return el("i", { lang: tag, translate: "no" }, headword);
}
