// A hand of flash cards. The learner turns each one over and says how it went.

/** @import { FlashCard, Grade } from "../platform/types.js" */
/** @import { Sitting } from "./sitting.js" */
import { keep, now } from "../deck/deck.js";
import { el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { messageOf, notify } from "../platform/notices.js";
import { sentenceView } from "../words/sentence.js";
import { cardButton, hearKeys, OUTCOMES, sittingHeader, summary, taught } from "./sitting.js";
import { teach } from "./teaching.js";

/** @type {[Grade, string][]} */
const ANSWERS = [
  [1, "Missed it"],
  [2, "Nearly"],
  [3, "Knew it"],
];

export class FlashCards {
  #body = el("div");
  #undo;
  /** @type {{ grade: Grade, change: string | null }[]} For each card graded so far. */
  #reviews = [];
  #turned = false;
  #busy = false;

  /**
   * @param {Sitting} sitting
   * @param {FlashCard[]} cards
   */
  constructor(sitting, cards) {
    this.sitting = sitting;
    this.cards = cards;
    const { header, undo } = sittingHeader("Flash cards", sitting, () => this.#takeBack());
    this.#undo = undo;
    const onDone = () => {
      fill(sitting.element, el("div", { class: "flash-cards" }, header, this.#body));
      hearKeys(this.#body, (event) => this.#key(event));
      this.#draw();
    };
    const untaught = cards.filter((card) => card.new);
    teach(sitting, untaught, { onDone, lastLabel: "Start the cards" });
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target, ctrlKey, metaKey, shiftKey } = event;
    const [grade] = ANSWERS.find(([digit]) => key === `${digit}`) ?? [];
    if (ctrlKey || metaKey) {
      if (key.toLowerCase() === "z" && !shiftKey) this.#takeBack();
    } else if (grade && this.#turned) this.#grade(grade);
    else if ([" ", "Enter"].includes(key) && target === document.body) {
      event.preventDefault();
      this.#body.querySelector("button.primary")?.dispatchEvent(new Event("click"));
    }
  }

  #turn() {
    this.#turned = true;
    this.#draw();
  }

  /** @param {Grade} grade */
  #grade(grade) {
    this.#move(async () => {
      const lemma = this.cards[this.#reviews.length].lemma.id;
      const review = await ask("drill.review", { now: now(), lemma, grade });
      keep(this.sitting.language.code, review);
      this.#reviews.push({ grade, ...review });
      this.#turned = false;
    });
  }

  /** The card comes back with its answer showing, to be graded again. */
  #takeBack() {
    const change = this.#reviews.at(-1)?.change;
    if (!change) return;
    this.#move(async () => {
      keep(this.sitting.language.code, await ask("drill.undo", { change }));
      this.#reviews.pop();
      this.#turned = true;
    });
  }

  /** @param {() => Promise<void>} work It is dropped if the last move is still with the engine. */
  async #move(work) {
    if (this.#busy) return;
    this.#busy = true;
    await work().catch((error) => notify("drill", messageOf(error)));
    this.#busy = false;
    if (this.#body.isConnected) this.#draw();
  }

  #draw() {
    const card = this.cards[this.#reviews.length];
    this.#undo.hidden = this.#reviews.length === 0;
    if (card) this.#drawCard(card);
    else this.#drawOutcome();
  }

  /** @param {FlashCard} card */
  #drawCard({ lemma, key, front, new: isNew, sentence }) {
    const { language } = this.sitting;
    const word = taught(lemma, key, language);
    const respelt = word.length > 1 && key !== lemma.headword;
    const normalised = respelt && el("i", { lang: language.tag }, lemma.headword);
    const sides = {
      word: el("p", { class: "word-side" }, word),
      meaning: el("p", { class: "meaning-side" }, lemma.gloss),
    };
    const more = cardButton(lemma, language, ["More about it"]);
    more.className = "quiet";
    const answer = [
      sides[front === "word" ? "meaning" : "word"],
      el("p", {}, normalised, " ", more),
    ];
    const back = el("div", { id: "back", class: "back", tabindex: "-1" }, this.#turned && answer);
    const question = front === "word" ? "What does it mean?" : `In ${language.name}?`;
    const facts = el("p", { class: "aside" }, lemma.pos, " · ", question);
    const blank = front === "meaning" && !this.#turned;
    const quoted =
      sentence &&
      sentenceView(sentence, language, { blank, sense: this.#turned, gloss: lemma.gloss });
    const count = `${this.#reviews.length + 1} of ${this.cards.length}`;
    const grades = ANSWERS.map(([grade, label]) =>
      el(
        "button",
        { type: "button", "aria-keyshortcuts": grade, onclick: () => this.#grade(grade) },
        label,
      ),
    );
    const attributes = { type: "button", class: "primary", "aria-describedby": "front" };
    const reveal = el("button", { ...attributes, onclick: () => this.#turn() }, "Turn over");
    fill(
      this.#body,
      el(
        "div",
        { class: "flash-card raised" },
        el("p", { class: "label" }, count, isNew && " · new"),
        el("div", { id: "front" }, sides[front], facts, quoted),
        back,
      ),
      el("div", { class: "row answers" }, this.#turned ? grades : reveal),
    );
    if (this.#turned) back.focus({ preventScroll: true });
    else reveal.focus();
  }

  #drawOutcome() {
    const { language } = this.sitting;
    const grades = this.#reviews.map(({ grade }) => grade);
    const rows = this.cards.map(({ lemma, key, sentence }, at) =>
      el(
        "li",
        { "data-grade": grades[at] },
        el("span", { class: "clue" }, lemma.gloss, " ", el("small", {}, OUTCOMES[grades[at]])),
        cardButton(lemma, language, taught(lemma, key, language)),
        sentence && sentenceView(sentence, language, { gloss: lemma.gloss }),
      ),
    );
    const foot = el("div", { class: "foot" });
    const said = el("p", { class: "said" }, summary(grades));
    fill(this.#body, el("ol", { class: "clues" }, rows), said, foot);
    this.sitting.onFinish(foot);
  }
}
