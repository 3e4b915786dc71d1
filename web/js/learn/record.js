// What the Learn page asks of the deck, one thing after another.
//
// A learner may pass many places before Python has started. Each message must see the deck as
// the last one left it, or the places would be stored in no order.

/** @import { DeckArgs, DeckMessage } from "../deck/deck.js" */
/** @import { Course, CourseWay, Messages } from "../platform/types.js" */
import { askDeck, tidy } from "../deck/deck.js";
import { partsOf } from "../deck/parts.js";
import { contentsFor } from "../drill/lessons.js";
import { messageOf, notify } from "../platform/notices.js";

/** @type {Promise<unknown>} */
let last = Promise.resolve();
let waiting = 0;

/**
 * @template {DeckMessage} Name
 * @param {Name} call
 * @param {string} lang
 * @param {Omit<Messages[Name]["args"], keyof DeckArgs>} args
 */
export function inTurn(call, lang, args) {
  waiting++;
  const answer = last.then(() => askDeck(call, lang, args)).finally(() => waiting--);
  last = answer.catch(() => {});
  return answer;
}

/**
 * Tell of damage to the deck, and join the parts that a lesson's many small changes make.
 * @param {string} lang
 */
export function tidyInTurn(lang) {
  last = last.then(() => tidy(lang)).catch(report);
}

/**
 * Without a deck there is nothing to ask, so a beginner does not wait for Python.
 * @param {Course} course
 * @returns {Promise<CourseWay>}
 */
export async function wayThrough(course) {
  const contents = contentsFor(course);
  if (waiting || partsOf(course.lang).size) return inTurn("lessons.way", course.lang, contents);
  const untouched = { state: /** @type {const} */ ("new"), place: "" };
  const units = contents.units.map((id) => ({ id, ...untouched }));
  return { units, reviews: 0, unit: units[0]?.id ?? "" };
}

/** @param {unknown} error */
export function report(error) {
  notify("lesson", messageOf(error));
}
