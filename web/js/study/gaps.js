// A hand of gaps in the sentences of the chosen lines. Each answer is a review.

/** @import { Filling, Gaps } from "../platform/types.js" */
/** @import { View } from "../read/records.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { askDeck, consult, keep, now, tidy } from "../deck/deck.js";
import { OUTCOMES, summary } from "../drill/sitting.js";
import { stepper } from "../drill/teaching.js";
import { field, letterKeys, wordField } from "../platform/controls.js";
import { counted, el, fill, joined } from "../platform/dom.js";
import { ask, newSeed } from "../platform/engine.js";
import { askToPersist } from "../platform/keeping.js";
import { messageOf, notify } from "../platform/notices.js";
import { cited } from "../read/explaining.js";
import { parsesInFull } from "../words/inflection.js";
import { answersOf, senseWithout, sentenceView } from "../words/sentence.js";
import { button } from "./jobs.js";
import { leftOutView } from "./left-out.js";
import { wayBack } from "./way-back.js";

/**
 * @param {StudiedText} text
 * @returns {Promise<View>}
 */
export async function gaps(text) {
  await text.amend();
  const hand = new Hand(text, await deal(text));
  const about = el("p", { class: "aside" }, joined([text.extent, wayBack(text)], " · "));
  const heading = el("h1", { tabindex: "-1" }, "Fill the gaps");
  const attributes = { class: "gaps", "data-own-shapes": !text.uncorrected.id };
  return {
    title: "Fill the gaps",
    element: el("div", attributes, heading, about, hand.element),
    arrive: () => hand.draw(),
  };
}

/** @param {StudiedText} text */
async function deal({ language, excerpt }) {
  const seed = newSeed();
  await tidy(language.code);
  return consult("exercises.gaps", language.code, { excerpt, seed });
}

class Hand {
  element = el("div");
  /** @type {{ filling: Filling, change: string | null }[]} For each gap answered so far. */
  #answers = [];
  #at = 0;
  #hinted = false;
  #isTaught = false;
  #busy = false;

  /**
   * @param {StudiedText} text
   * @param {Gaps} dealt
   */
  constructor(text, dealt) {
    this.text = text;
    this.language = text.language;
    this.dealt = dealt;
  }

  draw() {
    const { gaps, left_out: leftOut } = this.dealt;
    if (!this.#isTaught && gaps.some((gap) => gap.new)) return this.#teach();
    const none = el("p", {}, "These lines have no word that can be asked for.");
    const main = !gaps.length ? [none] : this.#at < gaps.length ? this.#gap() : this.#outcome();
    fill(this.element, main, leftOutView(leftOut, this.language));
    /** @type {HTMLElement | null} */ (this.element.querySelector("input, .primary"))?.focus();
  }

  /** Each with another example than its gap, whose answer would be read off that. */
  #teach() {
    const words = this.dealt.gaps
      .filter((gap) => gap.new)
      .map(({ lemma, sentence }) => ({ lemma, withheld: sentence.pieces }));
    const onDone = () => {
      this.#isTaught = true;
      this.draw();
    };
    fill(
      this.element,
      el("p", {}, `First meet the ${counted(words.length, "word")} that you have not drilled yet.`),
      stepper(words, this.language, { onDone, lastLabel: "To the gaps" }),
    );
  }

  #gap() {
    const { language } = this;
    const { lemma, parse, sentence, piece } = this.dealt.gaps[this.#at];
    const filling = this.#answers[this.#at]?.filling;
    const grammar = joined([lemma.pos, parse && parsesInFull([parse], language)], ", ");
    const hidden = filling ? [] : [...answersOf(sentence), lemma.headword];
    const clue = senseWithout(hidden, sentence.sense) || lemma.gloss;
    const card = el(
      "div",
      { class: "gap-card", id: "gap" },
      el("p", { class: "label" }, `${this.#at + 1} of ${this.dealt.gaps.length}`),
      el(
        "p",
        {},
        sentenceView(sentence, language, {
          blank: !filling,
          sense: false,
          only: piece,
          verse: "lines",
        }),
      ),
      el("p", { class: "clue" }, `‘${clue}’ `, el("small", {}, grammar)),
    );
    return [card, filling ? this.#verdict(filling) : this.#question()];
  }

  #question() {
    const { lemma, start } = this.dealt.gaps[this.#at];
    const input = wordField({ lang: this.language.tag });
    const help = el("p", { role: "status" });
    const showHint = () => fill(help, "It starts with ", cited(start, this.language), ".");
    const hint = async () => {
      if (!this.#hinted)
        await askDeck("drill_deck.call_up", this.language.code, { lemma: lemma.id });
      this.#hinted = true;
      showHint();
      input.focus();
    };
    const answer = (/** @type {string} */ typed) => {
      fill(help, "Checking…");
      return this.#answer(typed).then(() => fill(help));
    };
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      if (input.value.trim()) answer(input.value);
    };
    if (this.#hinted) showHint();
    const labelled = field("Missing word", input, this.language.typing);
    input.setAttribute("aria-describedby", `gap ${input.getAttribute("aria-describedby") ?? ""}`);
    return el(
      "form",
      { onsubmit },
      labelled,
      el(
        "div",
        { class: "row" },
        el("button", { class: "primary" }, "Check"),
        button("Hint", hint),
        button("Show", () => answer("")),
      ),
      help,
      letterKeys(this.language, input),
    );
  }

  /** @param {Filling} filling */
  #verdict({ right, message }) {
    const onward = () => {
      [this.#at, this.#hinted] = [this.#at + 1, false];
      this.draw();
    };
    const next = button("Next", onward, "primary");
    next.setAttribute("aria-describedby", "verdict");
    next.addEventListener("keydown", (event) => event.repeat && event.preventDefault());
    return el(
      "div",
      {},
      el("p", { id: "verdict", class: right ? "verdict right" : "verdict" }, message),
      el("div", { class: "row" }, next, !right && button("Undo", () => this.#undo(), "quiet")),
    );
  }

  #outcome() {
    const grades = this.#answers.map(({ filling }) => filling.grade);
    const rows = this.dealt.gaps.map(({ word, lemma, sentence }, at) =>
      el(
        "li",
        {},
        cited(word, this.language),
        ` ${sentence.sense || lemma.gloss} `,
        el("small", { class: !this.#answers[at].filling.right && "missed" }, OUTCOMES[grades[at]]),
      ),
    );
    const again = async () => {
      [this.dealt, this.#answers, this.#at] = [await deal(this.text), [], 0];
      this.#isTaught = false;
      this.draw();
    };
    askToPersist();
    return [
      el("p", { class: "verdict right" }, summary(grades)),
      el("ul", { class: "word-list" }, rows),
      el("div", { class: "row" }, button("More gaps", again, "primary")),
    ];
  }

  /** @param {string} typed */
  #answer(typed) {
    return this.#move(async () => {
      const [lang, gap] = [this.language.code, this.dealt.gaps[this.#at]];
      const filled = await ask("exercises.fill", {
        lang,
        now: now(),
        gap,
        typed,
        hinted: this.#hinted,
      });
      keep(lang, filled);
      this.#answers.push(filled);
    });
  }

  /** For a slip of the finger. The answer has been seen, so it can only be found with help. */
  #undo() {
    return this.#move(async () => {
      const [lang, { change }] = [this.language.code, this.#answers[this.#at]];
      if (change) keep(lang, await ask("drill.undo", { change }));
      await askDeck("drill_deck.call_up", lang, { lemma: this.dealt.gaps[this.#at].lemma.id });
      this.#answers.pop();
      this.#hinted = true;
    });
  }

  /** @param {() => Promise<void>} work It is dropped if the last move is still with the engine. */
  async #move(work) {
    if (this.#busy) return;
    this.#busy = true;
    await work().then(
      () => this.draw(),
      (error) => notify("study", messageOf(error)),
    );
    this.#busy = false;
  }
}
