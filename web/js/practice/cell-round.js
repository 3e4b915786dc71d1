// A round on the cells of paradigms. Each answer is stored as it is marked.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { Child } from "../platform/dom.js" */
/** @import { CellForm, CellQuestion, FormMark, Lemma, ParseMark, ParseMenu, RoundStep, WordPhrase } from "../platform/types.js" */
import { keep, now } from "../deck/deck.js";
import { sittingHeader } from "../drill/sitting.js";
import { el, fill } from "../platform/dom.js";
import { ask, Refusal } from "../platform/engine.js";
import { messageOf } from "../platform/notices.js";
import { parsesInFull } from "../words/inflection.js";
import { modeChooser, modeOf } from "./dialect.js";
import { formsView } from "./form-views.js";
import { parseForm } from "./parse-form.js";
import { fillTable, giveForm } from "./typed-forms.js";

/** How often a missed cell comes back, so that a round has an end. */
const MOST_RETURNS = 2;

/** @typedef {{ card: string, lemma: Lemma, parse: string, forms: CellForm[] }} AskedCell */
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
  /** @type {Set<string>} The cards whose forms this round has shown. */
  #spent = new Set();
  /** @type {Map<string, AskedCell & { right: boolean }>} The answers that counted, by card. */
  #firsts = new Map();
  /** @type {Map<string, number>} */
  #returns = new Map();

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
   * @param {boolean} [inView] Whether the answers could be seen.
   * @returns {Promise<FormMark[]>}
   */
  async give(cells, inView = false) {
    const { language } = this.sitting;
    if (inView) for (const { card } of cells) this.#spent.add(card);
    const forms = cells.map(({ card, lemma, parse, text }) => ({
      card,
      lemma: lemma.id,
      parse,
      text,
    }));
    const args = { ...this.#common(), mode: modeOf(language), forms };
    // The forms of another dialect are fetched only to explain a mistake, which can do without.
    const answer = await ask("practice.give", { ...args, far: navigator.onLine }, true).catch(
      (error) =>
        error instanceof Refusal
          ? Promise.reject(error)
          : ask("practice.give", { ...args, far: false }, true),
    );
    keep(language.code, answer);
    cells.forEach(({ card, lemma, parse, forms }, at) => {
      const again = this.steps[this.#done].question ?? {
        card,
        lemma,
        parse,
        forms,
        phrase: null,
        menu: null,
      };
      this.#note(again, answer.marks[at].right);
    });
    return answer.marks;
  }

  /**
   * @param {CellQuestion & { phrase: WordPhrase, menu: ParseMenu }} question
   * @param {string[] | null} terms Nothing, to give up.
   * @returns {Promise<ParseMark>}
   */
  async parse(question, terms) {
    const { card, lemma, phrase, menu } = question;
    const args = { ...this.#common(), card, lemma: lemma.id, phrase, menu, terms };
    const answer = await ask("practice.parse", args);
    keep(args.lang, answer);
    if (answer.mark.right !== null) this.#note(question, answer.mark.right);
    return answer.mark;
  }

  #common() {
    return { lang: this.sitting.language.code, now: now(), spent: [...this.#spent] };
  }

  /**
   * @param {CellQuestion} question
   * @param {boolean} right
   */
  #note(question, right) {
    const { card } = question;
    if (!this.#spent.has(card)) this.#firsts.set(card, { ...question, right });
    this.#spent.add(card);
    const returns = this.#returns.get(card) ?? 0;
    if (right || returns === MOST_RETURNS) return;
    this.#returns.set(card, returns + 1);
    this.steps.push({ question, grid: null });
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
      el("button", { type: "button", class: "quiet", onclick: giveUp }, "I don’t know"),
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
    const rows = missed.map(({ lemma, parse, forms }) => {
      const of = el("small", {}, "of ", el("i", { lang: language.tag }, lemma.headword));
      const clue = el("span", { class: "clue" }, parsesInFull([parse], language), " ", of);
      return el("li", {}, clue, el("div", {}, formsView(forms, language)));
    });
    const score = firsts.length
      ? `${firsts.length - missed.length} of ${firsts.length} right at the first try.`
      : "Copied with the table in view, so nothing counts as a review.";
    const foot = el("div", { class: "foot" });
    const outcome = el(
      "div",
      { class: "outcome" },
      el("p", { class: "score", role: "status" }, score),
      rows[0] && [
        el("p", { class: "aside" }, "These will come back in your reviews."),
        el("ul", { class: "clues" }, rows),
      ],
      foot,
    );
    this.#body.replaceWith(outcome);
    this.#spellings.remove();
    this.sitting.onFinish(foot);
  }
}
