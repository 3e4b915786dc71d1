// Where a word is explained: in the margin of a wide page, and at the foot of a narrow one.

/** @import { Child } from "../platform/dom.js" */
import { el, fill } from "../platform/dom.js";

/** How many rows of text stay in view between the word and the panel. */
const ROWS_BELOW = 1.3;
const HINT = "Tap any word to see what it means.";
const KEYS = "Arrow keys move from word to word. Enter goes to its panel, and Escape comes back.";

export class WordPanel {
  #said = el("div", { class: "said", "aria-live": "polite", "aria-atomic": "true" });
  #more = el("div", { class: "more" });
  /** @type {HTMLElement | undefined} */
  #token;
  #listening = new AbortController();
  #onClose;

  /**
   * @param {HTMLElement} text
   * @param {() => void} onClose
   */
  constructor(text, onClose) {
    this.#onClose = onClose;
    const onclick = () => this.#dismiss();
    const close = { type: "button", class: "dismiss", "aria-label": "Close the word", onclick };
    const keys = el("span", { id: "text-keys", class: "keys" }, KEYS);
    text.setAttribute("aria-describedby", keys.id);
    this.element = el(
      "section",
      { class: "word-panel", "aria-label": "Word", tabindex: "-1" },
      el("p", { class: "aside hint" }, HINT, " ", keys),
      el("div", { class: "sheet" }, this.#said, this.#more, el("button", close)),
    );
    this.element.addEventListener("toggle", () => this.#keepClear(), { capture: true });
  }

  /**
   * @param {HTMLElement} token
   * @param {Child[]} said What a screen reader says at once.
   * @param {Child[]} more
   */
  open(token, said, more) {
    this.#release();
    this.#token = token;
    token.setAttribute("aria-current", "true");
    this.element.classList.add("open", "used");
    fill(this.#said, said);
    fill(this.#more, more);
    this.#said.parentElement?.scrollTo(0, 0);
    this.#more.scrollTo(0, 0);
    // A word that Tab has reached is only then scrolled into view.
    requestAnimationFrame(() => this.#keepClear());
    this.#listen();
  }

  close() {
    this.#release();
    fill(this.#said);
    fill(this.#more);
    this.element.classList.remove("open");
  }

  #release() {
    this.#listening.abort();
    this.#token?.removeAttribute("aria-current");
    this.#token = undefined;
  }

  /** It gives way to whatever else the reader turns to, which it might otherwise hide. */
  #listen() {
    const { signal } = (this.#listening = new AbortController());
    const isOurs = (/** @type {Event} */ event, /** @type {string} */ selector) =>
      event.composedPath().some((part) => part instanceof Element && part.matches(selector));
    const elsewhere = (/** @type {Event} */ event) => {
      if (!isOurs(event, ".token, .word-panel, dialog, #notices")) this.#onClose();
    };
    const escape = (/** @type {KeyboardEvent} */ event) => {
      if (event.key === "Escape" && !isOurs(event, "dialog")) this.#dismiss();
    };
    for (const name of ["click", "focusin"]) {
      this.element.closest("main")?.addEventListener(name, elsewhere, { signal, capture: true });
    }
    addEventListener("keydown", escape, { signal });
  }

  #dismiss() {
    this.#token?.focus({ preventScroll: true });
    this.#onClose();
  }

  /** The panel stays in its place, so a word that it would hide moves up. */
  #keepClear() {
    const sheet = this.#said.parentElement;
    if (!this.#token || !sheet || getComputedStyle(sheet).position !== "fixed") return;
    const { top, bottom } = this.#token.getBoundingClientRect();
    const below = ROWS_BELOW * parseFloat(getComputedStyle(this.#token).lineHeight);
    const hidden = Math.min(bottom + below - sheet.getBoundingClientRect().top, top);
    if (hidden <= 0 || top > innerHeight) return;
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    scrollBy({ top: hidden, behavior: isStill ? "instant" : "smooth" });
  }
}
