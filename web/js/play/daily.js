// The board of the day: its place in the streak, and how its round ends.

/** @import { Child } from "../platform/dom.js" */
/** @import { DailyOutcome, DailyStreak } from "../platform/types.js" */
/** @import { SoloRound } from "./records.js" */
import { askDeck } from "../deck/deck.js";
import { insistOnSaving } from "../deck/harvest.js";
import { counted, el } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { sharingView } from "./daily-result.js";
import { boardOfDay, dayNumber } from "./dealer.js";
import { begunAt, finds, hasDaysRules, today } from "./round.js";
import { firstAttempt } from "./saved-rounds.js";

const OTHER_RULES = "These are not the day’s rules, so this round does not count for the streak.";

/**
 * Hand the first attempt at a round's board to the streak. Nothing comes of a link that only
 * claims to be a board of the day.
 * @param {SoloRound} round
 */
export async function recordDaily(round) {
  if (!round.day || !hasDaysRules(round) || !(await isDaily(round))) return null;
  const first = counting(round);
  const attempt = { day: dayNumber(round.day), begun: begunAt(first), finds: finds(first).length };
  const outcome = await askDeck("dailies.play", round.lang, { attempt });
  insistOnSaving();
  return outcome;
}

/** @param {SoloRound} round It has not begun. */
export async function streakAtStake(round) {
  if (round.day !== today() || !(await isDaily(round))) return "";
  if (!hasDaysRules(round)) return OTHER_RULES;
  const { days, has_today } = await askDeck("dailies.streak", round.lang, {});
  if (has_today) return `Your streak is ${counted(days, "day")}, with today.`;
  if (firstAttempt(round)) return "Only your first attempt counts.";
  return `Find a word to ${days ? `make your streak ${days + 1} days` : "begin a streak"}.`;
}

/** @param {SoloRound} round It is over, with every word judged. */
export async function dailyView(round) {
  const first = counting(round);
  const sharing = (/** @type {number} */ streak) =>
    first.phase === "over" && finds(first).length > 0 && sharingView(first, streak);
  const section = (/** @type {(Child | Child[])[]} */ ...parts) =>
    el("section", { id: "daily-result" }, ...parts);
  try {
    if (!(await isDaily(round))) return null;
    const outcome = await recordDaily(round);
    if (!outcome) return section(el("p", { class: "aside" }, OTHER_RULES));
    return section(
      el("h2", { class: "tally" }, streakTitle(outcome.streak)),
      el("p", { class: "aside" }, first !== round && replayLine(first), adviceOn(outcome)),
      sharing(outcome.reached),
    );
  } catch (error) {
    const why = `Your streak could not be updated. ${messageOf(error)}`;
    return section(el("p", { class: "aside" }, why), sharing(0));
  }
}

/** @param {SoloRound} round It is fresher than its saved copy, and may not be saved at all. */
function counting(round) {
  const first = firstAttempt(round);
  return first && first.id !== round.id ? first : round;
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
  const midnight = new Date(new Date().setUTCHours(24, 0, 0, 0));
  const time = midnight.toLocaleTimeString("en-GB", { timeStyle: "short" });
  const day = midnight.getDate() === new Date().getDate() ? "today" : "tomorrow";
  // The day is not the player's own, so to play on each of their days may not be enough.
  const deadline = streak.has_today ? " To keep your streak, play it within 24 hours of then." : "";
  const next = `The next board comes at ${time} ${day}, your time.${deadline}`;
  const onward = streak.has_today ? next : "“Board of the day” has today’s.";
  return {
    counted: streak.has_today ? next : `The day has turned. ${onward}`,
    "no-word": `A day counts once you find a word. ${next}`,
    "other-day": `This board is another day’s, so it does not count. ${onward}`,
  }[credit];
}
