// A unit's sentences, one at a time. The learner reads each, and picks its translation.

/** @import { Example, Language, TranslationOffer } from "../platform/types.js" */
/** @import { Lesson } from "./lesson.js" */
import { hearKeys, whenReady } from "../drill/sitting.js";
import { button } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { shown } from "../platform/tables.js";
import { termsMet } from "./notes.js";
import { inScript, printed, tappableSentence } from "./sentence-view.js";

/** @param {Lesson} lesson */
export function showSentences(lesson) {
  const { unit, earlier, language } = lesson;
  const { at } = lesson.place;
  const sentence = unit.sentences[at];
  const heading = el(
    "h2",
    { class: "label", tabindex: "-1" },
    `Sentence ${at + 1} of ${unit.sentences.length}`,
  );
  const question = el("div");
  const turnTo = (/** @type {number} */ to) => () => {
    lesson.moveTo(to);
    showSentences(lesson).focus({ preventScroll: true });
    lesson.stage.scrollIntoView({ block: "nearest" });
  };
  const previous = at > 0 && button("Previous", turnTo(at - 1));
  const foot = el("div", { class: "row onward" });
  const reveal = (/** @type {string} */ verdict) => {
    const isLast = at === unit.sentences.length - 1;
    const onward = isLast ? lesson.onward() : button("Next sentence", turnTo(at + 1), "primary");
    lesson.complete();
    fill(question, answerView(sentence, language, verdict));
    fill(foot, previous, onward);
    onward.setAttribute("aria-describedby", "translation");
    onward.focus();
  };
  const terms = termsMet([...earlier, unit], language);
  const card = el("div", { class: "raised" }, heading, tappableSentence(sentence, language, terms));
  fill(lesson.stage, el("div", { class: "reading" }, card, question, foot));
  const others = [unit, ...earlier.toReversed()].flatMap(({ sentences }) => sentences);
  whenReady(
    question,
    () => ask("lessons.offers", { sentence, others }),
    (offers) => fill(question, questionView(offers, sentence, language, reveal)),
  );
  return heading;
}

/**
 * @param {TranslationOffer[]} offers
 * @param {Example} sentence
 * @param {Language} language
 * @param {(verdict: string) => void} reveal
 */
function questionView(offers, sentence, language, reveal) {
  if (offers.length === 0) {
    const label = sentence.translation ? "Show the translation" : "I have read it";
    const show = button(label, () => reveal(""));
    return [el("div", { class: "offers" }, show)];
  }
  const said = el("p", { class: "correction", role: "status" });
  const buttons = offers.map(({ sentence: meant, right }, at) => {
    const onclick = () => {
      if (right) return reveal("Yes.");
      // It is not disabled outright, since that would drop the focus.
      offer.ariaDisabled = "true";
      const text = inScript(printed(meant), language);
      fill(said, "No, that would be: ", el("span", { lang: language.tag }, text));
      said.scrollIntoView({ block: "nearest" });
    };
    const offer = button(meant.translation, onclick);
    offer.ariaKeyShortcuts = String(at + 1);
    return offer;
  });
  hearKeys(
    said,
    ({ key, ctrlKey, metaKey }) => ctrlKey || metaKey || buttons[Number(key) - 1]?.click(),
  );
  const group = { class: "offers", role: "group", "aria-labelledby": "meaning-asked" };
  return [el("p", { id: "meaning-asked" }, "What does it mean?"), el("div", group, buttons), said];
}

/**
 * @param {Example} sentence
 * @param {Language} language
 * @param {string} verdict
 */
function answerView(sentence, language, verdict) {
  const [text, foreign] = [printed(sentence), { lang: language.tag, translate: "no" }];
  const line = (/** @type {string} */ label, /** @type {HTMLElement} */ words) =>
    el("p", {}, el("span", { class: "label" }, label), " ", words);
  return el(
    "div",
    { class: "translation", id: "translation" },
    el("p", {}, verdict && [el("b", {}, verdict), " "], sentence.translation),
    shown(text, language) !== text && line("Transliterated", el("b", foreign, text)),
    sentence.normalised && line("Normalised", el("i", foreign, sentence.normalised)),
  );
}
