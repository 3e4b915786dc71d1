// A board's solutions, lemma by lemma, each word with its path and its card.

/** @import { BoardView } from "../board/board-view.js" */
/** @import { Found, Language, Level, Rules, Solution } from "../platform/types.js" */
import { openCard } from "./dialog.js";
import { segments } from "../platform/controls.js";
import { counted, el, fill, joined } from "../platform/dom.js";
import { meaning, spelling } from "./word-view.js";

/** @type {Record<Level, string>} */
const LEVELS = { core: "Core words", common: "Common words", rare: "Rare words" };
const ORDERS = [
  { name: "use", label: "Most useful" },
  { name: "length", label: "By length" },
];

/**
 * @typedef {object} Setting
 * @property {Language} language
 * @property {Rules} rules
 * @property {Solution} solution
 * @property {BoardView} board Shows the path of the word under the pointer or in focus.
 * @property {Set<string>} [found] The spellings that the player found.
 */

/**
 * @param {Setting} setting
 * @param {string} [heading] Takes the place of the count of words and points.
 * @returns {HTMLElement}
 */
export function solutionsView(setting, heading) {
  const sure = setting.solution.words.filter((word) => !word.doubtful);
  const doubtful = setting.solution.words.filter((word) => word.doubtful);
  const scoring = sure.filter((word) => word.points);
  const points = scoring.reduce((sum, word) => sum + word.points, 0);
  const count = `${counted(scoring.length, "word")}, ${counted(points, "point")}`;

  const sections = el("div");
  const arrange = (/** @type {string} */ order) => {
    const parts = order === "length" ? byLength(sure) : byLevel(sure);
    fill(
      sections,
      [...parts].flatMap(([title, words]) => [label(title), wordList(words, setting)]),
    );
  };
  arrange(ORDERS[0].name);

  return el(
    "div",
    { class: "solutions" },
    el(
      "header",
      {},
      el("h2", { class: "tally" }, heading ?? count),
      sure.length > 0 && segments("Order", ORDERS, ORDERS[0].name, arrange),
    ),
    sections,
    doubtful.length > 0 && [
      label("Doubtful"),
      el(
        "p",
        { class: "aside" },
        "Written once and unexplained. They count, but are never missed.",
      ),
      wordList(doubtful, setting),
    ],
  );
}

/**
 * A row for each lemma, in the order of the words. Those without a lemma share the last.
 * @param {Found[]} words
 * @param {Setting} setting
 */
export function wordList(words, setting) {
  const rows = [...grouped(words, (word) => word.lemma?.id ?? "").values()].map((forms) => {
    const { lemma } = forms[0];
    const listed = new Set(forms.map(({ key }) => key));
    const buttons = forms.map((word) => {
      const unlisted = word.normalised && !listed.has(word.normalised) ? word.normalised : "";
      listed.add(unlisted);
      return wordButton(word, unlisted, setting);
    });
    return el(
      "li",
      { class: !lemma && "bare" },
      el("span", {}, joined(buttons, " ")),
      lemma && meaning(lemma, setting.language),
    );
  });
  return el("ul", { class: "entries" }, rows);
}

/**
 * @param {Found} word
 * @param {string} normalised The textbook's spelling, to stand before an odd one.
 * @param {Setting} setting
 */
function wordButton(word, normalised, { language, rules, solution, board, found }) {
  const mark = () => board.mark(word.path);
  const isFound = found?.has(word.word);
  const isNormal = word.lemma && !word.normalised;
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
        openCard({ language, rules, word: word.word, faces: solution.faces, path: word.path });
      },
    },
    normalised && el("small", {}, `${normalised}, as `),
    spelling(word.word, language),
    word.points > 0 &&
      el("sup", {}, el("span", { class: "unseen" }, ", worth "), String(word.points)),
    isFound && el("span", { class: "unseen" }, ", found"),
  );
}

/** @param {Found[]} words */
function byLevel(words) {
  return grouped(words, (word) => (word.lemma ? LEVELS[word.level] : "Not yet explained"));
}

/** @param {Found[]} words */
function byLength(words) {
  const longestFirst = words.toSorted((a, b) => b.key.length - a.key.length);
  return grouped(longestFirst, (word) => counted(word.key.length, "letter"));
}

/**
 * @param {Found[]} words
 * @param {(word: Found) => string} nameOf
 */
function grouped(words, nameOf) {
  /** @type {Map<string, Found[]>} */
  const groups = new Map();
  for (const word of words) groups.set(nameOf(word), [...(groups.get(nameOf(word)) ?? []), word]);
  return groups;
}

/** @param {string} title */
function label(title) {
  return el("h3", { class: "label" }, title);
}
