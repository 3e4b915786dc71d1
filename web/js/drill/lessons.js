// What Drill and Progress tell of the lessons on the Learn page.

/** @import { Course, Language } from "../platform/types.js" */
import { askDeck } from "../deck/deck.js";
import { loadData } from "../platform/data.js";
import { el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";

/**
 * The way to the lesson that Learn would offer. Nothing once all are finished.
 * @param {Language} language
 */
export async function nextLessonLink(language) {
  const course = await loadData(language.code, "course");
  if (!course) return null;
  const ids = course.units.map(({ id }) => id);
  const { units, unit } = await askDeck("lessons.way", language.code, {
    course: course.id,
    units: ids,
  });
  const at = ids.indexOf(unit);
  if (at < 0) return null;
  const { state, place } = units[at];
  const name = at === 0 ? "the first lesson" : `lesson ${at + 1}`;
  return state === "begun"
    ? lessonLink(`Go on with ${name}`, language, { unit, step: place })
    : lessonLink(`Start ${name}`, language, { unit });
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
 * @param {Record<string, number>} finished The day of each lesson, under its course and its id.
 * @param {Language} language
 * @param {(day: number) => string} dateOf
 */
export function lessonsView(course, finished, language, dateOf) {
  const rows = course.units.flatMap(({ id, title }, at) => {
    const day = finished[`${course.id}/${id}`];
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
