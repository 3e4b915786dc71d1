// Dealing the next round, and going back to a board that it took the place of.

/** @import { ClockState } from "../board/clock.js" */
/** @import { Round } from "../platform/types.js" */
/** @import { ClassDesk, ClassSetUp } from "./records.js" */
import { confirmed } from "../platform/dialogs.js";
import { counted } from "../platform/dom.js";
import { ask, prepare } from "../platform/engine.js";
import { changeRound, isLive } from "./rounds.js";
import { save, saved } from "./set-up.js";
import { change, load, tournament } from "./tournament.js";
import { dealing } from "./week.js";

/** @type {{ round: Round, clock: ClockState, by: string }[]} Each with its successor's board. */
let displaced = [];

/**
 * Add a round and project it. It takes the place of one that was neither finished nor handed in.
 * @param {ClassDesk} desk
 * @param {ClassSetUp} setUp
 * @param {object} [options]
 * @param {string} [options.board] Empty for a new one.
 * @param {boolean} [options.misdeal] Whether the instructor means to give up the round in play.
 * @returns {Promise<boolean>} Whether the instructor went through with it.
 */
export async function dealRound(desk, setUp, { board = "", misdeal = false } = {}) {
  const { cancel, teams, bonus, time } = setUp;
  const terms = { cancel, teams, bonus, beginners: saved().beginners };
  const [needs] = await Promise.all([dealing(setUp), prepare(setUp.language.code), load()]);
  const question = objection(misdeal);
  if (question && !(await confirmed(question, "Deal another"))) return false;
  await change(async (all) => {
    const { live } = saved();
    const unplayed = all.rounds.find((round) => !round.sheets.length && isLive(round));
    const earlier = all.rounds.filter((round) => round !== unplayed);
    const played = earlier.map((round) => Object.keys(round.vocabulary));
    const round = await ask("classroom.deal", { ...needs, terms, played, board });
    all.rounds = [...earlier, round];
    if (unplayed && live) displaced.push({ round: unplayed, clock: live.clock, by: round.board });
    else forgetMisdeals();
    const clock = { limit: time, spent: 0, running: false, at: Date.now() };
    save({ live: { board: round.board, clock } });
  });
  await desk.go("projector", tournament.rounds.length - 1);
  return true;
}

/** @param {boolean} misdeal */
function objection(misdeal) {
  const round = tournament.rounds.at(-1);
  const clock = saved().live?.clock;
  if (!round || !clock || !isLive(round)) return "";
  const still = `Round ${tournament.rounds.length} is not over.`;
  if (round.sheets.length) {
    return `${still} Dealing another ends it, and it stays with its ${counted(round.sheets.length, "list")}.`;
  }
  const started = clock.running || clock.spent > 0;
  return started && !misdeal
    ? `${still} Dealing another discards it, and its codes will be refused.`
    : "";
}

/** @param {Round} round */
export function followsMisdeal({ board, sheets }) {
  return displaced.at(-1)?.by === board && !sheets.length;
}

export function forgetMisdeals() {
  displaced = [];
}

/** @param {number} at */
export function undoMisdeal(at) {
  return changeRound(at, (round) => {
    const earlier = followsMisdeal(round) && displaced.pop();
    if (!earlier) return round;
    save({ live: { board: earlier.round.board, clock: earlier.clock } });
    return earlier.round;
  });
}
