// The steps of a unit, and the links to a place in one.

/** @import { Language, Unit, UnitOutline } from "../platform/types.js" */
import { writeLink } from "../platform/link.js";

/** @typedef {UnitOutline["steps"][number]} StepName */
/** @typedef {{ step: StepName, at: number }} Place A step, and how many of its items lie behind. */

/** @type {Record<StepName, string>} In their order. */
export const STEP_LABELS = {
  notes: "Notes",
  letters: "Runes",
  words: "Words",
  board: "Board",
  forms: "Forms",
  sentences: "Sentences",
  end: "End",
};

/**
 * Those that a unit has something for, each with the number of its items.
 * @param {Unit} unit
 */
export function stepsOf({ notes, letters, words, paradigms, sentences }) {
  /** @type {[StepName, number][]} */
  const sizes = [
    ["notes", Math.min(notes.length, 1)],
    ["letters", Math.min(letters.length, 1)],
    ["words", words.length],
    ["board", Number(words.some(({ gloss }) => gloss))],
    ["forms", paradigms.length],
    ["sentences", sentences.length],
    ["end", 1],
  ];
  return new Map(sizes.filter(([, size]) => size > 0));
}

/** @param {Place} place As a link and a deck have it: `words`, `words-4`. */
export function writePlace({ step, at }) {
  return at ? `${step}-${at + 1}` : step;
}

/**
 * A course may have changed since a place was written, so the nearest one is taken.
 * @param {string} text
 * @param {Unit} unit
 * @returns {Place}
 */
export function readPlace(text, unit) {
  const [name, number = ""] = text.split("-");
  const steps = [...stepsOf(unit)];
  const [step, size] = steps.find(([each]) => each === name) ?? steps[0];
  const item = step === name && /^\d+$/.test(number) ? Number(number) : 1;
  return { step, at: Math.max(Math.min(item, size) - 1, 0) };
}

/**
 * @param {Language} language
 * @param {Unit} unit
 * @param {string} [place]
 */
export function unitLink(language, unit, place) {
  return writeLink({ language, extra: { unit: unit.id, ...(place && { step: place }) } });
}
