// A learner's next step in one line, for the front page.

/** @import { Language } from "../platform/types.js" */
import { askDeck } from "../deck/deck.js";
import { contentsFor, courseIfAny, lessonAhead, lessonLink } from "../drill/lessons.js";
import { counted, el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";

/**
 * “Today: 16 reviews, then lesson 4”. Nothing for someone who has begun no lesson and owes none.
 * @param {Language} language
 */
export async function nextUp(language) {
  const course = await courseIfAny(language);
  if (!course) return null;
  const way = await askDeck("lessons.way", language.code, contentsFor(course));
  const ahead = way.units.some(({ state }) => state !== "new") ? lessonAhead(way) : null;
  if (!way.reviews) return ahead && ["Next: ", lessonLink(ahead.action, language, ahead.extra)];
  const href = `drill.html${writeLink({ language, extra: ahead ? { then: "learn" } : {} })}`;
  const reviews = el("a", { href }, counted(way.reviews, "review"));
  return ["Today: ", reviews, ahead && `, then lesson ${ahead.at + 1}`];
}
