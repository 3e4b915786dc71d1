// The sentence in which a learner met a word.

/** @import { Language, Sentence } from "../platform/types.js" */
import { el } from "../platform/dom.js";

/**
 * @param {Sentence} sentence
 * @param {Language} language
 * @param {object} [how]
 * @param {boolean} [how.blank] Whether the word is being asked for.
 * @param {boolean} [how.sense] Whether to say what it means there.
 * @param {string} [how.gloss] The meaning that is on show already.
 * @param {number} [how.only] The one piece that is meant, where the word occurs more than once.
 */
export function sentenceView({ pieces, source, sense }, { tag }, how = {}) {
  const shown = pieces.map((piece, at) => {
    if (at % 2 === 0) return piece;
    const isMeant = at === (how.only ?? at);
    if (!how.blank) return isMeant ? el("b", {}, piece) : piece;
    const spoken = el("span", { class: "unseen", lang: "en" }, "blank");
    return isMeant ? el("span", { class: "blank" }, spoken) : "…";
  });
  const here = sense !== (how.gloss ?? "") && sense && (how.sense ?? true) && `Here ‘${sense}’. `;
  return el(
    "span",
    { class: "sentence" },
    el("span", { lang: tag, translate: "no" }, shown),
    " ",
    el("cite", {}, here, how.blank ? without(pieces, source) : source),
  );
}

/**
 * A pasted text is called by its first words, which may be the answer.
 * @param {string[]} pieces
 * @param {string} source
 */
function without(pieces, source) {
  const answers = pieces.filter((_, at) => at % 2).map((form) => form.toLowerCase());
  return source.replace(/[\p{L}\p{M}]+/gu, (word) =>
    answers.includes(word.toLowerCase()) ? "…" : word,
  );
}
