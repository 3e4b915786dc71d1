// A hint, put into words.

/** @import { Child } from "../platform/dom.js" */
/** @import { Hint, Language } from "../platform/types.js" */
import { placeOf } from "../board/board-view.js";
import { counted, el } from "../platform/dom.js";
import { shown, spoken, tables } from "../platform/tables.js";
import { parsesInFull } from "../words/inflection.js";
import { spelling } from "../words/word-view.js";

/**
 * @param {Hint} hint
 * @param {string[]} faces
 * @param {Language} language
 * @returns {Child[]}
 */
export function hintLine({ step, lemma, parses, word, key, path }, faces, language) {
  const sense = lemma?.gloss ? `“${lemma.gloss}”` : "A word with no gloss yet";
  const parse = parses.length ? parsesInFull(parses.slice(0, 1), language) : lemma?.pos;
  const first = faces[path[0]];
  const place = placeOf(path[0], Math.sqrt(faces.length));
  const steps = [
    [counted(key.length, "letter")],
    [
      `${counted(key.length, "letter")}, beginning with `,
      el("b", { "aria-hidden": "true" }, shown(first, language)),
      el("span", { class: "unseen" }, `${spoken(first, language)} in ${place}`),
    ],
    [el("b", {}, spelling(word, language))],
  ];
  return [
    el("span", { class: "label" }, `Hint ${step} of ${tables.hint_steps}`),
    ` ${sense}`,
    parse && el("span", { class: "meaning" }, ` (${parse})`),
    ": ",
    ...steps[step - 1],
  ];
}
