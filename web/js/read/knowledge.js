// Which words of a text the learner knows, by the same account as the Progress page gives.

/** @import { Meaning, Passage } from "../platform/types.js" */
import { consult } from "../deck/deck.js";
import { partsOf } from "../deck/parts.js";

/** @typedef {Map<string, boolean>} Knowledge For each lemma in the deck, whether it is known. */

/**
 * Without a deck there is nothing to ask, so a new reader never waits for Python.
 * @param {string} lang
 * @returns {Promise<Knowledge>}
 */
export async function knowledgeOf(lang) {
  if (partsOf(lang).size === 0) return new Map();
  const { words } = await consult("drill_deck.progress", lang, {});
  const held = words.filter(({ choice }) => choice !== "removed");
  return new Map(held.map(({ id, known }) => [id, known]));
}

/**
 * Names, numbers and foreign words are no vocabulary to learn.
 * @param {Meaning} meaning
 */
function isVocabulary({ kind }) {
  return kind === "word" || kind === "unknown";
}

/**
 * @param {Meaning} meaning
 * @param {Knowledge} knowledge
 */
export function isUnlearnt(meaning, knowledge) {
  return isVocabulary(meaning) && !knowledge.get(meaning.lemma);
}

/**
 * How many running words there are to learn, and how many of them are known.
 * @param {Pick<Passage, "lines" | "meanings">} passage
 * @param {Knowledge} knowledge
 */
export function countKnown({ lines, meanings }, knowledge) {
  const running = lines.flatMap(({ words }) => words.map((word) => meanings[word.meanings[0]]));
  const all = running.filter(isVocabulary).length;
  return { all, known: all - running.filter((meaning) => isUnlearnt(meaning, knowledge)).length };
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
