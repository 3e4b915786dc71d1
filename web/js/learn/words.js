// A unit's words: taught one at a time, and then as a list to look back at.

/** @import { Language, Unit, UnitWord } from "../platform/types.js" */
/** @import { Lesson } from "./lesson.js" */
import { taught } from "../drill/sitting.js";
import { stepper } from "../drill/teaching.js";
import { el, fill } from "../platform/dom.js";
import { printed } from "./sentence-view.js";

/** @param {Lesson} lesson */
export function showWords(lesson) {
  const { unit, language } = lesson;
  const words = unit.words.map((word) => ({
    lemma: lemmaOf(word),
    key: word.key,
    sentence: exampleOf(word, unit),
  }));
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

/**
 * The unit's shortest sentence with the word, and with it as it is taught if any has that.
 * @param {UnitWord} word
 * @param {Unit} unit
 */
function exampleOf({ lemma, headword, key, gloss }, { sentences }) {
  const uses = sentences.flatMap((sentence) =>
    sentence.words.filter((word) => word.lemma === lemma).map((word) => ({ sentence, word })),
  );
  const isInflected = (/** @type {(typeof uses)[0]} */ { word }) =>
    Number(![headword, key].some((form) => looksAlike(form, word.text)));
  const [use] = uses.sort(
    (a, b) => isInflected(a) - isInflected(b) || a.sentence.words.length - b.sentence.words.length,
  );
  if (!use) return null;
  const { words, after, translation, normalised } = use.sentence;
  const at = words.indexOf(use.word);
  const before = printed({ words: words.slice(0, at), after: use.word.before });
  return {
    pieces: [before, use.word.text, printed({ words: words.slice(at + 1), after })],
    source: "",
    translation,
    normalised,
    // The name of a form that looks like its headword would only puzzle a beginner.
    parse: isInflected(use) ? use.word.parse : "",
    sense: use.word.gloss === gloss ? "" : use.word.gloss,
  };
}

/**
 * @param {string} one
 * @param {string} other
 */
function looksAlike(one, other) {
  return one.localeCompare(other, "en", { sensitivity: "base" }) === 0;
}
