// A unit's words: taught one at a time, and then as a list to look back at.

/** @import { Language, Unit, UnitWord } from "../platform/types.js" */
/** @import { Lesson } from "./lesson.js" */
import { taught } from "../drill/sitting.js";
import { stepper } from "../drill/teaching.js";
import { el, fill } from "../platform/dom.js";

/** @param {Lesson} lesson */
export function showWords(lesson) {
  const { unit, language } = lesson;
  const words = unit.words.map((word) => ({ lemma: lemmaOf(word), key: word.key }));
  const pages = stepper(words, language, {
    from: lesson.place.at,
    lastLabel: lesson.onwardLabel,
    onStep: (at) => at < words.length && lesson.moveTo(at),
    onDone() {
      lesson.complete();
      lesson.goOn();
    },
  });
  fill(lesson.stage, el("div", { class: "teaching" }, pages));
}

/**
 * @param {Unit} unit
 * @param {Language} language
 */
export function wordList({ words }, language) {
  const rows = words.map((word) =>
    el(
      "tr",
      {},
      el("th", { scope: "row" }, taught(lemmaOf(word), word.key, language)),
      el("td", {}, word.gloss),
    ),
  );
  return el("table", {}, el("tbody", {}, rows));
}

/** @param {UnitWord} word */
function lemmaOf({ lemma, headword, gloss }) {
  return { id: lemma, headword, gloss };
}
