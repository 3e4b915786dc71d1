// A runestone. A graded one is read in three steps: its runes, their letters, and then its sense.

/** @import { Language, Stone } from "../platform/types.js" */
/** @import { ShownText, Spot } from "./records.js" */
import { el } from "../platform/dom.js";
import { Reader } from "./reader.js";
import { ReturnPoint } from "./return-point.js";
import { Transliterating } from "./transliterating.js";

/** @typedef {"runes" | "letters" | "sense"} Step */
/** @typedef {{ step: Step, typed: string[] }} Progress */

/** @type {Map<string | undefined, Progress>} By stone, for a return to it by a link. */
const leftBefore = new Map();

/**
 * @param {ShownText} text
 * @param {Language} language
 * @param {AbortSignal} signal
 */
export function readerOf(text, language, signal) {
  return text.stone
    ? new StoneReader(text, text.stone, language, signal)
    : new Reader(text, language, signal);
}

class StoneReader extends Reader {
  /** @type {Step} */
  #step = "sense";
  /** @type {ReturnPoint<Progress>} */
  #progress;
  #exercise;

  /**
   * @param {ShownText} text
   * @param {Stone} stone
   * @param {Language} language
   * @param {AbortSignal} signal
   */
  constructor(text, stone, language, signal) {
    super(text, language, signal);
    this.stone = stone;
    this.#progress = new ReturnPoint(`stone ${text.id}`, signal);
    this.element.classList.add("stone");
    if (text.standing !== "checked") return;

    const button = (/** @type {string} */ label, /** @type {Step} */ step, kind = "") =>
      el("button", { type: "button", class: kind, onclick: () => this.#take(step) }, label);
    this.#exercise = new Transliterating(text.passage, stone, language, () =>
      this.#take("letters"),
    );
    this.element.querySelector("header")?.after(this.#exercise.element);
    this.lines.element.parentElement?.after(
      el(
        "div",
        { class: "row steps" },
        button("Reveal the normalised text and translation", "sense", "primary reveal"),
        button("Transliterate it again", "runes", "quiet"),
      ),
    );
  }

  /** @param {Record<string, string>} [keys] A link to some of its lines leads straight to them. */
  arrive(keys = {}) {
    const stood = this.#progress.recalled();
    const isAsked = this.#exercise && !keys.line && !keys.lines;
    const left = leftBefore.get(this.text.id);
    this.#step = stood?.step ?? (isAsked ? (left?.step ?? "runes") : "sense");
    this.element.dataset.step = this.#step;
    if (this.#exercise) this.#exercise.typed = (stood ?? left)?.typed ?? [];
    super.arrive(keys);
    if (!stood && this.#step === "sense") this.showTranslation(true);
    const standing = () => ({ step: this.#step, typed: this.#exercise?.typed ?? [] });
    this.signal.addEventListener("abort", () => leftBefore.set(this.text.id, standing()));
    this.#progress.watch(standing);
  }

  /** @param {boolean} translated */
  setting(translated) {
    const face = (/** @type {Spot} */ { line, word }) => {
      const normalised = this.#step === "sense" && this.stone.normalised[line]?.[word];
      return [
        el("span", { class: "runes", "aria-hidden": "true" }, this.stone.runes[line][word]),
        el("b", {}, this.text.passage.lines[line].words[word].text),
        normalised && el("i", {}, ` ${normalised}`),
      ];
    };
    return { ...super.setting(translated), face, captions: this.text.places };
  }

  /** @param {Step} step */
  #take(step) {
    this.element.dataset.step = this.#step = step;
    this.showTranslation(step === "sense");
    this.#progress.note();
    const first =
      step === "runes" ? this.#exercise?.element.querySelector("input") : this.lines.element;
    first?.focus();
  }
}
