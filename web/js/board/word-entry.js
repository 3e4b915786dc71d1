// The field labelled “Word”, tied to a board. It hands over the text entered, and judges nothing.

/** @import { BoardView } from "./board-view.js" */
import { letterKeys } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { languages, shown, tables } from "../platform/tables.js";
import { DiceInput } from "./dice-input.js";
import { trace } from "./tracing.js";

export class WordEntry {
  /** @type {string[]} */
  #faces = [];
  #language = languages[0];
  #keys = el("div", { class: "keys" });
  #typing = el("p", { class: "aside typing", id: "typing" });
  #controls = el("fieldset");
  #dice;

  input = el("input", {
    id: "word",
    type: "text",
    class: "grow",
    maxlength: tables.limits.word_letters,
    autocomplete: "off",
    autocapitalize: "none",
    autocorrect: "off",
    spellcheck: "false",
    enterkeyhint: "send",
    placeholder: "Type, tap or drag",
    "aria-describedby": "typing",
  });

  /**
   * @param {HTMLElement} element An empty element, which gets the field and its buttons.
   * @param {BoardView} board Made with `{ buttons: true }`.
   * @param {(text: string) => void} onEnter
   */
  constructor(element, board, onEnter) {
    this.board = board;
    this.onEnter = onEnter;
    this.#dice = new DiceInput(board, {
      onChange: () => this.#spell(),
      onRelease: () => this.#enter(),
    });
    this.input.addEventListener("input", () => this.#light());
    this.input.addEventListener("keydown", ({ key }) => key === "Escape" && this.clear());
    // Pressing a button leaves the focus, and a phone's keyboard, as they are.
    const onmousedown = (/** @type {Event} */ event) => event.preventDefault();
    const row = el(
      "div",
      { class: "row" },
      el("label", { class: "unseen", for: "word" }, "Word"),
      this.input,
      el("button", { type: "button", onmousedown, onclick: () => this.clear() }, "Clear"),
      el("button", { class: "primary", onmousedown }, "Enter"),
    );
    fill(this.#controls, row, this.#keys, this.#typing);
    const onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      this.#enter();
    };
    fill(element, el("form", { class: "word-entry", onsubmit }, this.#controls));
    this.enabled = true;
  }

  /**
   * Draw a board and take words on it. Call this in place of the board's own `show`.
   * @param {Parameters<BoardView["show"]>} drawing
   */
  show(...drawing) {
    [this.#faces, this.#language] = drawing;
    this.board.show(...drawing);
    this.#dice.stopAt();
    this.input.lang = this.#language.tag;
    fill(this.#keys, letterKeys(this.#language, this.input));
    fill(this.#typing, this.#language.typing);
    this.clear();
  }

  /** @param {boolean} enabled Whether the field and the dice take input. */
  set enabled(enabled) {
    this.#controls.disabled = !enabled;
    this.#dice.enabled = enabled;
    this.board.element.classList.toggle("live", enabled);
  }

  /** Focus the field, or the dice where the field would raise a keyboard over them. */
  focus() {
    if (document.activeElement === this.input) return;
    const touch = matchMedia("(pointer: coarse)").matches;
    const target = touch ? this.board.dice.find((die) => die.tabIndex === 0) : this.input;
    target?.focus({ preventScroll: true });
  }

  clear() {
    this.input.value = "";
    this.#light();
  }

  #enter() {
    const text = this.input.value.trim();
    this.clear();
    if (text) this.onEnter(text);
  }

  /** From the dice to the field. */
  #spell() {
    const letters = this.#dice.path.map((cell) => this.#faces[cell]).join("");
    this.input.value = shown(letters, this.#language);
    this.#mark(this.#dice.path);
  }

  /** From the field to the dice. */
  #light() {
    const path = trace(this.input.value, this.#faces, this.#language);
    this.#dice.path = path ?? [];
    this.#mark(path);
  }

  /** @param {number[] | null} path */
  #mark(path) {
    this.board.mark(path ?? []);
    this.board.dice.forEach((die, cell) => (die.ariaPressed = String(!!path?.includes(cell))));
    this.input.classList.toggle("astray", !path);
  }
}
