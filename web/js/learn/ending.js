// The end of a unit: what was done and what was not, its text, and the next step.

/** @import { Language, Unit, UnitOutcome } from "../platform/types.js" */
/** @import { StepName } from "./places.js" */
/** @import { Lesson } from "./lesson.js" */
import { isSaved } from "../deck/parts.js";
import { counted, el, fill } from "../platform/dom.js";
import { shown } from "../platform/tables.js";
import { textLink } from "../read/addresses.js";
import { loadCatalogue } from "../read/library.js";
import { nextStep } from "./next-step.js";
import { wayThrough } from "./record.js";
import { follow, refill } from "./redrawing.js";

const STILL_TO_DO = {
  letters: "the runes",
  board: "the board",
  forms: "the forms",
  sentences: "the sentences",
};

/** @param {Lesson} lesson */
export function showEnding(lesson) {
  const { course, unit, language, stage } = lesson;
  const text = el("div");
  if (unit.text) textOffer(unit.text, language).then((offer) => fill(text, offer));
  fill(stage, el("p", { class: "aside", role: "status" }, "One moment…"));
  const fetch = async () => {
    // A unit without exercises is finished by reaching its end.
    if ((await lesson.outcome()).left.length === 0) await lesson.complete();
    return { outcome: await lesson.outcome(), way: await wayThrough(course) };
  };
  const finishAnyway = async () => {
    await lesson.complete();
    await renew();
    stage.querySelector("h2")?.focus();
  };
  const renew = follow(
    fetch,
    ({ outcome, way }) => {
      const isFinished = outcome.standing.state === "finished";
      const title = `Unit ${lesson.earlier.length + 1} is ${isFinished ? "" : "not yet "}finished`;
      const next = isFinished
        ? el("section", { class: "next-step" }, nextStep(way, course, language))
        : whatIsLeft(lesson, outcome.left[0], finishAnyway);
      refill(
        stage,
        el("h2", { tabindex: "-1" }, title),
        account(lesson, outcome),
        !isSaved() && el("p", {}, "This browser could not save it, so it lasts only for now."),
        text,
        next,
      );
    },
    lesson.signal,
  );
}

/**
 * @param {Lesson} lesson
 * @param {UnitOutcome} outcome
 */
function account(lesson, outcome) {
  const told = achievements(lesson.unit, lesson.language, outcome);
  const items = Object.entries(STILL_TO_DO).map(([name, what]) => {
    const step = /** @type {keyof typeof STILL_TO_DO} */ (name);
    if (outcome.done.includes(step)) return el("li", { class: "done" }, told[step]);
    const link = lesson.linkTo(step, what);
    return outcome.left.includes(step) && el("li", {}, "You have not finished ", link, ".");
  });
  return items.some(Boolean) && el("ul", { class: "account" }, items);
}

/**
 * @param {Unit} unit
 * @param {Language} language
 * @param {UnitOutcome} outcome
 */
function achievements({ letters, sentences }, language, { practised }) {
  const kept = `${counted(practised, "word")} from this unit will come back for review.`;
  return {
    letters: `You drilled ${[...shown(letters, language)].join(" ")}.`,
    board: `You played the board. ${practised ? kept : ""}`,
    forms: "You practised the forms.",
    sentences: `You read ${counted(sentences.length, "sentence")} of ${language.name}.`,
  };
}

/**
 * @param {Lesson} lesson
 * @param {StepName} step
 * @param {() => void} onclick Finishes the unit as it stands.
 */
function whatIsLeft(lesson, step, onclick) {
  const onward = Object.assign(lesson.linkTo(step), { className: "button primary" });
  const anyway = el("button", { type: "button", onclick }, "Count it as finished");
  return el("div", { class: "row onward" }, onward, anyway);
}

/**
 * @param {string} id
 * @param {Language} language
 */
async function textOffer(id, language) {
  const catalogue = await loadCatalogue(language.code).catch(() => undefined);
  if (!catalogue) {
    return el("p", { class: "aside" }, "A text goes with this unit, but it needs a connection.");
  }
  const listing = catalogue.shelves.flatMap(({ texts }) => texts).find((text) => text.id === id);
  if (!listing) {
    const why = catalogue.whole ? "library lacks it" : "library has only the project’s own texts";
    return el("p", { class: "aside" }, `A text goes with this unit, but this site’s ${why}.`);
  }
  const link = el("a", { href: `read.html${textLink(language, id)}` }, listing.title);
  return el("p", { class: "to-read" }, "Now you can read ", link, ", with help for every word.");
}
