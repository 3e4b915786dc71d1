// What the deck holds for today, in words.

/** @import { Language, Overview } from "../platform/types.js" */
import { counted, el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";

const inTurn = new Intl.ListFormat("en-GB");

/**
 * @param {Overview} overview
 * @param {boolean} hasLessons Whether one is on offer.
 */
export function todayView(overview, hasLessons) {
  const [headline, remark] = told(overview, hasLessons);
  return [el("p", { class: "headline" }, headline), el("p", { class: "aside" }, remark)];
}

/**
 * @param {Overview} overview
 * @param {Language} language
 */
export function standingLine({ size, known, faded }, language) {
  return [
    size > 0 &&
      `You know ${known.toLocaleString("en")} of the ${counted(size, "word")} in your deck. `,
    fadedLine(faded),
    progressLink(size ? "Progress and backups" : "Restore a backup", language),
  ];
}

/** @param {number} faded Without a word of them, a week away would look like a lost deck. */
export function fadedLine(faded) {
  const words = counted(faded, "word has", "words have");
  return (
    faded > 0 && `${words} faded with time. A review brings ${faded > 1 ? "each" : "it"} back. `
  );
}

/**
 * What is left after a board or a hand.
 * @param {Overview} overview
 */
export function remainderLine(overview) {
  const kinds = byKind(overview.due + overview.new, overview);
  const left = kinds ? `${kinds} to go today.` : `That is all ${scopeOf(overview, "for today")}.`;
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
 * "5 words, 6 forms and 1 question on runes"
 * @param {number} words
 * @param {Overview} overview
 */
function byKind(words, { cells, letters }) {
  const kinds = [
    words > 0 ? counted(words, "word") : [],
    cells > 0 ? counted(cells, "form") : [],
    letters > 0 ? counted(letters, "question on runes", "questions on runes") : [],
  ];
  return inTurn.format(kinds.flat());
}

/**
 * @param {Overview} overview
 * @param {string} otherwise
 */
function scopeOf({ one_list: oneList }, otherwise) {
  return oneList ? "from this list" : otherwise;
}

/**
 * @param {Overview} overview
 * @param {boolean} hasLessons
 */
function told(overview, hasLessons) {
  const { size, due, new: fresh, cells, letters, begun_today: begun, tomorrow, waiting } = overview;
  const reviews = due + cells + letters;
  if (reviews + fresh > 0) {
    const { owed } = overview;
    const parts = [
      owed > 0 ? counted(owed, "review") : [],
      reviews > owed ? `${reviews - owed} to try again` : [],
      fresh > 0 ? counted(fresh, "new word") : [],
    ];
    const remarks = [
      reviews > due && `To review: ${byKind(due, overview)}.`,
      fresh > 0 && "New words are shown before they are asked.",
      "What you miss comes back sooner.",
    ];
    return [inTurn.format(parts.flat()), remarks.filter(Boolean).join(" ")];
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
  return [`Nothing more is due ${scopeOf(overview, "today")}`, remarks.filter(Boolean).join(" ")];
}
