// The sentence in which a learner met a word.

/** @import { Language, Sentence } from "../platform/types.js" */
import { el } from "../platform/dom.js";

const LINE_END = " / ";

/**
 * @param {Sentence} sentence
 * @param {Language} language
 * @param {object} [how]
 * @param {boolean} [how.blank] Whether the word is being asked for.
 * @param {string[]} [how.hidden] Other words that would give an answer away.
 * @param {boolean} [how.sense] Whether to say what it means there.
 * @param {string} [how.gloss] The meaning that is on show already.
 * @param {number} [how.only] The one piece that is meant, where the word occurs more than once.
 * @param {"lines" | "own line"} [how.verse] Without this, lines are run together.
 */
export function sentenceView(sentence, { tag }, how = {}) {
  const { pieces, source, sense } = sentence;
  const hidden = [...(how.hidden ?? []), ...(how.blank ? answersOf(sentence) : [])];
  const shown = pieces.flatMap((piece, at) => {
    if (at % 2 === 0) {
      const lines = without(hidden, piece).split(LINE_END);
      if (how.verse === "lines") return lines.flatMap((line, n) => (n ? [el("br"), line] : line));
      if (how.verse && at === 0) return lines.slice(-1);
      return how.verse && at === pieces.length - 1 ? lines[0] : lines.join(LINE_END);
    }
    const isMeant = at === (how.only ?? at);
    if (!how.blank) return isMeant ? el("b", {}, piece) : piece;
    const spoken = el("span", { class: "unseen", lang: "en" }, "blank");
    return isMeant ? el("span", { class: "blank" }, spoken) : "…";
  });
  const isTold = sense && sense !== how.gloss && (how.sense ?? true);
  const here = isTold && `Here ‘${senseWithout(hidden, sense)}’. `;
  return el(
    "span",
    { class: "sentence" },
    el("span", { lang: tag, translate: "no" }, shown),
    " ",
    // A pasted text is called by its first words, which may be the answer.
    el("cite", {}, here, without(hidden, source)),
  );
}

/** @param {Sentence} sentence The forms that its word has there. */
export function answersOf({ pieces }) {
  return pieces.filter((_, at) => at % 2);
}

/**
 * The sense of a phrase starts by quoting it: `þēah þe: although`. The English may rightly look
 * like an answer, and stays.
 * @param {string[]} answers
 * @param {string} sense
 */
export function senseWithout(answers, sense) {
  return sense.replace(/^[^:]*:/, (phrase) => without(answers, phrase));
}

/**
 * @param {string[]} answers
 * @param {string} text
 */
function without(answers, text) {
  const hidden = new Set(answers.map(bare));
  return text.replace(/[\p{L}\p{M}]+/gu, (word) => (hidden.has(bare(word)) ? "…" : word));
}

/** @param {string} word */
function bare(word) {
  return word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
}
