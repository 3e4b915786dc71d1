// A round of the drill of runes. The engine says what to teach and ask, and marks each answer.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { Grade, LetterQuestion, LetterRound, Messages } from "../platform/types.js" */
import { askDeck } from "../deck/deck.js";
import { hearKeys, sittingHeader, whenReady } from "../drill/sitting.js";
import { button } from "../platform/controls.js";
import { el, fill, joined } from "../platform/dom.js";
import { newSeed } from "../platform/engine.js";
import { messageOf } from "../platform/notices.js";
import { lettering, shapesSwitch } from "../platform/preferences.js";
import { spelling } from "../words/word-view.js";
import { LetterQuestionView } from "./letter-question.js";
import { letterLesson } from "./letter-views.js";

/** @type {Grade} */
const UNAIDED = 3;

/**
 * Ask for some letters both ways, after teaching those that are new.
 * @param {Sitting} sitting
 * @param {string | string[]} letters In transliteration or as glyphs.
 */
export function drillLetters(sitting, letters) {
  return new LetterDrill(sitting).start("practice", [...letters].join(""));
}

/** @param {Sitting} sitting Ask for those that are due. */
export function reviewLetters(sitting) {
  return new LetterDrill(sitting).start("review");
}

/** @param {Sitting} sitting Ask for those that are due, and then teach the next few. */
export function learnLetters(sitting) {
  return new LetterDrill(sitting).start("onward");
}

class LetterDrill {
  #body = el("div");
  #said = el("p", { class: "said", role: "status" });
  #foot = el("div", { class: "foot" });
  /** @type {LetterRound} Its batches are those still to come. */
  #round = { batches: [], facts: {} };
  /** @type {LetterQuestion[]} */
  #queue = [];
  /** @type {LetterQuestionView | null} The question that awaits an answer. */
  #open = null;
  /** @type {Map<string, { letter: string, grade: Grade }>} The first answer to each question. */
  #firsts = new Map();
  #progress = el("progress", { value: 0, max: 1, "aria-label": "Answered", hidden: true });
  /** On a touch screen the field would raise a keyboard, so it waits to be asked for. */
  #isTyping = !matchMedia("(pointer: coarse)").matches;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    this.sitting = sitting;
    const { header } = sittingHeader("Runes", sitting);
    const shapes = el("div", { class: "lettering" }, shapesSwitch(sitting.language));
    const parts = [header, this.#progress, this.#body, this.#said, this.#foot, shapes];
    fill(sitting.element, el("div", { class: "letter-drill" }, parts));
    hearKeys(this.#body, (event) => this.#key(event));
  }

  /**
   * @param {Messages["letters.deal"]["args"]["scope"]} scope
   * @param {string} [letters]
   */
  async start(scope, letters = "") {
    const { code } = this.sitting.language;
    const args = { scope, letters, other_shapes: lettering().other_shapes, seed: newSeed() };
    const deal = () => askDeck("letters.deal", code, args);
    await whenReady(this.#body, deal, (round) => this.#begin(round), "Getting the runes ready…");
  }

  /** @param {LetterRound} round */
  #begin(round) {
    this.#round = round;
    const total = this.#round.batches.flatMap(({ questions }) => questions).length;
    Object.assign(this.#progress, { max: total || 1, hidden: total === 0 });
    this.#next();
  }

  #next(said = "") {
    if (this.#queue.length > 0) return this.#ask(said);
    const [batch, ...batches] = this.#round.batches;
    if (!batch) return this.#finish();
    [this.#round, this.#queue] = [{ ...this.#round, batches }, [...batch.questions]];
    if (batch.taught.length > 0) this.#teach(batch.taught);
    else this.#ask(said);
  }

  /** @param {readonly string[]} letters */
  #teach(letters) {
    const { language } = this.sitting;
    const lessons = letters.map((letter) => letterLesson(this.#round.facts[letter], language));
    const title = letters.length > 1 ? "New runes" : "A new rune";
    const attributes = { class: "letter-lesson", tabindex: "-1", "aria-label": title };
    const list = el("ul", { class: "rune-list" }, lessons);
    const lesson = el("section", attributes, el("p", { class: "label" }, title), list);
    const onward = onwardRow("Ask me", () => this.#ask());
    this.#show(lesson, "", onward);
    this.#focus(lesson);
  }

  #ask(said = "") {
    const { language } = this.sitting;
    const view = new LetterQuestionView(this.#queue[0], this.#round.facts, language, (...given) =>
      this.#answer(...given),
    );
    this.#show(view.element, said, view.others);
    this.#open = view;
    this.#focus((this.#isTyping && view.input) || view.prompt);
  }

  /**
   * @param {string | null} typed
   * @param {boolean} [byField]
   */
  async #answer(typed, byField = false) {
    const view = this.#open;
    if (!view) return;
    this.#open = null;
    if (view.input && matchMedia("(pointer: coarse)").matches) this.#isTyping = byField;
    const { language } = this.sitting;
    let move;
    try {
      move = await askDeck("letters.answer", language.code, { queue: this.#queue, typed });
    } catch (error) {
      this.#open = view;
      view.input?.select();
      return fill(this.#said, messageOf(error));
    }
    if (!this.#body.isConnected) return;
    const { letter, way } = view.question;
    const name = `${letter} ${way}`;
    if (!this.#firsts.has(name)) this.#firsts.set(name, { letter, grade: move.grade });
    this.#queue = [...move.queue];
    if (move.grade === UNAIDED) {
      this.#progress.value += 1;
      // Only its name, since the next question may be about it or offer it.
      return this.#next(`${move.message} That was ${language.letter_names[letter] ?? letter}.`);
    }
    view.showAnswer(move.given);
    const onward = onwardRow("Next", () => this.#next());
    fill(this.#said, move.message);
    fill(this.#foot, onward);
    onward.querySelector("button")?.focus();
  }

  #finish() {
    const firsts = [...this.#firsts.values()];
    const slips = firsts.filter(({ grade }) => grade !== UNAIDED);
    const again = [...new Set(slips.map(({ letter }) => letter))].map((letter) =>
      el("span", {}, spelling(letter, this.sitting.language)),
    );
    const score = `${firsts.length - slips.length} of ${firsts.length} right the first time.`;
    const outcome = el(
      "div",
      { class: "outcome", tabindex: "-1" },
      el("p", { class: "headline" }, firsts.length > 0 ? score : "No rune is due."),
      again.length > 0 && el("p", {}, "Worth another look: ", joined(again, ", "), "."),
    );
    this.#show(outcome, "");
    this.#focus(outcome);
    this.sitting.onFinish(this.#foot);
  }

  /**
   * @param {HTMLElement} body
   * @param {string} said
   * @param {HTMLElement} [foot]
   */
  #show(body, said, foot) {
    fill(this.#body, body);
    fill(this.#said, said);
    fill(this.#foot, foot);
  }

  /** @param {HTMLElement} element */
  #focus(element) {
    element.focus({ preventScroll: true });
    if (this.#body.getBoundingClientRect().top < 0) this.sitting.element.scrollIntoView();
  }

  /** @param {KeyboardEvent} event */
  #key(event) {
    const { key, target, ctrlKey, metaKey } = event;
    if (ctrlKey || metaKey || !(target instanceof Element)) return;
    const choice = /^\d$/.test(key) && this.#open?.buttons[Number(key) - 1];
    const isOnward = key === "Enter" && !target.closest("a, button, input, summary");
    const pressed = choice || (isOnward && this.#foot.querySelector(".primary"));
    if (pressed instanceof HTMLElement) {
      event.preventDefault();
      pressed.click();
    } else if (/^\p{L}$/u.test(key)) this.#open?.input?.focus({ preventScroll: true });
  }
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function onwardRow(label, onclick) {
  return el("div", { class: "row" }, button(label, onclick, "primary"));
}
