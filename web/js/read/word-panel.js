// Where a word is explained: in the margin of a wide page, and at an edge of a narrow one.

/** @import { Child } from "../platform/dom.js" */
import { el, fill } from "../platform/dom.js";

/** In pixels, between the panel and the word. */
const CLEARANCE = 10;

export class WordPanel {
  #said = el("div", { class: "said", "aria-live": "polite", "aria-atomic": "true" });
  #more = el("div");
  /** @type {HTMLElement | undefined} */
  #token;

  /** @param {() => void} onClose */
  constructor(onClose) {
    const close = el("button", {
      type: "button",
      class: "close",
      "aria-label": "Close the word",
      onclick: onClose,
    });
    const attributes = { class: "word-panel", "aria-label": "Word", tabindex: "-1" };
    this.element = el("section", attributes, this.#said, this.#more, close);
    this.element.addEventListener("toggle", () => this.keepClear(), { capture: true });
  }

  /**
   * @param {HTMLElement} token
   * @param {Child[]} said What a screen reader says at once.
   * @param {Child[]} more
   */
  open(token, said, more) {
    this.#token = token;
    fill(this.#said, said);
    fill(this.#more, more);
    this.element.classList.add("open");
    this.element.scrollTop = 0;
    this.keepClear();
  }

  close() {
    this.#token = undefined;
    fill(this.#said);
    fill(this.#more);
    this.element.classList.remove("open");
  }

  /** It lies at the foot of a narrow screen unless the word does, so the text need never move. */
  keepClear() {
    if (!this.#token) return;
    const { top, bottom } = this.#token.getBoundingClientRect();
    const [above, below] = [top - CLEARANCE, innerHeight - bottom - CLEARANCE];
    const { classList, style } = this.element;
    style.removeProperty("--room");
    const isAbove = below < this.element.offsetHeight && above > below;
    classList.toggle("above", isAbove);
    style.setProperty("--room", `${isAbove ? above : below}px`);
  }
}
