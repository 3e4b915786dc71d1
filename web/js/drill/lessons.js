// What Drill and Progress tell of the lessons on the Learn page.

/** @import { Course, Language, Overview } from "../platform/types.js" */
import { el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";

/**
 * The way to the next lesson, which Learn chooses. Nothing once all are finished.
 * @param {Course | null} course
 * @param {Overview} overview
 * @param {Language} language
 */
export function nextLessonLink(course, { lessons }, language) {
  if (!course?.units.some(({ id }) => !lessons?.includes(`${course.id}/${id}`))) return null;
  return lessons
    ? lessonLink("Go on with your lessons", language)
    : lessonLink("Start the first lesson", language, course.units[0].id);
}

/**
 * @param {string} label
 * @param {Language} language
 * @param {string} [unit]
 */
export function lessonLink(label, language, unit) {
  const link = writeLink({ language, extra: unit ? { unit } : {} });
  return el("a", { href: `learn.html${link}` }, label);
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
    const link = lessonLink(`${at + 1}. ${title}`, language, id);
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
