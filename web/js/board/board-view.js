// Draws dice, and a path across them.

/** @import { Language, Marks } from "../platform/types.js" */
import { counted, el, fill, svg } from "../platform/dom.js";
import { shown, spoken } from "../platform/tables.js";

/** How far from the centre of a die a stroke starts, in cells, so that it clears the letter. */
const CLEARANCE = 0.33;

/**
 * Where a die lies, for those who cannot see it.
 * @param {number} cell
 * @param {number} side
 */
export function placeOf(cell, side) {
  return `row ${Math.floor(cell / side) + 1}, column ${(cell % side) + 1}`;
}

export class BoardView {
  /** @type {HTMLElement[]} */
  dice = [];
  side = 4;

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
  }

  /**
   * @param {string[]} faces Row by row. An empty face is a blank die.
   * @param {Language} language
   * @param {Marks} [marks]
   */
  show(faces, language, marks) {
    this.side = Math.sqrt(faces.length);
    this.element.style.setProperty("--side", String(this.side));
    this.element.classList.toggle("insular", language.insular ?? false);
    this.trail.setAttribute("viewBox", `0 0 ${this.side} ${this.side}`);
    this.dice = faces.map((face, cell) => this.#die(face, cell, language, marks));
    fill(this.grid, this.dice);
    this.mark([]);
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
   * @param {Language} language
   * @param {Marks} [marks]
   */
  #die(face, cell, language, marks) {
    const place = placeOf(cell, this.side);
    const blocked = face === ".";
    const glyphs = shown(face, language);
    const [value, tile] = face && !blocked ? [marks?.values[face], marks?.tiles[cell]] : [];
    const bonuses = [value && counted(value, "point"), tile?.spoken].filter(Boolean);
    const name = [spoken(face, language) || "blank", ...bonuses, place].join(", ");
    return el(
      this.buttons ? "button" : "div",
      {
        ...(this.buttons
          ? { type: "button", disabled: blocked }
          : { role: "img", "aria-label": name }),
        class: `die${blocked ? " blocked" : ""}${face.length > 1 ? " long" : ""}`,
        "data-cell": cell,
        "data-face": face,
        "data-tile": tile?.sign,
      },
      this.buttons && el("span", { class: "unseen" }, name),
      !blocked && el("span", { class: "face", "aria-hidden": "true" }, glyphs),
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
