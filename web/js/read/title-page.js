// What stands before and after a text: its title, how far to trust it, and whose it is.

/** @import { Language, LibraryText } from "../platform/types.js" */
/** @import { ShownText } from "./records.js" */
import { el, fill } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { credits } from "../words/credits.js";
import { textLink } from "./addresses.js";
import { textAfter } from "./library.js";

/** @type {Record<LibraryText["standing"], { label: string, detail: string }>} */
const STANDINGS = {
  checked: {
    label: "Checked",
    detail: "Checked word by word: each reading is model-labelled, and was read a second time.",
  },
  "by rule": {
    label: "Analysed by rule",
    detail: "Only analysed by rule, and not checked: some of its readings will be wrong.",
  },
};

/**
 * @param {ShownText} text
 * @param {Language} language
 */
export function heading({ id, title, about, stone, standing = "by rule" }, language) {
  const particulars = stone ? [id, stone.place, stone.dating] : [];
  const facts = particulars.filter((fact) => fact && !title.includes(fact)).join(" · ");
  return el(
    "header",
    {},
    el(
      "p",
      { class: "running-head" },
      el("a", { href: writeLink({ language }) }, "Library"),
      el("span", { class: "label" }, STANDINGS[standing].label),
    ),
    el("h1", { tabindex: "-1" }, title),
    facts && el("p", { class: "aside" }, facts),
    about && el("p", { class: "about" }, about),
  );
}

/**
 * @param {ShownText} text
 * @param {Language} language
 */
export function sources({ credit, link, translator, stone, standing = "by rule" }, language) {
  const outward = { href: link, target: "_blank", rel: "noreferrer" };
  const source = link && el("a", outward, "See the source");
  const notes = [
    stone && [language.inscription_note],
    [STANDINGS[standing].detail],
    (credit || source) && [credit, " ", source],
    translator && [translator],
  ];
  return el(
    "footer",
    { class: "sources" },
    notes.map((note) => note && el("p", { class: "aside" }, note)),
    credits(language),
  );
}

/**
 * A link to the next text of the library, once the catalogue has named one.
 * @param {ShownText} text
 * @param {Language} language
 */
export function onward({ id, stone }, language) {
  const place = el("p", { class: "onward" });
  if (id) {
    textAfter(language.code, id).then(
      (next) => {
        if (!next) return;
        const attributes = { class: "button", href: textLink(language, next.id) };
        fill(place, el("a", attributes, `Next ${stone ? "stone" : "text"}: ${next.title}`));
      },
      () => {}, // a saved text can be read without the catalogue
    );
  }
  return place;
}
