// A text of the library, from the form in which site_builder/library/packing.py files it.

/** @import { FiledText, LibraryText, Line, PackedLine } from "../platform/types.js" */

/**
 * @param {FiledText} text
 * @returns {LibraryText}
 */
export function unpacked(text) {
  return { ...text, passage: { ...text.passage, lines: text.passage.lines.map(unpackedLine) } };
}

/**
 * @param {PackedLine} packed
 * @returns {Line}
 */
function unpackedLine({ start: lineStart, words, ...line }) {
  let end = lineStart;
  return {
    ...line,
    words: words.map(([before, text, meanings, parse, here, opens]) => {
      const start = end + before.length;
      end = start + text.length;
      return { before, text, start, end, meanings, parse, here, opens };
    }),
  };
}
