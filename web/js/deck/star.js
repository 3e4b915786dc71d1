// The star on a word card, which puts a lemma at the head of the new words.

import { el, svg } from "../platform/dom.js";
import { askDeck } from "./deck.js";

const OUTLINE = "M12 2.5l2.9 6.2 6.7.8-5 4.6 1.3 6.7-5.9-3.3-5.9 3.3 1.3-6.7-5-4.6 6.7-.8z";

/**
 * @param {string} lang
 * @param {{ id: string, headword: string }} lemma
 */
export function starButton(lang, { id, headword }) {
  const button = el(
    "button",
    { type: "button", class: "star" },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: OUTLINE })),
    "Star",
    el("span", { class: "unseen" }, ` ${headword} for drilling`),
  );
  const show = (/** @type {boolean} */ starred) => {
    button.ariaPressed = String(starred);
    return starred;
  };
  show(false);
  let starred = askDeck("drill_deck.starred", lang, {}).then((ids) => show(ids.includes(id)));
  button.addEventListener("click", () => {
    starred = starred.then(async (was) => {
      await askDeck("drill_deck.choose", lang, { lemma: id, choice: was ? "" : "starred" });
      dispatchEvent(new Event("deckchange"));
      return show(!was);
    });
  });
  return button;
}
