// A long text is shown a part at a time, so that it opens as quickly as a short one.

/** @import { Passage, Rendering } from "../platform/types.js" */
/** @import { Span } from "./records.js" */

/** A text of no more words is shown whole. */
const LONGEST_WHOLE = 2500;
/** A part ends at the first good break after so many words, and each worse one waits longer. */
const WORDS_BEFORE = { paragraph: 900, sentence: 1300, anywhere: 2000 };
const SHORTEST_LAST = 300;

/**
 * @param {Passage} passage
 * @param {Rendering[]} translation A part keeps the lines of each together if it can.
 * @returns {Span[]} At least one.
 */
export function divide({ lines }, translation) {
  let left = lines.reduce((sum, { words }) => sum + words.length, 0);
  if (left <= LONGEST_WHOLE) return [{ start: 0, end: lines.length }];
  const renderings = renderingsByLine(lines, translation);
  const starts = [0];
  let held = 0;
  lines.forEach(({ words, opens_paragraph }, at) => {
    const divides = renderings[at] !== undefined && renderings[at] === renderings[at - 1];
    const kind = opens_paragraph ? "paragraph" : words[0]?.opens ? "sentence" : "anywhere";
    if (held >= WORDS_BEFORE[divides ? "anywhere" : kind] && left >= SHORTEST_LAST) {
      starts.push(at);
      held = 0;
    }
    held += words.length;
    left -= words.length;
  });
  return starts.map((start, at) => ({ start, end: starts[at + 1] ?? lines.length }));
}

/**
 * @param {{ number: number }[]} lines
 * @param {Rendering[]} renderings
 * @returns {(Rendering | undefined)[]} What goes with each line.
 */
export function renderingsByLine(lines, renderings) {
  const byNumber = new Map();
  for (const rendering of renderings) {
    for (let number = rendering.first; number <= rendering.last; number++) {
      byNumber.set(number, rendering);
    }
  }
  return lines.map(({ number }) => byNumber.get(number));
}
