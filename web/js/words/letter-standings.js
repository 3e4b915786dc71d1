// How far the learner is with each letter of a strange script.

/** @import { Language, LetterStanding } from "../platform/types.js" */
import { el } from "../platform/dom.js";
import { shown, spoken } from "../platform/tables.js";

const STAGES = { new: "not met yet", learning: "being learned", known: "known" };

/**
 * @param {readonly LetterStanding[]} standings None, before the first round.
 * @param {Language} language
 */
export function standingsView(standings, language) {
  const letters = [...language.alphabet].filter((letter) => letter in language.glyphs);
  const stages = letters.map((c) => standings.find(({ letter }) => letter === c)?.stage ?? "new");
  const tiles = letters.map((letter, at) =>
    el(
      "li",
      { "data-stage": stages[at] },
      el("span", { "aria-hidden": "true", lang: language.tag }, shown(letter, language)),
      el("span", { class: "unseen" }, `${spoken(letter, language)}: ${STAGES[stages[at]]}`),
    ),
  );
  const counts = Object.entries(STAGES)
    .reverse()
    .flatMap(([stage, name]) => {
      const count = stages.filter((each) => each === stage).length;
      return count ? [el("span", { "data-stage": stage }, `${count} ${name}`), " "] : [];
    });
  const isLearning = stages.includes("learning");
  return el(
    "div",
    { class: "letter-standings" },
    el("ol", {}, tiles),
    el("p", { class: "aside legend" }, counts),
    isLearning &&
      el(
        "p",
        { class: "aside" },
        "A rune is known once you get it right both ways, on a day when you have not missed it.",
      ),
  );
}
