// The link from an exercise or a handout to its lines.

/** @import { StudiedText } from "./studied-text.js" */
import { el } from "../platform/dom.js";

/** @param {StudiedText} text */
export function wayBack(text) {
  return el(
    "a",
    { href: text.address(text.chosen ? { line: String(text.numbers[0]) } : {}), class: "way-back" },
    "Back to the text",
  );
}
