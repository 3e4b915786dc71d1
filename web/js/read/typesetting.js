// A passage as elements: verse in lines and half-lines, prose in paragraphs.

/** @import { Child } from "../platform/dom.js" */
/** @import { Line, Passage, Rendering } from "../platform/types.js" */
/** @import { Span, Spot } from "./records.js" */
import { el } from "../platform/dom.js";
import { renderingsByLine } from "./parts.js";

const CAESURA = "\t";
const NUMBERED_EVERY = 5;

/**
 * @typedef {object} Setting
 * @property {string} tag The language of the text.
 * @property {Rendering[]} translation Empty unless it is to show.
 * @property {(spot: Spot) => Child[]} [face] What stands for a word, if not just its text.
 */

/**
 * @param {Passage} passage
 * @param {Span} span
 * @param {Setting} setting
 * @returns {HTMLElement[]} A block for each paragraph, or for each stretch of the translation.
 */
export function typeset({ lines, verse }, { start, end }, { tag, translation, face }) {
  const renderings = renderingsByLine(lines, translation);
  /** @type {{ rendering?: Rendering, paragraphs: number[][] }[]} */
  const blocks = [];
  for (let at = start; at < end; at++) {
    const [rendering, opens] = [renderings[at], lines[at].opens_paragraph];
    if (at === start || rendering !== renderings[at - 1] || (opens && !rendering)) {
      blocks.push({ rendering, paragraphs: [[]] });
    } else if (opens) blocks.at(-1)?.paragraphs.push([]);
    blocks.at(-1)?.paragraphs.at(-1)?.push(at);
  }
  const paragraph = (/** @type {number[]} */ places) =>
    el("p", {}, ...places.map((at) => [lineOf(lines[at], at, verse, face), " "]));
  return blocks.map(({ rendering, paragraphs }) =>
    el(
      "div",
      { class: "block" },
      el("div", { class: "original", lang: tag, translate: "no" }, paragraphs.map(paragraph)),
      rendering && el("p", { class: "rendering" }, rendering.text),
    ),
  );
}

/**
 * @param {Line} line
 * @param {number} at
 * @param {boolean} verse
 * @param {Setting["face"]} face
 */
function lineOf({ number, words, after }, at, verse, face) {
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
  return el(
    "span",
    { class: "line", "data-line": at },
    el("span", { class: isQuiet ? "number quiet" : "number", lang: "en" }, String(number)),
    ...halves.map((half) => [el("span", { class: "half" }, half), " "]),
  );
}
