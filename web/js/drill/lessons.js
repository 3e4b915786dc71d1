// What is told of the lessons, on the Learn page and off it.

/** @import { Course, CourseWay, FinishedLesson, Language } from "../platform/types.js" */
import { askDeck } from "../deck/deck.js";
import { loadData } from "../platform/data.js";
import { el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";

/**
 * Nothing if there is none, or it cannot be had: Drill and Progress do without it.
 * @param {Language} language
 */
export function courseIfAny({ code }) {
  return loadData(code, "course").catch(() => null);
}

/** @param {Course} course As `lessons.way` is told of it. */
export function contentsFor({ id, units }) {
  return { course: id, units: units.map((unit) => unit.id) };
}

/**
 * The lesson to do next, what its button says, and the keys of its link. Nothing after the last.
 * @param {CourseWay} way
 */
export function lessonAhead({ units, unit }) {
  const at = units.findIndex(({ id }) => id === unit);
  if (at < 0) return null;
  const { state, place } = units[at];
  const name = at === 0 ? "the first lesson" : `lesson ${at + 1}`;
  const action = `${state === "begun" ? "Go on with" : "Start"} ${name}`;
  return { at, action, extra: { unit, ...(place && { step: place }) } };
}

/** @param {Language} language */
export async function nextLessonLink(language) {
  const course = await courseIfAny(language);
  const way = course && (await askDeck("lessons.way", language.code, contentsFor(course)));
  const ahead = way && lessonAhead(way);
  return ahead && lessonLink(ahead.action, language, ahead.extra);
}

/**
 * @param {string} label
 * @param {Language} language
 * @param {Record<string, string>} [extra]
 */
export function lessonLink(label, language, extra = {}) {
  return el("a", { href: `learn.html${writeLink({ language, extra })}` }, label);
}

/**
 * @param {Course} course
 * @param {FinishedLesson[]} finished
 * @param {Language} language
 * @param {(day: number) => string} dateOf
 */
export function lessonsView(course, finished, language, dateOf) {
  const rows = course.units.flatMap(({ id, title }, at) => {
    const day = finished.find((each) => each.course === course.id && each.unit === id)?.day;
    if (!day) return [];
    const link = lessonLink(`${at + 1}. ${title}`, language, { unit: id });
    return el("li", {}, link, " ", el("small", { class: "aside" }, dateOf(day)));
  });
  const all = course.units.length;
  return [
    el(
      "p",
      {},
      `You have finished ${rows.length || "none"} of the ${all} lessons. `,
      rows.length < all && lessonLink("Go to Learn", language),
    ),
    rows.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, "Lessons finished"),
        el("ul", { class: "finished" }, rows),
      ),
  ];
}
