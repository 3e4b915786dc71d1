// A text to read: its lines a part at a time, what is known of them, and the panel for a word.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Line, Meaning, Passage } from "../platform/types.js" */
/** @import { Knowledge } from "../platform/types.js" */
/** @import { ShownText, Spot } from "./records.js" */
/** @import { Setting } from "./typesetting.js" */
import { onStale } from "../deck/watching.js";
import { tickBox } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { messageOf, notify } from "../platform/notices.js";
import { shapesSwitch } from "../platform/preferences.js";
import { keepInHistory, setAddress } from "../platform/steps.js";
import { openCard } from "../words/dialog.js";
import { addressWith } from "./addresses.js";
import { likesTints, likeTints, setBookmark } from "./bookmarks.js";
import { DeckButton } from "./deck-button.js";
import { divide } from "./dividing.js";
import { meaningHere, otherReadings, whereabouts } from "./explaining.js";
import { countKnown, isUnlearnt, knowledgeOf, shareKnown } from "./knowledge.js";
import { partList, turners, unitOf } from "./pager.js";
import { ReturnPoint } from "./return-point.js";
import { TextView } from "./text-view.js";
import { heading, onward, sources } from "./title-page.js";
import { WordPanel } from "./word-panel.js";

/**
 * @typedef {object} Stood
 * @property {number} line The first in view.
 * @property {number} top
 * @property {boolean} translated
 * @property {boolean} unfolded Whether a narrow screen shows the tools.
 */

/** A line that stays in view so long is being read, and is not just scrolled past. */
const DWELLING_MS = 2500;
/** How far down the window a line is put for reading, as a share of its height. */
const EYE_LEVEL = 1 / 4;

export class Reader {
  /** Above the text, for what the reader must know of it. */
  notes = el("div", { class: "notes" });
  /** For what can be done with it. A narrow screen folds these away, so the text comes first. */
  tools = el("div", { class: "tools" });
  /** @type {(spot: Spot) => Child[]} More buttons for the panel of a word. */
  wordTools = () => [];
  /** @type {((lemma: string, spot: Spot) => Promise<unknown>) | undefined} Into the deck. */
  addWord;
  lines = new TextView({
    onWord: (spot) => {
      this.showWord(spot);
      this.#bookmark(spot.line);
    },
    onEnter: () => this.#panel.element.focus({ preventScroll: true }),
  });

  #panel = new WordPanel(this.lines.element, () => this.showWord(null));
  #switches = el("div", { class: "switches" });
  #share = el("p", { class: "aside share", role: "status" }, "Counting the words that you know…");
  #turners = el("div", { class: "row turners" });
  #unfolder = el(
    "button",
    { type: "button", class: "quiet unfolder", onclick: () => this.#unfold(!this.#isUnfolded) },
    "Study",
  );
  #tinter = tickBox("Tint unknown words", false, (on) => {
    likeTints(on);
    this.#tint(on);
  });
  #header;
  #onward;
  #parts;
  #part = 0;
  #translated = false;
  /** @type {ReturnPoint<Stood>} */
  #returnPoint;
  /** @type {Knowledge | undefined} */
  #knowledge;
  /** @type {Spot | null} */
  #spot = null;
  /** @type {DeckButton | undefined} */
  #deckButton;
  /** @type {(line: Line, at: number) => boolean} */
  #isChosen = () => false;

  /**
   * @param {ShownText} text
   * @param {Language} language
   * @param {AbortSignal} signal
   */
  constructor(text, language, signal) {
    this.text = text;
    this.language = language;
    this.signal = signal;
    this.title = text.title;
    this.#parts = divide(text.passage, text.translation ?? []);
    this.#returnPoint = new ReturnPoint(`text ${text.id || text.title}`, signal);
    this.#header = heading(text, language);
    this.#onward = onward(text, language);
    this.element = el(
      "article",
      { class: "reader", "data-own-shapes": this.#isOwn },
      this.#header,
      el("div", { class: "apparatus" }, this.#switches, this.#share, this.notes, this.tools),
      el("div", { class: "leaf" }, this.lines.element, this.#panel.element),
      this.#turners,
      this.#onward,
      sources(text, language),
    );
  }

  /** The lines on show. */
  get span() {
    return this.#parts[this.#part];
  }

  /** @param {Record<string, string>} [keys] Those of the link. */
  arrive({ line, lines, part } = {}) {
    const { passage } = this.text;
    const linked = passage.lines.findIndex(({ number }) => String(number) === line);
    const chosen = passage.lines.findIndex(({ number }) => number >= parseInt(lines));
    const sought = linked >= 0 || part ? linked : chosen;
    const asked = Number(part) - 1;
    const stood = this.#returnPoint.recalled();
    const unit = unitOf(passage).toLowerCase();
    if (line && linked < 0) notify("link", `This text has no ${unit} of that number.`);
    this.lines.markLines("linked", (_, at) => at === linked);
    this.#translated = stood?.translated ?? this.#translated;
    this.#part = this.#partOf(stood?.line ?? sought) ?? (asked in this.#parts ? asked : 0);
    this.#tint(likesTints() ?? false);
    this.#unfold(stood?.unfolded ?? chosen >= 0);
    this.#open();
    if (stood) this.#restore(stood);
    else if (sought >= 0) this.goTo(sought);
    this.#returnPoint.watch(() => this.#stands());
    this.#followReading();
    this.signal.addEventListener("abort", () => this.showWord(null));
    onStale(() => this.#consultDeck(), this.signal);
    this.#consultDeck();
  }

  /** @param {Passage} passage The same words, read differently. */
  update(passage) {
    this.text = { ...this.text, passage };
    this.#draw();
    this.#showKnowledge();
  }

  /** @param {(line: Line, at: number) => boolean} isChosen */
  markChosen(isChosen) {
    this.#isChosen = isChosen;
    this.lines.markChosen(isChosen);
    this.#showShare();
  }

  /** @param {number} line A place in `Passage.lines`. */
  goTo(line) {
    if (!this.lines.lineAt(line)) {
      this.#part = this.#partOf(line) ?? this.#part;
      this.#open();
    }
    this.#restore({ line, top: innerHeight * EYE_LEVEL });
  }

  /** @param {boolean} translated */
  showTranslation(translated) {
    this.#translated = translated;
    this.#open();
  }

  /** @param {Spot | null} spot */
  showWord(spot) {
    const token = spot && this.lines.tokenAt(spot);
    this.#spot = token ? spot : null;
    if (!spot || !token) return this.#panel.close();
    const { language, text, addWord } = this;
    const word = text.passage.lines[spot.line].words[spot.word];
    const meanings = word.meanings.map((at) => text.passage.meanings[at]);
    const { lemma, level } = meanings[0];
    const cardOf = (/** @type {Meaning} */ { lemma, level, parses }) =>
      level ? () => openCard({ language, lemma, form: { text: word.text, parses } }) : undefined;
    const onclick = cardOf({ ...meanings[0], ...(word.parse && { parses: [word.parse] }) });
    this.#deckButton =
      addWord && level && !meanings[0].guessed
        ? new DeckButton(lemma, () => addWord(lemma, spot))
        : undefined;
    this.#deckButton?.show(this.#knowledge);
    const card = onclick && el("button", { type: "button", onclick }, "Card");
    this.#panel.open(token, meaningHere(text, spot, language), [
      el("div", { class: "row" }, card, this.#deckButton?.element, this.wordTools(spot)),
      otherReadings(word, meanings, language, cardOf),
      ...whereabouts(text, spot),
    ]);
  }

  /**
   * How the lines are set.
   * @param {boolean} translated
   * @returns {Setting}
   */
  setting(translated) {
    return { tag: this.language.tag, translation: (translated && this.text.translation) || [] };
  }

  /** Draw the part with its controls. */
  #open() {
    const paging = /** @type {const} */ ([this.text.passage, this.#parts, this.#part]);
    const translate = (/** @type {boolean} */ on) => {
      this.#translated = on;
      this.#draw();
    };
    const list = partList(...paging, (part) => {
      this.#turnTo(part);
      this.#switches.querySelector("select")?.focus();
    });
    fill(
      this.#switches,
      this.#parts.length > 1 && list,
      Boolean(this.text.translation?.length) && tickBox("Translation", this.#translated, translate),
      !this.#isOwn && shapesSwitch(this.language),
      this.#unfolder,
      this.#tinter,
    );
    const turn = (/** @type {number} */ part) => {
      this.#turnTo(part);
      this.#switches.scrollIntoView();
      this.lines.element.focus({ preventScroll: true });
    };
    fill(this.#turners, turners(...paging, turn));
    this.#onward.hidden = this.#part < this.#parts.length - 1;
    this.#draw();
  }

  #draw() {
    this.lines.draw(this.text.passage, this.span, this.setting(this.#translated));
    this.showWord(this.#spot);
  }

  /** @param {number} part */
  #turnTo(part) {
    this.#returnPoint.note();
    keepInHistory();
    setAddress(addressWith({ part: String(part + 1), line: "" }));
    this.lines.markLines("linked", () => false);
    this.#part = part;
    this.#open();
  }

  /** @param {number} line */
  #partOf(line) {
    const part = this.#parts.findIndex(({ start, end }) => start <= line && line < end);
    return part < 0 ? undefined : part;
  }

  /** @returns {Stood} */
  #stands() {
    const { line, top } = this.lines.firstInView() ?? { line: this.span.start, top: 0 };
    return { line, top, translated: this.#translated, unfolded: this.#isUnfolded };
  }

  /** Whether somebody typed or pasted it, so that its letters must keep their shapes. */
  get #isOwn() {
    return !this.text.id && !this.text.stone;
  }

  get #isUnfolded() {
    return this.element.classList.contains("unfolded");
  }

  /** @param {boolean} on */
  #unfold(on) {
    this.#unfolder.setAttribute(
      "aria-expanded",
      `${this.element.classList.toggle("unfolded", on)}`,
    );
  }

  /** @param {boolean} on */
  #tint(on) {
    this.element.classList.toggle("tinted", on);
    Object.assign(this.#tinter.control ?? {}, { checked: on });
  }

  /** The way out is at the top of the page, and going there is not reading. */
  #followReading() {
    const { signal } = this;
    let timer = 0;
    const dwelt = () => {
      if (signal.aborted || this.#header.getBoundingClientRect().bottom > 0) return;
      this.#bookmark(this.lines.firstFrom(innerHeight * EYE_LEVEL));
    };
    const scrolled = () => {
      clearTimeout(timer);
      timer = setTimeout(dwelt, DWELLING_MS);
    };
    addEventListener("scroll", scrolled, { signal });
    this.#bookmark();
  }

  /** @param {number} [line] A place in `Passage.lines`. */
  #bookmark(line) {
    const { id, title, stone, passage } = this.text;
    const reached = line && !stone ? passage.lines[line].number : undefined;
    const text = { lang: this.language.code, title, unit: unitOf(passage).toLowerCase() };
    if (id) setBookmark({ ...text, id }, line === 0 ? 0 : reached);
  }

  /** @param {{ line: number, top: number }} stood */
  #restore({ line, top }) {
    const scroll = () => {
      const box = this.lines.lineAt(line)?.getBoundingClientRect();
      if (box) scrollBy(0, box.top - top);
    };
    this.lines.enterAt(line);
    scroll();
    // The lines wrap anew when the fonts arrive.
    if (document.fonts.status === "loading") document.fonts.ready.then(scroll);
  }

  async #consultDeck() {
    try {
      this.#knowledge = await knowledgeOf(this.language.code);
      this.#showKnowledge();
    } catch (error) {
      fill(this.#share, messageOf(error));
    }
  }

  #showKnowledge() {
    const [knowledge, { passage }] = [this.#knowledge, this.text];
    if (!knowledge) return;
    this.#showShare();
    // A tint on every word would tell nothing.
    this.#tint(likesTints() ?? countKnown(passage, knowledge).known > 0);
    this.lines.markWords("unlearnt", (word) =>
      isUnlearnt(word, this.text.passage.meanings, knowledge),
    );
    this.#deckButton?.show(knowledge);
  }

  #showShare() {
    if (!this.#knowledge) return;
    const { lines, meanings } = this.text.passage;
    const chosen = lines.filter(this.#isChosen);
    const counts = countKnown({ lines: chosen.length ? chosen : lines, meanings }, this.#knowledge);
    const share = shareKnown(counts, chosen.length ? "the chosen words" : undefined);
    if (this.#share.textContent !== share) fill(this.#share, share);
  }
}
