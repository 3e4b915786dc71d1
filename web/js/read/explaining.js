// What the panel says of a word.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Meaning, Word } from "../platform/types.js" */
import { el, joined } from "../platform/dom.js";
import { parsesInFull } from "../words/inflection.js";

/** @type {Record<Meaning["kind"], string>} */
const KINDS = {
  word: "",
  name: "a name",
  foreign: "Latin, or another foreign word",
  number: "a number",
  unknown: "Not known: the lexicon lacks this spelling, and no rule explains it.",
};
const GUESSED = "The lexicon does not list this spelling, so it was worked out by rule.";

/**
 * @param {Word} word
 * @param {Meaning} meaning
 * @param {Language} language
 * @returns {Child[]}
 */
export function meaningHere({ here, parse }, meaning, language) {
  const { kind, headword, pos, gloss, guessed } = meaning;
  const isAlsoGeneral = here && gloss && here !== gloss;
  const grammar = [KINDS[kind] || pos, parsesInFull(parse ? [parse] : [], language)];
  return [
    (here || gloss) && el("p", { class: "gloss" }, here || gloss),
    kind === "word" && !here && !gloss && el("p", { class: "aside" }, "No gloss yet."),
    el("p", { class: "grammar" }, joined(grammar, ", ")),
    headword &&
      el(
        "p",
        { class: "aside" },
        "From ",
        cited(headword, language),
        isAlsoGeneral && ` ‘${gloss}’`,
      ),
    partsOf(meaning, language),
    guessed && el("p", { class: "aside" }, guessMark(), " ", GUESSED),
  ];
}

/**
 * The other parses of the word, and the other words that its spelling can be.
 * @param {Word} word
 * @param {Meaning[]} meanings Its own, then the others.
 * @param {Language} language
 * @param {(meaning: Meaning) => (() => void) | undefined} cardOpener
 */
export function otherReadings({ parse }, [own, ...others], language, cardOpener) {
  const parses = own.parses.filter((other) => other !== parse);
  const readings = [...(parse && parses.length ? [{ ...own, parses }] : []), ...others];
  const row = (/** @type {Meaning} */ meaning) => {
    const [onclick, name] = [cardOpener(meaning), cited(meaning.headword, language)];
    const parsed = meaning.parses.map((each) => parsesInFull([each], language)).join("; ");
    return el(
      "li",
      {},
      onclick ? el("button", { type: "button", class: "quiet", onclick }, name) : name,
      ` ${meaning.gloss} `,
      meaning.guessed && guessMark(),
      el("p", { class: "aside" }, joined([KINDS[meaning.kind] || meaning.pos, parsed], ", ")),
    );
  };
  const summary = el("summary", {}, `Other readings (${readings.length})`);
  return readings.length > 0 && el("details", {}, summary, el("ul", {}, readings.map(row)));
}

/**
 * @param {Meaning} meaning
 * @param {Language} language
 */
function partsOf({ parts }, language) {
  const each = parts.map(({ headword, gloss }) =>
    el("span", {}, cited(headword, language), gloss && ` ‘${gloss}’`),
  );
  return each.length > 0 && el("p", { class: "aside" }, "Made of ", joined(each, " + "));
}

function guessMark() {
  return el("b", { class: "badge" }, "A guess");
}

/**
 * @param {string} headword
 * @param {Language} language
 */
function cited(headword, { tag }) {
  return el("i", { lang: tag }, headword);
}
