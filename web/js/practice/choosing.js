// What the page of paradigms shows between rounds: the sets to choose from, and one paradigm.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Lemma, SetCatalogue, SetStanding, ShownParadigm } from "../platform/types.js" */
/** @import { ExerciseName } from "./paradigms.js" */
import { cardButton } from "../drill/sitting.js";
import { button } from "../platform/controls.js";
import { counted, el, joined } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { modeChooser } from "./dialect.js";
import { citation, wordTables } from "./form-views.js";

/** Keeps an ending on the line of its hyphen. */
const WORD_JOINER = "\u2060";

/**
 * @param {Language} language
 * @param {string} paradigm
 * @param {Child | Child[]} label
 */
function paradigmLink(language, paradigm, label) {
  return el("a", { href: writeLink({ language, extra: { paradigm } }) }, label);
}

/**
 * @param {SetCatalogue} catalogue
 * @param {Language} language
 * @param {{ review: () => void, mix: (set: SetStanding) => void }} start
 */
export function catalogueView({ sets, due, suggested }, language, start) {
  const groups = [...new Set(sets.map(({ group }) => group))].map((group) => {
    const rows = sets.filter((set) => set.group === group).map((set) => setRow(set, language));
    return el("section", {}, el("h2", {}, group), el("ul", { class: "lists" }, rows));
  });
  const dictionary = el("a", { href: `dictionary.html${writeLink({ language })}` }, "Dictionary");
  const offers = [
    due > 0 && button(`Review ${counted(due, "form")}`, start.review),
    suggested && onward(suggested, language, start.mix),
  ].filter((offer) => offer instanceof HTMLElement);
  offers[0]?.classList.add("primary");
  const headline = due
    ? `${counted(due, "form")} due today`
    : "Learn the endings, a table at a time";
  return [
    el(
      "section",
      { class: "today", "aria-label": "Today" },
      el("p", { class: "headline" }, headline),
      el("p", { class: "aside" }, "Any word’s own table is on its card in the ", dictionary, "."),
      el("div", { class: "row" }, offers),
    ),
    el("div", { class: "set-groups" }, groups),
  ];
}

/**
 * A set that is new opens at its table. One that is begun goes straight to a round.
 * @param {SetStanding} set
 * @param {Language} language
 * @param {(set: SetStanding) => void} mix
 */
function onward(set, language, mix) {
  if (set.begun) return button(`Practise: ${set.title}`, () => mix(set));
  const link = paradigmLink(language, set.name, `Start: ${set.title}`);
  link.className = "button";
  return link;
}

/**
 * @param {SetStanding} set
 * @param {Language} language
 */
function setRow({ name, title, model, cells, begun, known }, language) {
  const like = model && el("small", {}, "like ", el("i", { lang: language.tag }, model.headword));
  return el(
    "li",
    {},
    el("span", {}, paradigmLink(language, name, title), " ", like),
    begun > 0 && el("small", {}, `${known} of ${cells} known`),
  );
}

/**
 * @param {ShownParadigm} paradigm
 * @param {Language} language
 * @param {(exercise: ExerciseName | "board") => void} start
 */
export function paradigmView(paradigm, language, start) {
  const { about, grids, akin, classes, can_parse, can_plant } = paradigm;
  const several = grids.some(({ lemma }) => lemma.id !== grids[0].lemma.id);
  const name = (/** @type {Lemma} */ lemma) => [
    cardButton(lemma, language, [el("span", { lang: language.tag }, lemma.headword)]),
    lemma.gloss && ` ‘${lemma.gloss}’ `,
    several && el("small", {}, paradigmLink(language, lemma.id, `Only ${lemma.headword}`)),
  ];
  const mixed = button("Practise", () => start("mixed"), "primary");
  const ways = el(
    "div",
    { class: "row ways" },
    button("Fill in the table", () => start("table")),
    button("Give a form", () => start("give")),
    can_parse && button("Parse a form", () => start("parse")),
    can_plant && button("Play a board", () => start("board")),
  );
  const line = (/** @type {string} */ label, /** @type {HTMLElement[]} */ links) =>
    links[0] && el("p", { class: "aside" }, label, joined(links, ", "), ".");
  return [
    about && el("p", { class: "about" }, about.replaceAll(" -", ` -${WORD_JOINER}`)),
    wordTables(grids, language, name),
    el("div", { class: "row mixed" }, mixed),
    ways,
    line(
      "More like it: ",
      akin.map((lemma) => paradigmLink(language, lemma.id, citation(lemma, language))),
    ),
    line(
      "It shares endings with: ",
      classes.map((set) => paradigmLink(language, set.name, set.title)),
    ),
    modeChooser(language),
    el("p", { class: "aside" }, "The tables are made by rule, and the notes are model-written."),
  ];
}
