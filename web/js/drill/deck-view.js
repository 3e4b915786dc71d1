// Every word of a deck, to look through, remove and put back.

/** @import { DeckWord, Language } from "../platform/types.js" */
import { dropDown } from "../platform/controls.js";
import { counted, el, fill } from "../platform/dom.js";
import { fold } from "../platform/folding.js";
import { cardButton } from "./sitting.js";

const PAGE = 25;

/** @type {Record<string, (word: DeckWord) => boolean>} */
const VIEWS = {
  All: () => true,
  Known: (word) => word.known,
  Learning: (word) => !word.known && word.due !== null,
  New: (word) => word.due === null,
  Starred: (word) => word.choice === "starred",
  Removed: (word) => word.choice === "removed",
};

export class DeckView {
  /** @type {DeckWord[]} */
  #words = [];
  #shown = PAGE;
  #list = el("ul", { class: "lists deck-words" });
  #foot = el("p", { class: "aside" });
  #search = el("input", { type: "search", id: "search", maxlength: 100, autocapitalize: "none" });
  #view = dropDown(
    "Show",
    Object.keys(VIEWS).map((name) => ({ name, label: name })),
    "All",
    () => this.#draw(PAGE),
  );

  /**
   * @param {HTMLElement} element
   * @param {Language} language
   * @param {(lemma: string, choice: DeckWord["choice"]) => void} onChoose
   */
  constructor(element, language, onChoose) {
    this.language = language;
    this.onChoose = onChoose;
    this.#search.addEventListener("input", () => this.#draw(PAGE));
    const label = el("label", { class: "label", for: "search" }, "Search");
    const search = el("div", { class: "field" }, label, this.#search);
    fill(element, el("div", { class: "fields" }, search, this.#view.field), this.#list, this.#foot);
  }

  /** @param {DeckWord[]} words */
  show(words) {
    const due = (/** @type {DeckWord} */ word) => word.due ?? Number.MAX_SAFE_INTEGER;
    const uses = (/** @type {DeckWord} */ word) => word.lemma?.occurrences ?? 0;
    this.#words = words.toSorted(
      (a, b) => due(a) - due(b) || uses(b) - uses(a) || a.id.localeCompare(b.id),
    );
    const focused = [...this.#list.children].findIndex((li) => li.contains(document.activeElement));
    this.#draw(this.#shown);
    if (focused >= 0) this.#focusRow(focused);
  }

  /** @param {number} most */
  #draw(most) {
    this.#shown = most;
    const query = this.#plain(this.#search.value.trim());
    const sought = (/** @type {DeckWord} */ { id, lemma }) =>
      !query || this.#plain(lemma ? `${lemma.headword} ${lemma.gloss}` : id).includes(query);
    const words = this.#words.filter(VIEWS[this.#view.select.value]).filter(sought);
    fill(
      this.#list,
      words.slice(0, most).map((word) => this.#row(word)),
    );
    const onclick = () => {
      this.#draw(most + 4 * PAGE);
      this.#focusRow(most);
    };
    const more = el("button", { type: "button", class: "quiet", onclick }, "Show more");
    fill(this.#foot, `${counted(words.length, "word")}. `, words.length > most && more);
  }

  /** @param {number} index */
  #focusRow(index) {
    const button = this.#list.children[index]?.lastElementChild;
    (button instanceof HTMLElement ? button : this.#search).focus();
  }

  /**
   * Text as a plain keyboard would type it.
   * @param {string} text
   */
  #plain(text) {
    // The glosses are English, where good is not god.
    const language = { ...this.language, single_geminates: false };
    const { aliases } = language;
    const typed = (/** @type {string} */ letter) =>
      Object.keys(aliases).find((alias) => aliases[alias] === letter) ?? letter;
    return [...fold(text.toLowerCase(), language)].map(typed).join("");
  }

  /** @param {DeckWord} word */
  #row(word) {
    const { id, lemma } = word;
    const removed = word.choice === "removed";
    const name = lemma?.headword ?? id;
    const headword = el("span", { lang: this.language.tag }, name);
    return el(
      "li",
      { class: removed && "removed" },
      lemma ? cardButton(lemma, this.language, [headword]) : headword,
      el("span", {}, lemma?.gloss, " ", el("small", {}, standing(word))),
      el(
        "button",
        {
          type: "button",
          class: "quiet",
          onclick: () => this.onChoose(id, removed ? "kept" : "removed"),
        },
        removed ? "Put back" : "Remove",
        el("span", { class: "unseen" }, ` ${name}`),
      ),
    );
  }
}

/** @param {DeckWord} word */
function standing({ lemma, choice, known, due }) {
  if (choice === "removed") return "removed";
  if (!lemma) return "kept, though this site’s lexicon lacks it";
  if (!lemma.gloss) return "waiting for a gloss";
  const star = choice === "starred" ? "starred · " : "";
  if (due === null) return `${star}new`;
  const when = ["today", "tomorrow"][due] ?? `in ${counted(due, "day")}`;
  return `${star}${known ? "known" : "learning"} · due ${when}`;
}
