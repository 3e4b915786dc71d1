// A round as plain data: making one, its link, and adding up the engine's verdicts.

/** @import { BoardLink } from "../platform/link.js" */
/** @import { Round, SetUp } from "./records.js" */
import { writeLink } from "../platform/link.js";
import { languageOf, languages } from "../platform/tables.js";

/** What a link means if it does not say. These can never change. */
export const DEFAULT_TIME = 90;
export const DEFAULT_LEVEL = "all";

export const SHORTEST_TIME = 1;
export const LONGEST_TIME = 7200;
export const LEVELS = [
  { name: "core", label: "Core words", help: "Only the 500 commonest words score." },
  { name: "common", label: "Common words", help: "Only the 2,000 commonest words score." },
  { name: "all", label: "All words", help: "Every word in the lexicon scores." },
];
/** The step at which a hint gives the word away. */
export const LAST_HINT = 3;

/**
 * @param {Pick<SetUp, "lang" | "rules" | "level" | "time">} setUp
 * @param {Pick<Round, "board"> & Partial<Round>} facts
 * @returns {Round}
 */
export function newRound({ lang, rules, level, time }, facts) {
  const at = Date.now();
  return {
    id: `${at}-${Math.random().toString(36).slice(2, 8)}`,
    ...{ lang, rules, level, dealt: false, day: null, phase: "waiting" },
    clock: { limit: time, spent: 0, running: false, at },
    ...{ verdicts: [], queue: [], hints: {}, survey: null, banked: null },
    ...facts,
  };
}

/**
 * @param {BoardLink} link
 * @throws {Error} With a sentence that says what is wrong with the link.
 */
export function roundOfLink({ language, board, rules, extra }) {
  const { time = String(DEFAULT_TIME), level = DEFAULT_LEVEL, day = "" } = extra;
  const seconds = time === "untimed" ? null : Number(time);
  if (!isTime(seconds)) {
    throw new Error(
      `This link is damaged: its time should be untimed, or from ${SHORTEST_TIME} to ${LONGEST_TIME} seconds.`,
    );
  }
  if (!isLevel(level)) {
    throw new Error("This link is damaged: its level should be core, common or all.");
  }
  const dated = /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) >= 0;
  const setUp = { lang: language.code, rules, level, time: seconds };
  return newRound(setUp, { board, day: dated ? day : null });
}

/** @param {Round} round */
export function linkOf(round) {
  const { board, level, day, clock } = round;
  const extra = {
    ...(clock.limit !== DEFAULT_TIME && { time: String(clock.limit ?? "untimed") }),
    ...(level !== DEFAULT_LEVEL && { level }),
    ...(day && { day }),
  };
  const rules = Object.fromEntries(Object.entries(round.rules).sort());
  return writeLink({ language: languageIn(round), board, rules, extra });
}

/** @param {{ lang: string }} holder A round or a set-up. */
export function languageIn({ lang }) {
  return languageOf(lang) ?? languages[0];
}

/** @param {unknown} time */
export function isTime(time) {
  const seconds = Number.isInteger(time) ? Number(time) : 0;
  return time === null || (seconds >= SHORTEST_TIME && seconds <= LONGEST_TIME);
}

/** @param {unknown} level */
export function isLevel(level) {
  return LEVELS.some(({ name }) => name === level);
}

/** @param {Round} round The arguments that every message about a round has. */
export function question({ lang, board, rules, level }) {
  return { lang, board, rules, level };
}

/** @param {Round} round One verdict for each group found, whether or not it scores. */
export function finds({ verdicts }) {
  return verdicts.filter(({ fate }) => fate === "scored" || fate === "extra");
}

/**
 * What the player has, and what there is. A doubtful word joins the latter only once it is found.
 * @param {Round} round
 */
export function totals({ verdicts, survey }) {
  const scored = verdicts.filter(({ fate }) => fate === "scored");
  const doubtful = scored.filter((verdict) => verdict.doubtful);
  const sum = (/** @type {typeof scored} */ some) => some.reduce((n, v) => n + v.points, 0);
  const possible = survey && {
    words: Math.max(scored.length, survey.words + doubtful.length),
    points: Math.max(sum(scored), survey.points + sum(doubtful)),
  };
  return { words: scored.length, points: sum(scored), possible };
}
