// The one thing to do next, as the front of Learn and the end of a unit offer it.

/** @import { Course, CourseWay, Language, Unit } from "../platform/types.js" */
import { lessonAhead } from "../drill/lessons.js";
import { counted, el, joined } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { readPlace, STEP_LABELS } from "./places.js";

/**
 * @param {CourseWay} way
 * @param {Course} course
 * @param {Language} language
 * @param {{ action: string, href: string }} [text] The one to read, once no unit is left.
 */
export function nextStep(way, course, language, text) {
  const onward = unitStep(way, course, language) ?? { ...readingStep(language), ...text };
  if (!way.reviews) return offer(onward);
  const reviews = {
    label: "Today’s reviews come first",
    headline: counted(way.reviews, "review"),
    remark: ["Or ", el("a", { href: onward.href }, onward.instead), "."],
    action: "Review now",
    href: `drill.html${writeLink({ language, extra: { then: "learn" } })}`,
  };
  return offer(reviews);
}

/**
 * "10 words · 6 sentences"
 * @param {Unit} unit
 */
export function contentsOf({ letters, words, sentences }) {
  const counts = { rune: [...letters].length, word: words.length, sentence: sentences.length };
  const told = Object.entries(counts).map(([noun, count]) => count > 0 && counted(count, noun));
  return joined(told, " · ");
}

/**
 * @param {CourseWay} way
 * @param {Course} course
 * @param {Language} language
 */
function unitStep(way, course, language) {
  const ahead = lessonAhead(way);
  if (!ahead) return null;
  const { at, action, extra } = ahead;
  const [unit, { state, place }] = [course.units[at], way.units[at]];
  const instead = action[0].toLowerCase() + action.slice(1);
  const common = { headline: unit.title, href: writeLink({ language, extra }), action, instead };
  if (state === "begun") {
    const remark = [`You are at “${STEP_LABELS[readPlace(place, unit).step]}”.`];
    return { ...common, label: "Where you left off", remark };
  }
  const finished = way.units.map(({ state }) => state === "finished");
  const isPassed = finished.includes(true, at);
  const label = isPassed ? "Still to do" : finished.includes(true) ? "Next" : "Begin here";
  return { ...common, label, remark: contentsOf(unit) };
}

/** @param {Language} language */
function readingStep(language) {
  return {
    label: "Every lesson is finished",
    headline: "Now read",
    remark: ["Tap any word of a text for its meaning."],
    action: "Choose a text",
    instead: "go and read",
    href: `read.html${writeLink({ language })}`,
  };
}

/**
 * @param {{ label: string, headline: string, remark: import("../platform/dom.js").Child[],
 *   action: string, href: string }} step
 */
function offer({ label, headline, remark, action, href }) {
  return [
    el("p", { class: "label" }, label),
    el("p", { class: "headline" }, headline),
    el("p", { class: "aside" }, remark),
    el("a", { class: "button primary", href }, action),
  ];
}
