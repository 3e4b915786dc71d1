// A round on the cells of paradigms. Each answer is stored as it is marked.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { Child } from "../platform/dom.js" */
/** @import { CellQuestion, CellTally, FormMark, ParseMark, ParseMenu, RoundStep, WordPhrase } from "../platform/types.js" */
import { keep, now } from "../deck/deck.js";
import { isSaved, partsOf } from "../deck/parts.js";
import { sittingHeader } from "../drill/sitting.js";
import { button } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { ask, Refusal } from "../platform/engine.js";
import { messageOf } from "../platform/notices.js";
import { modeChooser, modeOf } from "./dialect.js";
import { cueInWords, formsView } from "./form-views.js";
import { parseForm } from "./parse-form.js";
import { fillTable, giveForm } from "./typed-forms.js";

/** @typedef {Omit<CellQuestion, "phrase" | "menu">} AskedCell */
/** @typedef {{ right: boolean, said: Child[] } | { unready: string }} Outcome */
/**
 * @typedef {object} Exercise
 * @property {Child[]} view
 * @property {() => void} focus
 * @property {(givingUp: boolean) => Promise<Outcome>} check Once marked, it shows the answer.
 */
/** @typedef {Pick<CellRound, "give" | "parse">} Marker */

export class CellRound {
  #body = el("form", { class: "exercise" });
  #said = el("div", { class: "verdict", role: "status", id: "verdict" });
  #actions = el("div", { class: "row" });
  #progress = el("progress", { "aria-label": "Answered" });
  #spellings;
  #done = 0;
  #busy = false;
  /** @type {CellTally["misses"]} */
  #misses = {};
  /** @type {Map<string, AskedCell & { right: boolean }>} The answers that counted, by card. */
  #firsts = new Map();

  /**
   * @param {Sitting} sitting
   * @param {string} title
   * @param {RoundStep[]} steps
   */
  constructor(sitting, title, steps) {
    this.sitting = sitting;
    this.steps = [...steps];
    this.#spellings = modeChooser(sitting.language);
    const { header } = sittingHeader(title, sitting);
    const parts = [header, this.#progress, this.#body, this.#spellings];
    fill(sitting.element, el("div", { class: "cell-round" }, parts));
    this.#ask();
  }

  /**
   * @param {(AskedCell & { text: string })[]} cells
   * @param {boolean} [copied] Whether the answers could be seen.
   * @returns {Promise<FormMark[]>}
   */
  async give(cells, copied = false) {
    const { language } = this.sitting;
    const forms = cells.map(({ card, lemma, parse, text, met }) => ({
      card,
      lemma: lemma.id,
      parse,
      text,
      met,
    }));
    const args = { ...this.#common(), forms, copied };
    // The forms of another dialect are fetched only to explain a mistake, which can do without.
    const answer = await ask(
      "practice.give",
      { ...args, other_dialects: navigator.onLine },
      true,
    ).catch((error) =>
      error instanceof Refusal
        ? Promise.reject(error)
        : ask("practice.give", { ...args, other_dialects: false }, true),
    );
    keep(language.code, answer);
    const { question } = this.steps[this.#done];
    const alone = cells.map((cell) => ({ ...cell, phrase: null, menu: null }));
    this.#note(question ? [question] : alone, answer.tally);
    return answer.marks;
  }

  /**
   * @param {CellQuestion & { phrase: WordPhrase, menu: ParseMenu }} question
   * @param {string[] | null} terms Nothing, to give up.
   * @returns {Promise<ParseMark>}
   */
  async parse(question, terms) {
    const { card, lemma, phrase, menu, met } = question;
    const args = { ...this.#common(), card, lemma: lemma.id, met, phrase, menu, terms };
    const answer = await ask("practice.parse", args);
    keep(args.lang, answer);
    this.#note([question], answer.tally);
    return answer.mark;
  }

  #common() {
    const { language } = this.sitting;
    const deck = { lang: language.code, parts: [...partsOf(language.code).values()], now: now() };
    return { ...deck, mode: modeOf(language), misses: this.#misses };
  }

  /**
   * @param {CellQuestion[]} answered
   * @param {CellTally} tally
   */
  #note(answered, { misses, firsts, again }) {
    this.#misses = misses;
    for (const question of answered) {
      const { card } = question;
      if (card in firsts) this.#firsts.set(card, { ...question, right: misses[card] === 0 });
      if (again.includes(card)) this.steps.push({ question, grid: null });
    }
  }

  #ask() {
    const { language } = this.sitting;
    Object.assign(this.#progress, { max: this.steps.length || 1, value: this.#done });
    const { question, grid } = this.steps[this.#done] ?? {};
    const { phrase, menu } = question ?? {};
    if (grid) this.#show(fillTable(grid, language, this));
    else if (!question) this.#finish();
    else if (phrase && menu) this.#show(parseForm({ ...question, phrase, menu }, language, this));
    else this.#show(giveForm(question, language, this));
  }

  /** @param {Exercise} exercise */
  #show(exercise) {
    const giveUp = () => this.#check(exercise, true);
    this.#body.onsubmit = (event) => {
      event.preventDefault();
      this.#check(exercise, false);
    };
    fill(this.#said);
    delete this.#said.dataset.right;
    fill(
      this.#actions,
      el("button", { class: "primary" }, "Check"),
      button("I don’t know", giveUp, "quiet"),
    );
    fill(this.#body, exercise.view, this.#said, this.#actions);
    exercise.focus();
    this.#progress.scrollIntoView({ block: "nearest" });
  }

  /**
   * @param {Exercise} exercise
   * @param {boolean} givingUp
   */
  async #check(exercise, givingUp) {
    if (this.#busy) return;
    this.#busy = true;
    const outcome = await exercise
      .check(givingUp)
      .catch((error) => ({ unready: messageOf(error) }));
    this.#busy = false;
    if ("unready" in outcome) return fill(this.#said, outcome.unready);
    this.#said.dataset.right = String(outcome.right);
    fill(this.#said, outcome.said);
    this.#body.onsubmit = (event) => {
      event.preventDefault();
      this.#done++;
      this.#ask();
    };
    const next = el("button", { class: "primary", "aria-describedby": "verdict" }, "Next");
    fill(this.#actions, next);
    next.focus();
  }

  #finish() {
    const { language } = this.sitting;
    const firsts = [...this.#firsts.values()];
    const missed = firsts.filter(({ right }) => !right);
    const rows = missed.map(({ lemma, forms, cue }) => {
      const of = el("small", {}, "of ", el("i", { lang: language.tag }, lemma.headword));
      const clue = el("span", { class: "clue" }, cueInWords(cue, language), " ", of);
      return el("li", {}, clue, el("div", {}, formsView(forms, language)));
    });
    const score = firsts.length
      ? `${firsts.length - missed.length} of ${firsts.length} right the first time.`
      : "Copied with the table in view, so nothing counts as a review.";
    const foot = el("div", { class: "foot" });
    const outcome = el(
      "div",
      { class: "outcome" },
      el("p", { class: "score", role: "status" }, score),
      rows[0] && [
        el(
          "p",
          { class: "aside" },
          isSaved() ? "These will come back in your reviews." : "Missed:",
        ),
        el("ul", { class: "clues" }, rows),
      ],
      foot,
    );
    this.#body.replaceWith(outcome);
    this.#spellings.remove();
    this.sitting.onFinish(foot);
  }
}
