// A passage as elements: verse in lines and half-lines, prose in paragraphs.

/** @import { Child } from "../platform/dom.js" */
/** @import { Line, Passage, Rendering } from "../platform/types.js" */
/** @import { Span, Spot } from "./records.js" */
import { el } from "../platform/dom.js";
import { renderingsByLine } from "./dividing.js";

export const CAESURA = "\t";
const NUMBERED_EVERY = 5;

/**
 * @typedef {object} Setting
 * @property {string} tag The language of the text.
 * @property {Rendering[]} translation Empty unless it is to show.
 * @property {(spot: Spot) => Child[]} [face] What stands for a word, if not just its text.
 * @property {Rendering[]} [captions] Names to set above lines, such as the sides of a stone.
 */

/**
 * @param {Passage} passage
 * @param {Span} span
 * @param {Setting} setting
 * @returns {HTMLElement[]} A block for each paragraph, or for each stretch of the translation.
 */
export function typeset({ lines, verse }, { start, end }, setting) {
  const { tag, translation } = setting;
  const renderings = renderingsByLine(lines, translation);
  /** @type {{ rendering?: Rendering, paragraphs: number[][] }[]} */
  const blocks = [];
  for (let at = start; at < end; at++) {
    const rendering = renderings[at];
    // Each line of a poem within prose is given as a paragraph.
    const goesOn = !verse && at > 0 && hasHalves(lines[at]) && hasHalves(lines[at - 1]);
    const opens = lines[at].opens_paragraph && !goesOn;
    if (at === start || rendering !== renderings[at - 1] || (opens && !rendering)) {
      blocks.push({ rendering, paragraphs: [[]] });
    } else if (opens) blocks.at(-1)?.paragraphs.push([]);
    blocks.at(-1)?.paragraphs.at(-1)?.push(at);
  }
  const paragraph = (/** @type {number[]} */ places) =>
    el("p", {}, ...places.map((at) => [lineOf(lines[at], at, verse, setting), " "]));
  return blocks.map(({ rendering, paragraphs }) =>
    el(
      "div",
      { class: "block" },
      el("div", { class: "original", lang: tag, translate: "no" }, paragraphs.map(paragraph)),
      rendering && el("p", { class: "rendering" }, rendering.text),
    ),
  );
}

/** @param {Line} line */
function hasHalves({ words }) {
  return words.some(({ before }) => before.includes(CAESURA));
}

/**
 * @param {Line} line
 * @param {number} at
 * @param {boolean} verse
 * @param {Setting} setting
 */
function lineOf({ number, words, after }, at, verse, { face, captions }) {
  /** @type {Child[][]} */
  const halves = [[]];
  words.forEach(({ before, text }, word) => {
    const [closing, ...opening] = before.split(CAESURA);
    halves.at(-1)?.push(closing);
    if (opening.length) halves.push([opening.join("")]);
    const attributes = { class: "token", role: "button", tabindex: "-1", "data-word": word };
    halves.at(-1)?.push(el("span", attributes, face?.({ line: at, word }) ?? text));
  });
  halves.at(-1)?.push(after);
  const isQuiet = verse && number % NUMBERED_EVERY !== 0;
  const caption = captions?.find(({ first }) => first === number)?.text;
  return el(
    "span",
    { class: verse || halves.length > 1 ? "line metrical" : "line", "data-line": at },
    el("span", { class: isQuiet ? "number quiet" : "number", lang: "en" }, String(number)),
    caption && el("span", { class: "label", lang: "en" }, caption),
    ...halves.map((half) => [el("span", { class: "half" }, half), " "]),
  );
}
