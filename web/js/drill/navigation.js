// The way between the pages that drill a deck, and its progress.

/** @import { Language } from "../platform/types.js" */
import { el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";

/**
 * @param {Language} language
 * @param {string} current The file of the page that shows it.
 */
export function drillNav(language, current) {
  const link = writeLink({ language });
  const pages = [
    ["Words", "drill.html", link],
    ["Paradigms", "practice.html", link],
    ...(language.primer ? [["Runes", language.primer.page, "#drill"]] : []),
    ["Progress", "progress.html", link],
  ];
  const links = pages.map(([label, page, place]) =>
    el("a", { href: page + place, "aria-current": page === current && "page" }, label),
  );
  return el("nav", { class: "sub-nav", "aria-label": "Drills and progress" }, links);
}
