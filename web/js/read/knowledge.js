// Which words of a text the learner knows, by the same account as the Progress page gives.

/** @import { GlossedWord, Knowledge, Meaning, Passage } from "../platform/types.js" */
import { consult } from "../deck/deck.js";
import { partsOf } from "../deck/parts.js";

/**
 * Without a deck there is nothing to ask, so a new reader never waits for Python.
 * @param {string} lang
 * @returns {Promise<Knowledge>}
 */
export async function knowledgeOf(lang) {
  if (partsOf(lang).size === 0) return { words: {}, forms: {} };
  return consult("drill_deck.knowledge", lang, {});
}

/**
 * Names, numbers and foreign words are no vocabulary to learn.
 * @param {Meaning} meaning
 */
function isVocabulary({ kind }) {
  return kind === "word" || kind === "unknown";
}

/**
 * @param {GlossedWord} word
 * @param {Meaning[]} meanings Those of its passage.
 * @param {Knowledge} knowledge
 */
export function isUnlearnt(word, meanings, { words, forms }) {
  const meaning = meanings[word.meanings[0]];
  const { lemma } = meaning;
  const byForm = word.parse && Object.hasOwn(forms, lemma);
  const isKnown = byForm ? forms[lemma].includes(word.parse) : words[lemma] === true;
  return isVocabulary(meaning) && !isKnown;
}

/**
 * How many running words there are to learn, and how many of them are known.
 * @param {Pick<Passage, "lines" | "meanings">} passage
 * @param {Knowledge} knowledge
 */
export function countKnown({ lines, meanings }, knowledge) {
  const running = lines.flatMap(({ words }) => words);
  const all = running.filter((word) => isVocabulary(meanings[word.meanings[0]])).length;
  const unlearnt = running.filter((word) => isUnlearnt(word, meanings, knowledge));
  return { all, known: all - unlearnt.length };
}

/**
 * The share as a sentence. It is never rounded to all or to none.
 * @param {{ known: number, all: number }} counts
 * @param {string} what The words that were counted.
 */
export function shareKnown({ known, all }, what = "the words") {
  if (all === 0) return "There are no words to learn here.";
  const rounded = Math.min(Math.round((100 * known) / all), known < all ? 99 : 100);
  const share = known > 0 && rounded === 0 ? "under 1" : rounded;
  const [some, total] = [known, all].map((count) => count.toLocaleString("en"));
  return `You know ${share}% of ${what}: ${some} of ${total}.`;
}
