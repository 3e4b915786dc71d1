// The field labelled “Word”, tied to a board. It hands over the text entered, and judges nothing.

/** @import { BoardView } from "./board-view.js" */
import { letterKeys, wordField } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { asChosen, asKept } from "../platform/preferences.js";
import { languages, shown } from "../platform/tables.js";
import { DiceInput } from "./dice-input.js";
import { trace } from "./tracing.js";

/** What has its own use for a letter typed, and what for Enter too. */
const FIELDS = "textarea, select, input:not([type=checkbox], [type=radio]), dialog *";
const CONTROLS = "a, summary, button:not(.die)";

export class WordEntry {
  /** Hears of the letters that the player types or takes from the dice. */
  onSpell = () => {};
  /** @type {string[]} */
  #faces = [];
  #language = languages[0];
  #keys = el("div", { class: "keys" });
  #typing = el("p", { class: "aside typing", id: "typing" });
  #controls = el("fieldset");
  #dice;

  input = wordField({
    id: "word",
    class: "grow",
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
      onRelease: () => this.submit(),
    });
    this.input.addEventListener("input", () => {
      this.#light();
      if (this.input.value.trim()) this.onSpell();
    });
    this.input.addEventListener("keydown", ({ key }) => key === "Escape" && this.clear());
    window.onkeydown = (event) => this.#strayKey(event); // in place of an earlier board's field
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
      this.submit();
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
    const focused = document.activeElement;
    if (focused === this.input || this.board.grid.contains(focused)) return;
    // Among dice that are being tapped, one with the focus would look chosen.
    const die = this.input.value ? null : this.board.dice.find((die) => die.tabIndex === 0);
    (isTouch() ? die : this.input)?.focus({ preventScroll: true });
  }

  /** Focus the field if that takes the focus from nothing else, and raises no keyboard. */
  offer() {
    if (document.activeElement === document.body && !isTouch()) this.focus();
  }

  clear() {
    this.input.value = "";
    this.#light();
  }

  /** Hand over the word in hand, and say whether there was one. */
  submit() {
    const text = asKept(this.input.value.trim(), this.#language);
    this.clear();
    if (text) this.onEnter(text);
    return text !== "";
  }

  /** @param {KeyboardEvent} event Keys reach the word wherever on the page the focus is. */
  #strayKey(event) {
    const { key, target, metaKey, ctrlKey, altKey } = event;
    const isOpen = !this.#controls.disabled && this.input.offsetParent;
    if (!isOpen || !(target instanceof Element) || target.matches(FIELDS)) return;
    // AltGr, which types þ and æ, arrives as Ctrl with Alt.
    if (event.defaultPrevented || metaKey || (ctrlKey && !altKey)) return;
    if (key === "Enter" && !target.matches(CONTROLS)) {
      event.preventDefault();
      this.submit();
    } else if (key === "Escape") {
      this.clear();
    } else if (/^(\p{L}|Dead)$/u.test(key) || key === "Backspace") {
      this.input.focus({ preventScroll: true });
    }
  }

  /** From the dice to the field. */
  #spell() {
    const letters = this.#dice.path.map((cell) => this.#faces[cell]).join("");
    this.input.value = asChosen(shown(letters, this.#language), this.#language);
    this.#mark(this.#dice.path);
    this.onSpell();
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

function isTouch() {
  return matchMedia("(pointer: coarse)").matches;
}
