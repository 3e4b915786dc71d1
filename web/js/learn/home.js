// The front of Learn: the next step, and every unit of the course.

/** @import { Course, Language, Unit, UnitStanding } from "../platform/types.js" */
import { counted, el, fill, joined } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { contentsOf, nextStep } from "./next-step.js";
import { AUTHORSHIP } from "./notes.js";
import { unitLink } from "./places.js";
import { wayThrough } from "./record.js";
import { follow, refill } from "./redrawing.js";

const STATES = { new: "", begun: "Begun", finished: "Finished" };

/**
 * @param {Course} course
 * @param {Language} language
 * @param {AbortSignal} signal
 */
export function courseView(course, language, signal) {
  const waiting = el("p", { class: "aside" }, "Finding your place…");
  const next = el("section", { class: "next-step raised", "aria-label": "Next step" }, waiting);
  next.ariaLive = "polite";
  const rows = course.units.map((unit) => unitRow(unit, language));
  const list = el("ol", { class: "units" }, rows);
  const tally = el("p", { class: "aside" }, `${counted(rows.length, "lesson")}. Open any of them.`);
  follow(
    () => wayThrough(course),
    (way) => {
      refill(next, nextStep(way, course, language));
      refill(
        list,
        course.units.map((unit, at) => unitRow(unit, language, way.units[at], way.unit)),
      );
      const finished = way.units.filter(({ state }) => state === "finished").length;
      const told = `${finished} of ${counted(rows.length, "lesson")} finished. Open any of them.`;
      if (finished) fill(tally, told);
    },
    signal,
  );
  return [
    next,
    el("h2", {}, course.title),
    course.about && el("p", {}, course.about),
    el("p", { class: "aside" }, AUTHORSHIP),
    references(language),
    tally,
    list,
  ];
}

/** @param {Language} language */
export function noCourse(language) {
  const link = (/** @type {string} */ page, /** @type {string} */ label) =>
    el("a", { href: page + writeLink({ language }) }, label);
  return el("p", {}, `There are no lessons in ${language.name} yet. You can `, [
    link("index.html", "play"),
    " and ",
    link("drill.html", "drill"),
    " its words.",
  ]);
}

/** @param {Language} language */
function references(language) {
  const links = [
    el("a", { href: `sounds.html${writeLink({ language })}` }, "The sounds"),
    language.primer && el("a", { href: language.primer.page }, "The runes"),
    el("a", { href: `practice.html${writeLink({ language })}` }, "Paradigm practice"),
  ];
  return el("p", { class: "references" }, joined(links, " · "));
}

/**
 * @param {Unit} unit
 * @param {Language} language
 * @param {UnitStanding} [standing]
 * @param {string} [next] The id of the unit to do next.
 */
function unitRow(unit, language, standing, next) {
  const { state = "new", place } = standing ?? {};
  const isNext = unit.id === next;
  const told = STATES[state] || (isNext && "Next");
  const href = unitLink(language, unit, state === "begun" ? place : "");
  return el(
    "li",
    { "data-state": state },
    el(
      "a",
      { href, "aria-current": isNext && "step" },
      el("span", {}, el("span", {}, unit.title), " ", el("small", {}, contentsOf(unit))),
      told && [" ", el("span", { class: "label" }, told)],
    ),
  );
}
