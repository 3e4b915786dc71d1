// Turning from one part of a long text to another.

/** @import { Passage } from "../platform/types.js" */
/** @import { Span } from "./records.js" */
import { el } from "../platform/dom.js";

/**
 * @param {Passage} passage
 * @param {Span[]} parts
 * @param {number} shown
 * @param {(part: number) => void} turnTo
 */
export function partList(passage, parts, shown, turnTo) {
  const list = el(
    "select",
    { "aria-label": "Part", onchange: () => turnTo(list.selectedIndex) },
    parts.map((part, at) => el("option", { selected: at === shown }, nameOf(part, passage))),
  );
  return list;
}

/**
 * @param {Passage} passage
 * @param {Span[]} parts
 * @param {number} shown
 * @param {(part: number) => void} turnTo
 */
export function turners(passage, parts, shown, turnTo) {
  const button = (/** @type {string} */ label, /** @type {number} */ part) =>
    part in parts &&
    el(
      "button",
      { type: "button", class: part > shown && "primary", onclick: () => turnTo(part) },
      `${label}: ${nameOf(parts[part], passage).toLowerCase()}`,
    );
  return [button("Previous", shown - 1), button("Next", shown + 1)];
}

/** @param {Passage} passage */
export function unitOf({ verse }) {
  return verse ? "Line" : "Sentence";
}

/**
 * @param {Span} part
 * @param {Passage} passage
 */
function nameOf({ start, end }, passage) {
  return `${unitOf(passage)}s ${passage.lines[start].number}–${passage.lines[end - 1].number}`;
}
