// A hand of flash cards. The learner turns each one over and says how it went.

/** @import { FlashCard, Grade } from "../platform/types.js" */
/** @import { Sitting } from "./sitting.js" */
import { keep, now } from "../deck/deck.js";
import { el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { cardButton, firstClick, OUTCOMES, sittingHeader, summary, taught } from "./sitting.js";

/** @type {[Grade, string][]} */
const ANSWERS = [
  [1, "Missed it"],
  [2, "Nearly"],
  [3, "Knew it"],
];

/**
 * @param {Sitting} sitting
 * @param {FlashCard[]} cards
 */
export async function flashCards(sitting, cards) {
  const body = el("div");
  const { header } = sittingHeader("Flash cards", sitting);
  fill(sitting.element, el("div", { class: "flash-cards" }, header, body));
  /** @type {Grade[]} */
  const grades = [];
  for (const card of cards) {
    const grade = await showCard(body, card, `${grades.length + 1} of ${cards.length}`, sitting);
    const review = await ask("drill.review", { now: now(), lemma: card.lemma.id, grade });
    keep(sitting.language.code, review);
    grades.push(grade);
  }
  if (!body.isConnected) return;
  const rows = cards.map(({ lemma, key }, at) =>
    el(
      "li",
      { "data-grade": grades[at] },
      el("span", { class: "clue" }, lemma.gloss, " ", el("small", {}, OUTCOMES[grades[at]])),
      cardButton(lemma, sitting.language, taught(lemma, key, sitting.language)),
    ),
  );
  const foot = el("div", { class: "foot" });
  fill(body, el("ol", { class: "clues" }, rows), el("p", { class: "said" }, summary(grades)), foot);
  sitting.onFinish(foot);
}

/**
 * @param {HTMLElement} body
 * @param {FlashCard} card
 * @param {string} count
 * @param {Sitting} sitting
 * @returns {Promise<Grade>}
 */
function showCard(body, { lemma, key, front, new: isNew }, count, { language }) {
  const word = taught(lemma, key, language);
  const respelt = word.length > 1 && key !== lemma.headword;
  const normalised = respelt && el("i", { lang: language.tag }, lemma.headword);
  const sides = {
    word: el("p", { class: "word-side" }, word),
    meaning: el("p", { class: "meaning-side" }, lemma.gloss),
  };
  const back = el("div", { id: "back", class: "back" });
  const question = front === "word" ? "What does it mean?" : `In ${language.name}?`;
  const facts = el("p", { class: "aside" }, lemma.pos, " · ", question);
  const buttons = el("div", { class: "row answers" });
  fill(
    body,
    el(
      "div",
      { class: "flash-card" },
      el("p", { class: "label" }, count, isNew && " · new"),
      el("div", { id: "front" }, sides[front], facts),
      back,
    ),
    buttons,
  );
  return new Promise((resolve) => {
    const answer = (/** @type {[Grade, string]} */ [grade, label]) =>
      el(
        "button",
        { type: "button", "aria-keyshortcuts": grade, onclick: firstClick(() => resolve(grade)) },
        label,
      );
    const turn = () => {
      const more = cardButton(lemma, language, ["More about it"]);
      more.className = "quiet";
      fill(back, sides[front === "word" ? "meaning" : "word"], el("p", {}, normalised, " ", more));
      fill(buttons, ANSWERS.map(answer));
      back.tabIndex = -1;
      back.focus({ preventScroll: true });
      body.onkeydown = ({ key }) =>
        ANSWERS.forEach(([grade]) => key === `${grade}` && resolve(grade));
    };
    const attributes = { type: "button", class: "primary", "aria-describedby": "front" };
    const reveal = el("button", { ...attributes, onclick: turn }, "Turn over");
    body.onkeydown = null;
    fill(buttons, reveal);
    reveal.focus();
  });
}
