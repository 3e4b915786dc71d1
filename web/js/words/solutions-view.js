// A board's solutions, lemma by lemma, each word with its path and its card.

/** @import { BoardView } from "../board/board-view.js" */
/** @import { Child } from "../platform/dom.js" */
/** @import { FoundWord, Language, Rules, SolvedBoard } from "../platform/types.js" */
import { segments } from "../platform/controls.js";
import { counted, el, fill, joined } from "../platform/dom.js";
import { openCard } from "./dialog.js";
import { meaning, pointsView, spelling } from "./word-view.js";

/** @type {Record<FoundWord["level"], string>} */
const LEVELS = { core: "Core words", common: "Common words", rare: "Rare words" };
const ORDERS = [
  { name: "use", label: "Most useful" },
  { name: "length", label: "By length" },
];

/**
 * @typedef {object} Scene
 * @property {Language} language
 * @property {Rules} rules
 * @property {string[]} faces
 * @property {BoardView} board Shows the path of the word under the pointer or in focus.
 * @property {Set<string>} [found] The spellings that the player found.
 */

/**
 * Every word of a board, under a count of its words and points.
 * @param {SolvedBoard} solved
 * @param {Omit<Scene, "faces">} scene
 */
export function solvedView({ words, faces, sure }, scene) {
  const count = `${counted(sure.words, "word")}, ${counted(sure.points, "point")}`;
  return solutionsView(words, { ...scene, faces }, count);
}

/**
 * @param {FoundWord[]} all
 * @param {Scene} scene
 * @param {string} heading
 * @returns {HTMLElement}
 */
export function solutionsView(all, scene, heading) {
  const sure = all.filter((word) => !word.doubtful && !word.slip);
  const doubtful = all.filter((word) => word.doubtful && !word.slip);
  const slips = all.filter((word) => word.slip);
  const fate = doubtful.some((word) => word.points) ? "count, but are" : "score nothing, and are";

  const sections = el("div");
  const arrange = (/** @type {string} */ order) => {
    const parts = order === "length" ? byLength(sure) : byLevel(sure);
    fill(
      sections,
      [...parts].flatMap(([title, words]) => [label(title), wordList(words, scene)]),
    );
  };
  arrange(ORDERS[0].name);

  return el(
    "div",
    { class: "solutions" },
    el(
      "header",
      {},
      el("h2", { class: "tally" }, heading),
      sure.length > 0 && segments("Order", ORDERS, ORDERS[0].name, arrange),
    ),
    sections,
    doubtful.length > 0 && [
      label("Doubtful"),
      el("p", { class: "aside" }, `Written once and unexplained. They ${fate} never missed.`),
      wordList(doubtful, scene),
    ],
    slips.length > 0 && [
      label("Slips"),
      el("p", { class: "aside" }, "Mistakes that the sources have: accepted, but never missed."),
      wordList(slips, scene),
    ],
  );
}

/**
 * A row for each lemma, in the order of the words. Those without a lemma share the last.
 * @param {FoundWord[]} words
 * @param {Scene} scene
 */
export function wordList(words, scene) {
  const rows = [...grouped(words, (word) => word.lemma?.id ?? "").values()].map((forms) => {
    const { lemma } = forms[0];
    const buttons = forms.map((word) => wordButton(word, faceOf(word, scene.language), scene));
    return el(
      "li",
      { class: !lemma && "bare" },
      el("span", {}, joined(buttons, " ")),
      lemma && meaning(lemma, scene.language),
    );
  });
  return el("ul", { class: "entries" }, rows);
}

/**
 * “cing  1 pt  a spelling of cyning”
 * @param {FoundWord} word
 * @param {Language} language
 * @returns {Child[]}
 */
function faceOf({ word, points, normalised, slip }, language) {
  const note = normalised
    ? [slip ? " a slip for " : " a spelling of ", ...spelling(normalised, language)]
    : slip && " a slip";
  return [
    ...spelling(word, language),
    " ",
    points > 0 && pointsView(points),
    note && el("small", { class: "note" }, note),
  ];
}

/**
 * A word that shows its path, and opens its card.
 * @param {FoundWord} word
 * @param {Child[]} face
 * @param {Scene} scene
 */
export function wordButton(word, face, { language, rules, faces, board, found }) {
  const mark = () => board.mark(word.path);
  const isFound = found?.has(word.word);
  const isNormal = word.lemma && !word.normalised && !word.slip;
  return el(
    "button",
    {
      type: "button",
      class: `word${isNormal ? " normal" : ""}${isFound ? " found" : ""}`,
      "data-word": word.word,
      // Not on entering, which also happens when the list scrolls under a resting pointer.
      onmousemove: mark,
      onfocus: mark,
      onclick() {
        mark();
        openCard({ language, rules, word: word.word, faces, path: word.path });
      },
    },
    face,
    isFound && el("span", { class: "unseen" }, ", found"),
  );
}

/** @param {FoundWord[]} words */
function byLevel(words) {
  return grouped(words, (word) => (word.lemma ? LEVELS[word.level] : "Not yet explained"));
}

/** @param {FoundWord[]} words */
function byLength(words) {
  const longestFirst = words.toSorted((a, b) => b.key.length - a.key.length);
  return grouped(longestFirst, (word) => counted(word.key.length, "letter"));
}

/**
 * @param {FoundWord[]} words
 * @param {(word: FoundWord) => string} nameOf
 */
function grouped(words, nameOf) {
  /** @type {Map<string, FoundWord[]>} */
  const groups = new Map();
  for (const word of words) groups.set(nameOf(word), [...(groups.get(nameOf(word)) ?? []), word]);
  return groups;
}

/** @param {string} title */
function label(title) {
  return el("h3", { class: "label" }, title);
}
