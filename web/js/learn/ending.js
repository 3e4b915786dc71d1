// The end of a unit: what was done and what was not, its text, and the next step.

/** @import { Language, Unit, UnitOutcome } from "../platform/types.js" */
/** @import { Lesson } from "./lesson.js" */
import { isSaved } from "../deck/parts.js";
import { button } from "../platform/controls.js";
import { counted, el, fill } from "../platform/dom.js";
import { shown } from "../platform/tables.js";
import { textLink } from "../read/addresses.js";
import { loadCatalogue, loadText } from "../read/library.js";
import { nextStep } from "./next-step.js";
import { wayThrough } from "./record.js";
import { follow, refill } from "./redrawing.js";

/**
 * @typedef {object} UnitText
 * @property {{ action: string, href: string }} [reading] The way to it.
 * @property {string} [lack] Why there is none.
 */

const STILL_TO_DO = {
  letters: "the runes",
  board: "the board",
  forms: "the forms",
  sentences: "the sentences",
};

/**
 * Save a unit's text as it is begun, since the connection may be gone by its end.
 * @param {Lesson} lesson
 */
export function keepText({ unit, language }) {
  // The ending says so if the text cannot be had.
  if (unit.text) loadText(language.code, unit.text).catch(() => {});
}

/** @param {Lesson} lesson */
export function showEnding(lesson) {
  const { course, unit, language, stage } = lesson;
  /** @type {UnitText} The library may be slow, and the rest does not wait for it. */
  let text = {};
  fill(stage, el("p", { class: "aside", role: "status" }, "One moment…"));
  const fetch = async () => {
    // A unit without exercises is finished by reaching its end.
    if ((await lesson.outcome()).left.length === 0) await lesson.complete();
    return { outcome: await lesson.outcome(), way: await wayThrough(course), text };
  };
  const finishAnyway = async () => {
    await lesson.complete();
    await renew();
    stage.querySelector("h2")?.focus();
  };
  const renew = follow(
    fetch,
    ({ outcome, way, text: { reading, lack } }) => {
      const isFinished = outcome.standing.state === "finished";
      const skips = outcome.left.length > 0;
      const state = isFinished ? (skips ? "counts as" : "is") : "is not yet";
      const link = reading && el("a", { class: "button", href: reading.href }, reading.action);
      refill(
        stage,
        el("h2", { tabindex: "-1" }, `Lesson ${lesson.earlier.length + 1} ${state} finished`),
        account(lesson, outcome),
        !isSaved() && el("p", {}, "This browser could not save that. It lasts until you leave."),
        lack && el("p", { class: "aside" }, `A text goes with this lesson, but ${lack}.`),
        link && (way.unit || way.reviews > 0) && el("p", { class: "row onward" }, link),
        isFinished
          ? el("div", { class: "next-step raised" }, nextStep(way, course, language, reading))
          : whatIsLeft(lesson, outcome, finishAnyway),
      );
    },
    lesson.signal,
  );
  if (!unit.text) return;
  findText(unit.text, language).then((found) => {
    text = found;
    if (!lesson.signal.aborted) renew();
  });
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
    if (!outcome.left.includes(step)) return null;
    const { length, 0: first } = outcome.unanswered[step];
    const isBegun = length < (lesson.sizes.get(step) ?? 0) && length > 0;
    const rest = step === "sentences" ? `${length} of ${what}` : `some of ${what}`;
    return el("li", {}, "Not done: ", lesson.linkTo(step, isBegun ? rest : what, first), ".");
  });
  return items.some(Boolean) && el("ul", { class: "account" }, items);
}

/**
 * @param {Unit} unit
 * @param {Language} language
 * @param {UnitOutcome} outcome
 */
function achievements({ letters, sentences }, language, { practised }) {
  const kept = `${counted(practised, "word")} from this lesson will come back for review.`;
  return {
    letters: `You drilled ${[...shown(letters, language)].join(" ")}.`,
    board: `You played the board. ${practised && isSaved() ? kept : ""}`,
    forms: "You practised the forms.",
    sentences: `You read ${counted(sentences.length, "sentence")}.`,
  };
}

/**
 * @param {Lesson} lesson
 * @param {UnitOutcome} outcome
 * @param {() => void} onclick Finishes the unit as it stands.
 */
function whatIsLeft(lesson, { left: [step], unanswered }, onclick) {
  const onward = lesson.linkTo(step, undefined, unanswered[step][0]);
  onward.className = "button primary";
  return el("div", { class: "row onward" }, onward, button("Count it as finished", onclick));
}

/**
 * @param {string} id
 * @param {Language} language
 * @returns {Promise<UnitText>}
 */
async function findText(id, language) {
  const catalogue = await loadCatalogue(language.code).catch(() => undefined);
  if (!catalogue) return { lack: "the library cannot be reached just now" };
  const listing = catalogue.shelves.flatMap(({ texts }) => texts).find((text) => text.id === id);
  if (!listing) {
    const why = catalogue.whole ? "its library lacks it" : "it was built without the real texts";
    return { lack: `this site cannot show it: ${why}` };
  }
  const href = `read.html${textLink(language, id)}`;
  return { reading: { action: `Read “${listing.title}”`, href } };
}
