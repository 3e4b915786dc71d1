// Draws dice, and a path across them.

/** @import { Language, Marks, TileMark } from "../platform/types.js" */
import { counted, el, fill, svg } from "../platform/dom.js";
import { applyLettering } from "../platform/preferences.js";
import { languages, shown, spoken } from "../platform/tables.js";

/** How far from the centre of a die a stroke starts, in cells, so that it clears the letter. */
const CLEARANCE = 0.33;

export class BoardView {
  /** @type {HTMLElement[]} */
  dice = [];
  side = 4;
  /** @type {string[]} */
  #faces = [];
  #language = languages[0];

  /**
   * @param {HTMLElement} element An empty element, which becomes the board.
   * @param {{ buttons?: boolean }} [options] Whether the dice can be pressed.
   */
  constructor(element, { buttons = false } = {}) {
    this.element = element;
    this.buttons = buttons;
    this.grid = el("div", { class: "dice", role: "group", "aria-label": "Board" });
    this.trail = svg("svg", { class: "trail", "aria-hidden": "true" });
    element.classList.add("board");
    fill(element, this.grid, this.trail);
    applyLettering();
  }

  /**
   * @param {string[]} faces Row by row. An empty face is a blank die.
   * @param {Language} language
   * @param {Marks} [marks]
   */
  show(faces, language, marks) {
    [this.#faces, this.#language] = [faces, language];
    this.side = Math.sqrt(faces.length);
    this.element.style.setProperty("--side", String(this.side));
    this.element.classList.toggle("insular", language.insular ?? false);
    this.trail.setAttribute("viewBox", `0 0 ${this.side} ${this.side}`);
    this.dice = faces.map((face, cell) => this.#die(face, cell));
    this.showMarks(marks);
    fill(this.grid, this.dice);
    this.mark([]);
  }

  /** @param {Marks} [marks] They leave the focus and a word in hand as they are. */
  showMarks(marks) {
    this.#faces.forEach((face, cell) => {
      const open = face && face !== ".";
      this.#letter(cell, open ? { value: marks?.values[face], tile: marks?.tiles[cell] } : {});
    });
  }

  /** @param {number[]} path Light these dice and join them up. */
  mark(path) {
    this.dice.forEach((die, cell) => {
      die.classList.toggle("on", path.includes(cell));
      die.classList.toggle("first", path[0] === cell);
    });
    fill(
      this.trail,
      path.slice(1).map((cell, step) => this.#stroke(path[step], cell)),
    );
  }

  /**
   * @param {string} face
   * @param {number} cell
   */
  #die(face, cell) {
    const blocked = face === ".";
    return el(this.buttons ? "button" : "div", {
      ...(this.buttons ? { type: "button", disabled: blocked } : { role: "img" }),
      class: `die${blocked ? " blocked" : ""}${face.length > 1 ? " long" : ""}`,
      "data-cell": cell,
      "data-face": face,
    });
  }

  /**
   * @param {number} cell
   * @param {{ value?: number, tile?: TileMark }} marks
   */
  #letter(cell, { value, tile }) {
    const [die, face] = [this.dice[cell], this.#faces[cell]];
    const glyphs = shown(face, this.#language);
    const place = `row ${Math.floor(cell / this.side) + 1}, column ${(cell % this.side) + 1}`;
    const bonuses = [value && counted(value, "point"), tile?.spoken].filter(Boolean);
    const name = [spoken(face, this.#language) || "blank", ...bonuses, place].join(", ");
    if (!this.buttons) die.setAttribute("aria-label", name);
    if (tile) die.dataset.tile = tile.sign;
    else delete die.dataset.tile;
    fill(
      die,
      this.buttons && el("span", { class: "unseen" }, name),
      face !== "." && el("span", { class: "face", "aria-hidden": "true" }, glyphs),
      tile && el("span", { class: "tile", "aria-hidden": "true" }, tile.sign),
      !!value && el("span", { class: "value", "aria-hidden": "true" }, String(value)),
      glyphs !== face && el("span", { class: "transliteration", "aria-hidden": "true" }, face),
    );
  }

  /**
   * @param {number} from
   * @param {number} to
   */
  #stroke(from, to) {
    const [[x1, y1], [x2, y2]] = [from, to].map((cell) => [
      (cell % this.side) + 0.5,
      Math.floor(cell / this.side) + 0.5,
    ]);
    const [dx, dy] = [(x2 - x1) * CLEARANCE, (y2 - y1) * CLEARANCE];
    return svg("line", { x1: x1 + dx, y1: y1 + dy, x2: x2 - dx, y2: y2 - dy });
  }
}
