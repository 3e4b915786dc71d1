// Where a word is explained: in the margin of a wide page, and at an edge of a narrow one.

/** @import { Child } from "../platform/dom.js" */
import { el, fill } from "../platform/dom.js";

/** In pixels, between the panel and the word. */
const CLEARANCE = 10;
const HINT = "Tap a word for its meaning here.";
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
    this.element.classList.add("open");
    fill(this.#said, said);
    fill(this.#more, more);
    this.#said.parentElement?.scrollTo(0, 0);
    this.#keepClear();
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
    addEventListener("resize", () => this.#keepClear(), { signal });
  }

  #dismiss() {
    this.#token?.focus({ preventScroll: true });
    this.#onClose();
  }

  /** It lies at the foot of a narrow screen unless the word does, so the text need never move. */
  #keepClear() {
    const sheet = this.#said.parentElement;
    if (!this.#token || !sheet) return;
    const { top, bottom } = this.#token.getBoundingClientRect();
    const [above, below] = [top - CLEARANCE, innerHeight - bottom - CLEARANCE];
    const isAbove = below < Math.min(sheet.scrollHeight, above);
    sheet.classList.toggle("above", isAbove);
    sheet.style.setProperty("--room", `${isAbove ? above : below}px`);
  }
}
