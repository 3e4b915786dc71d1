// New words, shown one at a time before any of them is asked for.

/** @import { Language, Lemma } from "../platform/types.js" */
/** @import { Teaching } from "../words/introduction.js" */
/** @import { Sitting } from "./sitting.js" */
import { button } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { introduction } from "../words/introduction.js";
import { spelling } from "../words/word-view.js";
import { hearKeys, sittingHeader } from "./sitting.js";

/** @typedef {Teaching & { lemma: Pick<Lemma, "id" | "headword" | "gloss"> }} NewWord */

/**
 * @typedef {object} Steps
 * @property {() => void} onDone Called at once if there are no words.
 * @property {(at: number) => void} [onStep] Told how many words lie behind.
 * @property {number} [from] The word to start with.
 * @property {string} [lastLabel] For the button that leaves the last word.
 */

/**
 * @param {Sitting} sitting
 * @param {NewWord[]} words
 * @param {Steps} steps
 */
export function teach(sitting, words, steps) {
  if (words.length === 0) return steps.onDone();
  const { header } = sittingHeader(words.length > 1 ? "New words" : "A new word", sitting);
  fill(
    sitting.element,
    el("div", { class: "teaching" }, header, stepper(words, sitting.language, steps)),
  );
  header.scrollIntoView({ block: "nearest" });
}

/**
 * The same without a heading, for a caller that will put it on the page at once.
 * @param {NewWord[]} words At least one.
 * @param {Language} language
 * @param {Steps} steps
 */
export function stepper(words, language, { onDone, onStep, from = 0, lastLabel = "Go on" }) {
  const pages = words.map((word) => pageOf(word, language));
  const card = el("div", { class: "raised", "aria-live": "polite", "aria-atomic": "true" });
  const previous = button("Previous", () => move(-1));
  const next = button("", () => move(1), "primary");
  const element = el(
    "div",
    { class: "stepper" },
    card,
    el("div", { class: "row" }, previous, next),
  );
  let at = from;
  let isShown = false;

  async function show() {
    isShown = false;
    onStep?.(at);
    fill(next, at === words.length - 1 ? lastLabel : "Next word");
    previous.disabled = at === 0;
    const page = await pages[at];
    fill(card, el("p", { class: "label" }, `${at + 1} of ${words.length}`), page);
    if (document.activeElement !== previous || at === 0) next.focus({ preventScroll: true });
    if (card.getBoundingClientRect().top < 0) card.scrollIntoView();
    isShown = true;
  }

  /** @param {number} by No word is passed before it has been on the screen. */
  function move(by) {
    if (!isShown || at + by < 0) return;
    if (at + by === words.length) {
      // The last word stays, since Back may return to this page as it was left.
      onStep?.(words.length);
      return onDone();
    }
    at += by;
    show();
  }

  hearKeys(element, (event) => {
    const { key, target, ctrlKey, metaKey, shiftKey } = event;
    const isOnward = [" ", "Enter"].includes(key) && target === document.body;
    const by = key === "ArrowRight" || isOnward ? 1 : key === "ArrowLeft" ? -1 : 0;
    if (!by || ctrlKey || metaKey || shiftKey) return;
    event.preventDefault();
    move(by);
  });
  fill(card, el("p", { class: "aside" }, "One moment…"));
  show();
  return element;
}

/**
 * Without its record, a word is still shown with its meaning.
 * @param {NewWord} word
 * @param {Language} language
 */
function pageOf({ lemma, ...teaching }, language) {
  return introduction(lemma.id, language, { gloss: lemma.gloss, ...teaching }).catch((error) =>
    el(
      "article",
      { class: "introduction", "data-lemma": lemma.id },
      el("p", { class: "taught" }, spelling(teaching.key ?? lemma.headword, language)),
      el("p", { class: "meaning" }, lemma.gloss),
      el("p", { class: "aside" }, `Its sound and example are missing. ${messageOf(error)}`),
    ),
  );
}
