// One question about a letter: its prompt, its choices, and a field to type the answer in.

/** @import { Language, LetterQuestion, LetterRound } from "../platform/types.js" */
import { button, wordField } from "../platform/controls.js";
import { el } from "../platform/dom.js";
import { glyphView } from "./letter-views.js";

const LONGEST_TYPED = 8;

export class LetterQuestionView {
  /** @type {HTMLInputElement | undefined} Typing a letter answers nothing that names the letter. */
  input;

  /**
   * @param {LetterQuestion} question
   * @param {LetterRound["facts"]} facts
   * @param {Language} language
   * @param {(typed: string | null, byField?: boolean) => void} onAnswer
   */
  constructor(question, facts, language, onAnswer) {
    const { letter, way, cue, choices } = (this.question = question);
    const isRead = way === "read";
    const asked = isRead ? "Which letter is this?" : `Which rune ${cue ? "writes" : "is"}`;
    const lettered = (/** @type {string} */ each) => [
      el("b", {}, each),
      // A screen reader says r and R alike.
      language.keep_case.includes(each) && el("span", { class: "unseen" }, " (capital)"),
    ];
    const subject = isRead ? glyphView(facts[letter], language) : cue || lettered(letter);
    this.prompt = el(
      "div",
      { class: "prompt", id: "letter-prompt", tabindex: "-1" },
      el("p", { class: "aside" }, asked),
      el("p", { class: cue ? "subject cue" : "subject" }, subject),
    );
    const sounded = (/** @type {string} */ each) => [
      ...lettered(each),
      " ",
      facts[each].sounds !== each && el("small", {}, facts[each].sounds),
    ];
    this.buttons = choices.map((each, at) =>
      el(
        "button",
        { type: "button", "aria-keyshortcuts": at + 1, onclick: () => onAnswer(each) },
        isRead ? sounded(each) : glyphView(facts[each], language),
      ),
    );
    const group = { class: "choices", role: "group", "aria-labelledby": this.prompt.id };
    this.others = el(
      "div",
      { class: "others" },
      isRead && this.#form(language, onAnswer),
      button("I don’t know", () => onAnswer(null), "quiet"),
    );
    this.element = el(
      "div",
      { class: "letter-question", "data-way": way },
      this.prompt,
      el("div", group, this.buttons),
    );
  }

  /**
   * @param {Language} language
   * @param {(typed: string, byField: boolean) => void} onAnswer
   */
  #form(language, onAnswer) {
    const input = (this.input = wordField({
      class: "grow",
      lang: language.tag,
      maxlength: LONGEST_TYPED,
      placeholder: "Or type it",
      "aria-label": "Its letter",
      "aria-describedby": this.prompt.id,
    }));
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      onAnswer(input.value, true);
    };
    // The usual advice names each rune with its letter, which would tell.
    const aliases = Object.entries(language.aliases).map(([keys, each]) => `${keys} for ${each}`);
    return el(
      "form",
      { onsubmit },
      el("div", { class: "row" }, input, el("button", {}, "Check")),
      aliases.length > 0 && el("p", { class: "aside" }, `You may type ${aliases.join(" and ")}.`),
    );
  }

  /** @param {string} given Mark it, and the choice that was right. */
  showAnswer(given) {
    this.question.choices.forEach((each, at) => {
      const outcome = each === this.question.letter ? "right" : each === given ? "wrong" : "";
      this.buttons[at].disabled = true;
      if (outcome) this.buttons[at].dataset.outcome = outcome;
    });
  }
}
