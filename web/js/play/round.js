// A round as plain data: making one, and its link.

/** @import { BoardLink } from "../platform/link.js" */
/** @import { SoloRound, SoloSetUp } from "./records.js" */
import { damaged, timeIn, writeLink, writeTime } from "../platform/link.js";
import { languageOf, languages, tables } from "../platform/tables.js";

// What a link means if it does not say can never change.
const DEFAULT_LEVEL = "all";
export const SECONDS = { usual: 90, longest: 7200 };
/** @type {Intl.DateTimeFormatOptions} */
const DATE = { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" };

/**
 * @param {Pick<SoloSetUp, "lang" | "rules" | "level" | "time">} setUp
 * @param {Pick<SoloRound, "board"> & Partial<SoloRound>} facts
 * @returns {SoloRound}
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
  const { level = DEFAULT_LEVEL, day = "" } = extra;
  const time = timeIn(extra, SECONDS);
  if (!isLevel(level)) {
    const names = new Intl.ListFormat("en-GB", { type: "disjunction" });
    throw damaged(`its level should be ${names.format(tables.levels.map(({ name }) => name))}`);
  }
  const dated = /^\d{4}-\d\d-\d\d$/.test(day) && Date.parse(day) >= 0;
  const setUp = { lang: language.code, rules, level, time };
  return newRound(setUp, { board, day: dated ? day : null });
}

/** @param {SoloRound} round */
export function linkOf(round) {
  const { board, level, day, clock } = round;
  const extra = {
    ...(clock.limit !== SECONDS.usual && { time: writeTime(clock.limit) }),
    ...(level !== DEFAULT_LEVEL && { level }),
    ...(day && { day }),
  };
  const rules = Object.fromEntries(Object.entries(round.rules).sort());
  return writeLink({ language: languageIn(round), board, rules, extra });
}

/** The date of today's board. The day is that of UTC, for all alike. */
export function today() {
  return new Date().toISOString().slice(0, 10);
}

/** @param {SoloRound} round “1 March 2030”, if it is a board of the day. */
export function dateOf({ day }) {
  return day ? new Date(day).toLocaleDateString("en-GB", DATE) : "";
}

/** @param {SoloRound} round Whether it is played as everyone plays the board of the day. */
export function hasDaysRules(round) {
  return linkOf(round) === linkOf({ ...round, rules: languageIn(round).start_rules });
}

/** @param {SoloRound} round Failing that, when it was dealt, with which its id begins. */
export function begunAt({ begun, id }) {
  return begun ?? (parseInt(id) || 0);
}

/** @param {{ lang: string }} holder A round or a set-up. */
export function languageIn({ lang }) {
  return languageOf(lang) ?? languages[0];
}

/** @param {unknown} level */
export function isLevel(level) {
  return tables.levels.some(({ name }) => name === level);
}

/** @param {SoloRound} round The arguments that every message about a round has. */
export function question({ lang, board, rules, level }) {
  return { lang, board, rules, level };
}

/** @param {SoloRound} round One verdict for each group found, whether or not it scores. */
export function finds({ verdicts }) {
  return verdicts.filter(({ fate }) => fate === "scored" || fate === "extra");
}

/** @param {SoloRound} round The group of each find, by its word. */
export function groupsFound(round) {
  return Object.fromEntries(finds(round).map(({ word, group }) => [word, group]));
}

/** @param {SoloRound} round How many words were entered, judged or not. */
export function entriesIn({ verdicts, queue }) {
  return verdicts.length + queue.length;
}
