// What the deck holds for today, in words.

/** @import { Language, Overview } from "../platform/types.js" */
import { counted, el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";

const inTurn = new Intl.ListFormat("en-GB");

/**
 * @param {Overview} overview
 * @param {boolean} oneList Whether it is of one list, and not of the whole deck.
 * @param {boolean} hasLessons Whether one is on offer.
 */
export function todayView(overview, oneList, hasLessons) {
  const [headline, remark] = told(overview, oneList, hasLessons);
  return [el("p", { class: "headline" }, headline), el("p", { class: "aside" }, remark)];
}

/**
 * @param {Overview} overview
 * @param {Language} language
 */
export function standingLine({ size, known }, language) {
  return [
    size > 0 &&
      `You know ${known.toLocaleString("en")} of the ${counted(size, "word")} in your deck. `,
    progressLink(size ? "Progress and backups" : "Restore a backup", language),
  ];
}

/**
 * What is left after a board or a hand.
 * @param {Overview} overview
 * @param {boolean} oneList
 */
export function remainderLine(overview, oneList) {
  const kinds = byKind(overview.due + overview.new, overview);
  const left = kinds ? `${kinds} to go today.` : `That is all ${scopeOf(oneList, "for today")}.`;
  return `${left} You know ${counted(overview.known, "word")}.`;
}

/**
 * @param {string} label
 * @param {Language} language
 */
export function progressLink(label, language) {
  return el("a", { href: `progress.html${writeLink({ language })}` }, label);
}

/**
 * "5 words, 6 paradigm forms and 1 rune card"
 * @param {number} words
 * @param {Overview} overview
 */
function byKind(words, { cells, letters }) {
  const kinds = [
    words > 0 ? counted(words, "word") : [],
    cells > 0 ? counted(cells, "paradigm form") : [],
    letters > 0 ? counted(letters, "question on runes", "questions on runes") : [],
  ];
  return inTurn.format(kinds.flat());
}

/**
 * @param {boolean} oneList
 * @param {string} otherwise
 */
function scopeOf(oneList, otherwise) {
  return oneList ? "from this list" : otherwise;
}

/**
 * @param {Overview} overview
 * @param {boolean} oneList
 * @param {boolean} hasLessons
 */
function told(overview, oneList, hasLessons) {
  const { size, due, new: fresh, cells, letters, begun_today: begun, tomorrow, waiting } = overview;
  const reviews = due + cells + letters;
  if (reviews + fresh > 0) {
    const parts = [reviews && counted(reviews, "review"), fresh && counted(fresh, "new word")];
    const remarks = [
      reviews > due && `To review: ${byKind(due, overview)}.`,
      fresh > 0 && "New words are shown before they are asked.",
      "What you miss comes back sooner.",
    ];
    return [parts.filter(Boolean).join(" and "), remarks.filter(Boolean).join(" ")];
  }
  if (size === 0 && tomorrow === 0) {
    const how = hasLessons
      ? "Words come here from lessons, starter decks and rounds of play, to be reviewed."
      : "Add a starter deck, or play a round: words that you find, miss or star come here.";
    return ["Your deck is empty", how];
  }
  const remarks = [
    begun && `You met ${counted(begun, "new word")} today.`,
    tomorrow && `Tomorrow brings ${counted(tomorrow, "review")}.`,
    waiting && `${counted(waiting, "word")} cannot be drilled yet, for want of a gloss.`,
  ];
  return [`Nothing more is due ${scopeOf(oneList, "today")}`, remarks.filter(Boolean).join(" ")];
}
