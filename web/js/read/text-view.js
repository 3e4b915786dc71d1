// The lines of a text, whose words are reached by a tap, or by arrow keys from one tab stop.

/** @import { Line, Passage, GlossedWord } from "../platform/types.js" */
/** @import { Span, Spot } from "./records.js" */
/** @import { Setting } from "./typesetting.js" */
import { el, fill } from "../platform/dom.js";
import { unitOf } from "./pager.js";
import { typeset } from "./typesetting.js";

export class TextView {
  /** @type {Passage} */
  #passage = { verse: false, lines: [], meanings: [] };
  /** @type {HTMLElement[]} */
  #tokens = [];
  /** @type {HTMLElement | undefined} The one that Tab comes to. */
  #stop;
  /** @type {Map<string, (line: Line, at: number) => boolean>} */
  #lineMarks = new Map();
  /** @type {Map<string, (word: GlossedWord, spot: Spot) => boolean>} */
  #wordMarks = new Map();
  /** @type {((line: number) => void) | null} */
  #onPick = null;
  #isRefocusing = false;

  /**
   * @param {object} listeners
   * @param {(spot: Spot) => void} listeners.onWord A word was tapped or reached.
   * @param {() => void} listeners.onEnter Enter was pressed on it.
   */
  constructor({ onWord, onEnter }) {
    this.element = el("div", {
      class: "text",
      role: "group",
      "aria-label": "Text",
      tabindex: "-1",
    });
    const reach = (/** @type {Event} */ { target }) => {
      const token = target instanceof Element && target.closest(".token");
      if (!(token instanceof HTMLElement)) return;
      this.#stopAt(token);
      if (!token.ariaCurrent) onWord(spotOf(token));
    };
    this.element.addEventListener("click", reach);
    // A press also gives focus, and a panel that opened then could take the rest of the click.
    this.element.addEventListener("focusin", (event) => {
      if (this.#isRefocusing) return;
      if (event.target instanceof Element && event.target.matches(":focus-visible")) reach(event);
    });
    this.element.addEventListener("keydown", (event) => {
      const { target, key, altKey, ctrlKey, metaKey, shiftKey } = event;
      if (target !== this.#stop || altKey || ctrlKey || metaKey || shiftKey) return;
      const next = key === "Enter" || key === " " ? this.#stop : this.#neighbour(key);
      if (!next) return;
      event.preventDefault();
      this.#stopAt(next).focus();
      if (!next.ariaCurrent) onWord(spotOf(next));
      if (key === "Enter") onEnter();
    });
  }

  /**
   * @param {Passage} passage
   * @param {Span} span
   * @param {Setting} setting
   */
  draw(passage, span, setting) {
    const stop = this.#stop && spotOf(this.#stop);
    const hadFocus = document.activeElement === this.#stop;
    this.#passage = passage;
    this.element.classList.toggle("verse", passage.verse);
    this.element.classList.toggle("translated", setting.translation.length > 0);
    fill(this.element, typeset(passage, span, setting));
    this.#tokens = this.#all(".token");
    const first = (stop && this.tokenAt(stop)) ?? this.#tokens[0];
    if (first) this.#stopAt(first);
    if (hadFocus) this.#refocus();
    for (const [name, test] of this.#lineMarks) this.markLines(name, test);
    for (const [name, test] of this.#wordMarks) this.markWords(name, test);
    if (this.#onPick) this.pickLines(this.#onPick);
  }

  /**
   * Give a class to the lines that pass a test, now and whenever they are drawn.
   * @param {string} name
   * @param {(line: Line, at: number) => boolean} test
   */
  markLines(name, test) {
    this.#lineMarks.set(name, test);
    for (const element of this.lines()) {
      const at = Number(element.dataset.line);
      element.classList.toggle(name, test(this.#passage.lines[at], at));
    }
  }

  /** @param {(line: Line, at: number) => boolean} test */
  markChosen(test) {
    this.markLines("chosen", test);
    for (const line of this.lines()) {
      const isChosen = line.classList.contains("chosen");
      line.querySelector("button")?.setAttribute("aria-pressed", String(isChosen));
    }
  }

  /**
   * Likewise for words.
   * @param {string} name
   * @param {(word: GlossedWord, spot: Spot) => boolean} test
   */
  markWords(name, test) {
    this.#wordMarks.set(name, test);
    for (const token of this.#tokens) {
      const spot = spotOf(token);
      token.classList.toggle(name, test(this.#passage.lines[spot.line].words[spot.word], spot));
    }
  }

  /**
   * Make every line's number a button, which is pressed while its line is marked as chosen.
   * @param {((line: number) => void) | null} onPick Nothing to make them plain again.
   */
  pickLines(onPick) {
    this.#onPick = onPick;
    this.element.classList.toggle("picking", Boolean(onPick));
    for (const line of this.lines()) {
      const at = Number(line.dataset.line);
      const number = String(this.#passage.lines[at].number);
      const attributes = {
        type: "button",
        "aria-label": `${unitOf(this.#passage)} ${number}`,
        "aria-pressed": String(line.classList.contains("chosen")),
        onclick: () => onPick?.(at),
      };
      fill(line.children[0], onPick ? el("button", attributes, number) : number);
    }
  }

  lines() {
    return this.#all(".line");
  }

  /** The first line that has not been scrolled away, and how far down the window it starts. */
  firstInView() {
    const lines = this.lines();
    const line = lines.find((each) => each.getBoundingClientRect().bottom > 0) ?? lines.at(-1);
    return line && { line: Number(line.dataset.line), top: line.getBoundingClientRect().top };
  }

  /**
   * The first line that starts at a height in the window, or below it.
   * @param {number} top
   */
  firstFrom(top) {
    const lines = this.lines();
    const line = lines.find((each) => each.getBoundingClientRect().top > top - 1) ?? lines.at(-1);
    return line && Number(line.dataset.line);
  }

  /** @param {number} line */
  lineAt(line) {
    return this.#all(`[data-line="${line}"]`).at(0);
  }

  /** @param {Spot} spot */
  tokenAt({ line, word }) {
    return this.#all(`[data-line="${line}"] [data-word="${word}"]`).at(0);
  }

  /**
   * Make Tab come to the start of a line.
   * @param {number} line
   */
  enterAt(line) {
    const token = this.tokenAt({ line, word: 0 });
    if (token) this.#stopAt(token);
  }

  /** @param {string} selector */
  #all(selector) {
    return /** @type {HTMLElement[]} */ ([...this.element.querySelectorAll(selector)]);
  }

  /** @param {HTMLElement} token */
  #stopAt(token) {
    if (this.#stop) this.#stop.tabIndex = -1;
    token.tabIndex = 0;
    return (this.#stop = token);
  }

  /** The word is not reached anew, so a panel that was closed stays so. */
  #refocus() {
    this.#isRefocusing = true;
    this.#stop?.focus({ preventScroll: true });
    this.#isRefocusing = false;
  }

  /** @param {string} key */
  #neighbour(key) {
    const [tokens, from] = [this.#tokens, this.#stop];
    if (!from) return undefined;
    const at = tokens.indexOf(from);
    const inLine = () => tokens.filter((token) => spotOf(token).line === spotOf(from).line);
    /** @type {Record<string, () => HTMLElement | undefined>} */
    const moves = {
      ArrowLeft: () => tokens[at - 1],
      ArrowRight: () => tokens[at + 1],
      ArrowUp: () => inNextRow(from, tokens.slice(0, at).reverse()),
      ArrowDown: () => inNextRow(from, tokens.slice(at + 1)),
      Home: () => inLine()[0],
      End: () => inLine().at(-1),
    };
    return moves[key]?.();
  }
}

/**
 * @param {HTMLElement} token
 * @returns {Spot}
 */
function spotOf(token) {
  const line = token.closest(".line")?.getAttribute("data-line");
  return { line: Number(line), word: Number(token.dataset.word) };
}

/**
 * The word that is most nearly above or below another on the screen, however the lines wrap.
 * @param {HTMLElement} from
 * @param {HTMLElement[]} onward The words on one side of it, the nearest first.
 */
function inNextRow(from, onward) {
  const box = (/** @type {HTMLElement} */ token) => token.getClientRects()[0];
  const middle = (/** @type {HTMLElement} */ token) => box(token).left + box(token).width / 2;
  const isLevel = (/** @type {HTMLElement} */ a, /** @type {HTMLElement} */ b) =>
    Math.abs(box(a).top - box(b).top) < box(a).height / 2;
  const start = onward.findIndex((token) => !isLevel(token, from));
  if (start < 0) return undefined;
  const end = onward.findIndex((token, at) => at > start && !isLevel(token, onward[start]));
  const distance = (/** @type {HTMLElement} */ token) => Math.abs(middle(token) - middle(from));
  return onward
    .slice(start, end < 0 ? undefined : end)
    .sort((a, b) => distance(a) - distance(b))[0];
}
