// Every word of a deck, to look through, remove and put back.

/** @import { DeckWord, Language } from "../platform/types.js" */
import { dropDown } from "../platform/controls.js";
import { counted, el, fill } from "../platform/dom.js";
import { tables } from "../platform/tables.js";
import { sentenceView } from "../words/sentence.js";
import { cardButton } from "./sitting.js";

const PAGE = 25;

/** @type {Record<string, (word: DeckWord) => boolean>} */
const VIEWS = {
  All: (word) => !isRemoved(word),
  Known: (word) => !isRemoved(word) && word.known,
  Learning: (word) => !isRemoved(word) && !word.known && word.due !== null,
  New: (word) => !isRemoved(word) && word.due === null,
  Starred: (word) => word.choice === "starred",
  Removed: isRemoved,
};

export class DeckView {
  /** @type {DeckWord[]} */
  #words = [];
  #shown = PAGE;
  /** @type {Set<string> | null} The words that fit the search, if there is one. */
  #found = null;
  /** @type {Set<string>} Those just removed or put back keep their rows, so a slip can be undone. */
  #touched = new Set();
  #list = el("ul", { class: "lists deck-words" });
  #foot = el("p", { class: "aside" });
  #search = el("input", {
    type: "search",
    id: "search",
    maxlength: tables.limits.word_letters,
    autocapitalize: "none",
  });
  #view = dropDown(
    "Show",
    Object.keys(VIEWS).map((name) => ({ name, label: name })),
    "All",
    () => this.#startAfresh(),
  );

  /**
   * @param {HTMLElement} element
   * @param {Language} language
   * @param {object} deck
   * @param {(lemma: string, choice: DeckWord["choice"]) => void} deck.choose
   * @param {(query: string) => Promise<string[] | void>} deck.search Gives lemma ids, unless it fails.
   */
  constructor(element, language, deck) {
    this.language = language;
    this.deck = deck;
    this.#search.addEventListener("input", () => this.#seek(() => this.#startAfresh()));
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
    this.#seek(() => this.#redraw());
  }

  /**
   * Bring the search up to date. What is typed while the engine is busy is asked for in one go.
   * @param {() => void} draw
   */
  async #seek(draw) {
    if (this.#list.hasAttribute("aria-busy")) return;
    this.#list.setAttribute("aria-busy", "true");
    for (let query; query !== this.#search.value.trim();) {
      query = this.#search.value.trim();
      this.#found = query ? new Set((await this.deck.search(query)) ?? []) : null;
    }
    this.#list.removeAttribute("aria-busy");
    draw();
  }

  #startAfresh() {
    this.#touched.clear();
    this.#draw(PAGE);
  }

  #redraw() {
    const focused = [...this.#list.children].findIndex((li) => li.contains(document.activeElement));
    this.#draw(this.#shown);
    if (focused >= 0) this.#focusRow(focused);
  }

  /** @param {number} most */
  #draw(most) {
    this.#shown = most;
    const inView = VIEWS[this.#view.select.value];
    const words = this.#words
      .filter(({ id }) => this.#found?.has(id) ?? true)
      .filter((word) => inView(word) || this.#touched.has(word.id));
    fill(
      this.#list,
      words.slice(0, most).map((word) => this.#row(word)),
    );
    const onclick = () => {
      this.#draw(most + 4 * PAGE);
      this.#focusRow(most);
    };
    const more = el("button", { type: "button", class: "quiet", onclick }, "Show more");
    fill(
      this.#foot,
      `${counted(words.filter(inView).length, "word")}. `,
      words.length > most && more,
    );
  }

  /** @param {number} index */
  #focusRow(index) {
    const button = this.#list.children[index]?.lastElementChild;
    (button instanceof HTMLElement ? button : this.#search).focus();
  }

  /** @param {DeckWord} word */
  #row(word) {
    const { id, lemma } = word;
    const removed = isRemoved(word);
    const name = lemma?.headword ?? id;
    const headword = el("span", { lang: this.language.tag }, name);
    return el(
      "li",
      { class: removed && "removed" },
      lemma ? cardButton(lemma, this.language, [headword]) : headword,
      el(
        "span",
        {},
        lemma?.gloss,
        " ",
        el("small", {}, standing(word)),
        word.sentence && sentenceView(word.sentence, this.language, { gloss: lemma?.gloss }),
      ),
      el(
        "button",
        {
          type: "button",
          class: "quiet",
          onclick: () => {
            this.#touched.add(id);
            this.deck.choose(id, removed ? "kept" : "removed");
          },
        },
        removed ? "Put back" : "Remove",
        el("span", { class: "unseen" }, ` ${name}`),
      ),
    );
  }
}

/** @param {DeckWord} word */
function isRemoved({ choice }) {
  return choice === "removed";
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
