// Texts as the front of the Read page lists them.

/** @import { Language, CatalogueEntry, Shelf } from "../platform/types.js" */
import { counted, el, joined } from "../platform/dom.js";
import { textLink } from "./addresses.js";

const DIFFICULTIES = ["Easiest", "Easy", "Middling", "Hard", "Hardest"];
/** A longer shelf shows only its first texts, and folds the rest away. */
const LONGEST_WHOLE = 12;
const FIRST_SHOWN = 5;

/** @typedef {(lang: string, id: string) => boolean} IsSaved */

/**
 * @param {Shelf} shelf
 * @param {Language} language
 * @param {IsSaved} isSaved
 */
export function shelfOf({ title, about, searched, texts }, language, isSaved) {
  const list = (/** @type {CatalogueEntry[]} */ some) =>
    el(
      "ul",
      { class: "contents" },
      some.map((listing) => entryOf(listing, language, isSaved)),
    );
  const shown = texts.length > LONGEST_WHOLE ? FIRST_SHOWN : texts.length;
  const rest = texts.slice(shown);
  const unlisted = `Search above for any of the ${texts.length.toLocaleString("en")}.`;
  return el(
    "section",
    { class: "shelf" },
    el("h2", {}, title),
    el("p", { class: "aside" }, about, searched && ` ${unlisted}`),
    !searched && list(texts.slice(0, shown)),
    !searched &&
      rest.length > 0 &&
      el("details", {}, el("summary", {}, `${rest.length} more`), list(rest)),
  );
}

/**
 * @param {CatalogueEntry} listing
 * @param {Language} language
 * @param {IsSaved} isSaved
 * @param {number} [line]
 */
export function entryOf(listing, language, isSaved, line) {
  const { id, title, words, standing, translated, difficulty } = listing;
  const facts = [
    signumBeside(listing),
    counted(words, "word"),
    standing,
    translated && "translated",
    isSaved(language.code, id) && "saved offline",
  ];
  const pips = DIFFICULTIES.map((_, at) => el("i", { class: at < difficulty && "full" }));
  return el(
    "li",
    {},
    el("a", { href: textLink(language, id, line) }, line ? `${title}, at ${line}` : title),
    el("span", { class: "aside facts" }, joined(facts, " · ")),
    el(
      "span",
      { class: "aside difficulty" },
      el("span", { class: "pips", "aria-hidden": "true" }, pips),
      DIFFICULTIES[difficulty - 1],
    ),
  );
}

/** @param {CatalogueEntry} listing Only an inscription has other names, and a title may leave its own out. */
export function signumBeside({ id, title, also }) {
  return also && !title.includes(id) ? id : "";
}
