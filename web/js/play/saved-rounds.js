// The latest rounds, kept with their verdicts, so that a reload or a closed tab loses nothing.

/** @import { SoloRound } from "./records.js" */
import { isTime } from "../platform/link.js";
import { isRecord, Store } from "../platform/storage.js";
import { languageOf } from "../platform/tables.js";
import { joined } from "./copies.js";
import {
  begunAt,
  entriesIn,
  finds,
  hasDaysRules,
  isLevel,
  linkOf,
  SECONDS,
  today,
} from "./round.js";

const ROUNDS_KEPT = 8;
/** Older rounds make way beyond this many entries in all, so the record stays small. */
const ENTRIES_KEPT = 2000;

/** @type {Store<SoloRound[]>} The newest first. */
const store = new Store("rounds", {
  what: "Your saved rounds",
  version: 1,
  open: (data) => (data.every(isRound) ? data.map(withTotals) : null),
});

/**
 * Save a round, keeping whatever another tab has added to it. One that is only looked at keeps its
 * place, so that the latest is the one last played.
 * @param {SoloRound} own
 */
export function saveRound(own) {
  if (own.phase === "waiting") return;
  const rounds = savedRounds();
  const saved = rounds.find(({ id }) => id === own.id);
  const round = saved ? { ...saved, ...joined(own, saved) } : own;
  if (saved && round.phase !== "running" && isSame(round, saved)) return;
  const others = rounds.filter(({ id }) => id !== round.id);
  let room = ENTRIES_KEPT - entriesIn(round);
  const fitting = others.filter((other) => (room -= entriesIn(other)) >= 0);
  // The day's result outlasts any number of other rounds.
  const dailies = others.filter((one) => one.day === today() && one === attempts(one, rounds)[0]);
  const kept = new Set([...fitting.slice(0, ROUNDS_KEPT - 1), ...dailies.slice(-ROUNDS_KEPT)]);
  store.write([round, ...others.filter((other) => kept.has(other))]);
}

/**
 * This is not left to the engine, because “Board of the day” returns to it before Python is ready.
 * @param {SoloRound} round
 * @returns {SoloRound | undefined} The first on its board of the day, at whatever time and level.
 */
export function firstAttempt(round) {
  return attempts(round, savedRounds())[0];
}

/** @param {SoloRound} round The time, but after any earlier attempt even if the clock went back. */
export function beginning(round) {
  const earlier = attempts(round, savedRounds()).map((attempt) => begunAt(attempt) + 1);
  return Math.max(Date.now(), ...earlier);
}

/**
 * @param {SoloRound} round
 * @param {SoloRound[]} rounds
 */
function attempts(round, rounds) {
  const { lang, day, board } = round;
  if (!day || !hasDaysRules(round)) return [];
  return rounds
    .filter((other) => other.day === day && other.lang === lang && other.board === board)
    .filter(hasDaysRules)
    .sort((one, other) => begunAt(one) - begunAt(other));
}

/** @param {SoloRound} round */
export function savedCopy(round) {
  return savedRounds().find(({ id }) => id === round.id);
}

/**
 * The round to go on with on a board. A finished one returns only if asked for by its id, as
 * after a reload, or if it is a board of the day.
 * @param {SoloRound} fresh
 * @param {unknown} wanted
 */
export function savedRoundLike(fresh, wanted) {
  const alike = savedRounds().filter((round) => linkOf(round) === linkOf(fresh));
  return alike.find(({ id }) => id === wanted) ?? alike.find((r) => r.phase !== "over" || r.day);
}

export function unfinishedRound() {
  const [latest] = savedRounds();
  return latest?.phase === "over" ? undefined : latest;
}

function savedRounds() {
  return store.read() ?? [];
}

/** @param {SoloRound[]} copies Whether two differ only in when they were saved. */
function isSame(...copies) {
  const [one, other] = copies.map((round) =>
    JSON.stringify({ ...round, clock: round.clock.spent }),
  );
  return one === other;
}

/**
 * Totals are optional in this format, and a writer that lacks them may have added words since.
 * Such a round is added up as that writer showed it, until the engine answers.
 * @param {SoloRound} round
 * @returns {SoloRound}
 */
function withTotals(round) {
  const { verdicts, survey } = round;
  if (!survey || round.totals?.entries === verdicts.length) return round;
  const scored = verdicts.filter(({ fate }) => fate === "scored");
  const [own, doubtful] = [scored, scored.filter(({ doubtful }) => doubtful)].map((some) => ({
    words: some.length,
    points: some.reduce((sum, { points }) => sum + points, 0),
  }));
  const most = (/** @type {"words" | "points"} */ of) =>
    Math.max(own[of], survey[of] + doubtful[of]);
  const possible = { words: most("words"), points: most("points") };
  const extras = finds(round).length - own.words;
  return { ...round, totals: { ...own, extras, entries: verdicts.length, possible } };
}

/** @param {any} round */
function isRound(round) {
  const { id, lang, board, rules, level, phase, clock, verdicts, queue, hints } = round;
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  const isAmount = (/** @type {any} */ { words, points }) => [words, points].every(Number.isFinite);
  const isWord = (/** @type {any} */ { word, key, group, parses, points, path, lemma }) =>
    [word, key, group, ...parses].every(isText) &&
    Number.isFinite(points) &&
    (path === null || path.every(Number.isInteger)) &&
    (lemma === null || [lemma.id, lemma.headword, lemma.gloss].every(isText));
  return (
    [rules, hints].every(isRecord) &&
    [id, board, ...Object.values(rules)].every(isText) &&
    languageOf(lang) &&
    isLevel(level) &&
    ["running", "paused", "over"].includes(phase) &&
    isTime(clock.limit, SECONDS) &&
    clock.spent >= 0 &&
    Number.isInteger(round.begun ?? 0) &&
    (!round.totals || [round.totals, round.totals.possible].every(isAmount)) &&
    queue.every(isText) &&
    verdicts.every((/** @type {any} */ verdict) => isText(verdict.typed) && isWord(verdict)) &&
    Object.values(hints).every((hint) => isWord(hint) && hint.path)
  );
}
