// The board of the day: its place in the streak, and how its round ends.

/** @import { DailyOutcome, DailyStreak } from "../platform/types.js" */
/** @import { SoloRound } from "./records.js" */
import { askDeck } from "../deck/deck.js";
import { insistOnSaving } from "../deck/harvest.js";
import { counted, el } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { sharingView } from "./daily-result.js";
import { boardOfDay, dayNumber } from "./dealer.js";
import { begunAt, finds, today } from "./round.js";
import { firstAttempt } from "./saved-rounds.js";

/**
 * Hand the first attempt at a round's board to the streak. Nothing comes of a link that only
 * claims to be a board of the day.
 * @param {SoloRound} round
 */
export async function recordDaily(round) {
  if (!round.day || !(await isDaily(round))) return null;
  const saved = firstAttempt(round);
  const first = saved && saved.id !== round.id ? saved : round;
  const attempt = { day: dayNumber(round.day), begun: begunAt(first), finds: finds(first).length };
  const outcome = await askDeck("play_deck.play_daily", round.lang, { attempt });
  insistOnSaving();
  return { first, outcome };
}

/** @param {SoloRound} round It has not begun. */
export async function streakAtStake(round) {
  if (round.day !== today() || !(await isDaily(round))) return "";
  const { days, has_today } = await askDeck("play_deck.streak", round.lang, {});
  if (has_today) return `Your streak is ${counted(days, "day")}, with today.`;
  if (firstAttempt(round)) return "Only your first attempt counts.";
  return `Find a word to ${days ? `make your streak ${days + 1} days` : "begin a streak"}.`;
}

/** @param {SoloRound} round It is over, with every word judged. */
export async function dailyView(round) {
  try {
    const recorded = await recordDaily(round);
    if (!recorded) return null;
    const { first, outcome } = recorded;
    return el(
      "section",
      { id: "daily-result" },
      el("h2", { class: "tally" }, streakTitle(outcome.streak)),
      el("p", { class: "aside" }, first !== round && replayLine(first), adviceOn(outcome)),
      first.phase === "over" && finds(first).length > 0 && sharingView(first, outcome.reached),
    );
  } catch (error) {
    return el(
      "section",
      { id: "daily-result" },
      el("p", { class: "aside" }, `Your streak could not be updated. ${messageOf(error)}`),
      finds(round).length > 0 && sharingView(firstAttempt(round) ?? round, 0),
    );
  }
}

/** @param {SoloRound} round */
async function isDaily({ lang, day, board }) {
  return day !== null && board === (await boardOfDay(lang, day));
}

/** @param {DailyStreak} streak */
function streakTitle({ days }) {
  return days ? `Streak: ${counted(days, "day")}` : "No streak";
}

/** @param {SoloRound} first */
function replayLine({ phase }) {
  return phase === "over"
    ? "Only your first attempt counts. "
    : "Only your first attempt counts, and it is not finished. ";
}

/** @param {DailyOutcome} outcome */
function adviceOn({ credit, streak }) {
  const midnight = new Date().setUTCHours(24, 0, 0, 0);
  const time = new Date(midnight).toLocaleTimeString("en-GB", { timeStyle: "short" });
  const next = `The next board comes at ${time}.`;
  const onward = streak.has_today ? next : "“Board of the day” has today’s.";
  return {
    counted: streak.has_today ? next : `The day has turned. ${onward}`,
    "no-word": `A day counts once you find a word. ${next}`,
    "other-day": `This board is another day’s, so it does not count. ${onward}`,
  }[credit];
}
