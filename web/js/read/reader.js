// A text to read: its title, its lines a part at a time, and the panel for a word.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Meaning, Passage } from "../platform/types.js" */
/** @import { ShownText, Spot } from "./records.js" */
import { askDeck } from "../deck/deck.js";
import { el } from "../platform/dom.js";
import { openCard } from "../words/dialog.js";
import { meaningHere, otherReadings } from "./explaining.js";
import { partsOf } from "./parts.js";
import { TextView } from "./text-view.js";
import { WordPanel } from "./word-panel.js";

export class Reader {
  /** Above the text, for what can be done with it. */
  tools = el("div", { class: "tools" });
  /** @type {(spot: Spot) => Child[]} More buttons for the panel of a word. */
  wordTools = () => [];
  /** @type {(lemma: string, spot: Spot) => Promise<unknown>} Puts a word into the deck. */
  addWord = (lemma) =>
    askDeck("drill_deck.choose", this.language.code, { lemma, choice: "starred" });
  lines = new TextView({
    onWord: (spot) => this.showWord(spot),
    onEnter: () => this.#panel.element.focus(),
  });

  #panel = new WordPanel(() => this.showWord(null));
  /** @type {Spot | null} */
  #spot = null;
  #part = 0;

  /**
   * @param {ShownText} text
   * @param {Language} language
   */
  constructor(text, language) {
    this.text = text;
    this.language = language;
    this.title = text.title;
    this.element = el(
      "article",
      { class: "reader" },
      el("header", {}, el("h1", { tabindex: "-1" }, text.title)),
      this.tools,
      el("div", { class: "leaf" }, this.lines.element, this.#panel.element),
    );
    this.update(text.passage);
  }

  /** @param {Passage} passage The same words, read differently. */
  update(passage) {
    this.text = { ...this.text, passage };
    const part = partsOf(passage, [])[this.#part];
    this.lines.draw(passage, part, { tag: this.language.tag, translation: [] });
    this.showWord(this.#spot);
  }

  /** @param {number} line A place in `Passage.lines`. */
  goTo(line) {
    this.#part = partsOf(this.text.passage, []).findIndex(({ end }) => line < end);
    this.update(this.text.passage);
    this.lines.lineAt(line)?.scrollIntoView();
  }

  /** @param {Spot | null} spot */
  showWord(spot) {
    this.#spot = spot;
    const token = spot && this.lines.tokenAt(spot);
    if (!spot || !token) return this.#panel.close();
    const { language } = this;
    const word = this.text.passage.lines[spot.line].words[spot.word];
    const meanings = word.meanings.map((at) => this.text.passage.meanings[at]);
    const opener = (/** @type {Meaning} */ { level, lemma }) =>
      level ? () => openCard({ language, lemma }) : undefined;
    this.#panel.open(
      token,
      [el("h2", {}, word.text), ...meaningHere(word, meanings[0], language)],
      [
        el("div", { class: "row" }, this.wordTools(spot)),
        otherReadings(word, meanings, language, opener),
      ],
    );
  }
}
