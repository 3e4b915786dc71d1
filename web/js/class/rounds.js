// Changes to the tournament's rounds.

/** @import { Receipt, Round } from "../platform/types.js" */
/** @import { ClassSetUp } from "./records.js" */
import { ask, prepare } from "../platform/engine.js";
import { facesOf } from "../platform/folding.js";
import { save, saved, tongueOf } from "./set-up.js";
import { change, keptFor, tournament } from "./tournament.js";
import { dealing } from "./week.js";

/** @param {Round} round Whether it is still being played, so that its words are secret. */
export function isLive(round) {
  const { live } = saved();
  if (round !== tournament.rounds.at(-1) || live?.board !== round.board) return false;
  const { limit, spent, running, at } = live.clock;
  return !running || limit === null || spent + Date.now() - at < limit * 1000;
}

/**
 * Add a round. It takes the place of one that was neither finished nor handed in.
 * @param {ClassSetUp} setUp
 * @param {string} board Empty for a new one.
 * @returns {Promise<number>} Its index.
 */
export async function dealRound(setUp, board = "") {
  const { cancel, teams, bonus, time } = setUp;
  const terms = { cancel, teams, bonus, beginners: saved().beginners };
  const [needs] = await Promise.all([dealing(setUp), prepare(setUp.language.code)]);
  await change(async (all) => {
    const earlier = all.rounds.filter((round) => round.sheets.length || !isLive(round));
    const played = earlier.map((round) => Object.keys(round.vocabulary));
    const round = await ask("classroom.deal", { ...needs, terms, played, board });
    all.rounds = [...earlier, round];
    makeLive(round, time);
  });
  return tournament.rounds.length - 1;
}

/**
 * @param {Round} round
 * @param {number | null} limit Seconds.
 */
export function makeLive({ board }, limit) {
  save({ live: { board, clock: { limit, spent: 0, running: false, at: Date.now() } } });
}

/**
 * @param {number} at
 * @param {(round: Round) => Round | void | Promise<Round | void>} edit Alters it, or gives another.
 */
export function changeRound(at, edit) {
  const { board } = tournament.rounds[at];
  return change(async ({ rounds }) => {
    if (rounds[at]?.board !== board) throw new Error("Another tab has changed the rounds.");
    rounds[at] = (await edit(rounds[at])) ?? rounds[at];
  });
}

/** @param {Round} round The arguments of a message that judges words in a round. */
export function about(round) {
  return { lang: tongueOf(round).code, round, kept: keptFor(round.lang) };
}

/**
 * Take in every code in a text.
 * @param {number} at
 * @param {string} text
 */
export async function collect(at, text) {
  /** @type {Receipt[]} */
  let receipts = [];
  await changeRound(at, async (round) => {
    const boards = tournament.rounds.map(({ lang, board }) => [lang, board]);
    const sheets = tournament.rounds.flatMap(({ sheets }) => sheets);
    const names = Object.fromEntries(sheets.map(({ sender, name }) => [sender, name]));
    const answer = await ask("classroom.collect", { ...about(round), text, boards, names });
    receipts = answer.receipts;
    return answer.round;
  });
  return receipts;
}

/** @param {Round} round */
export function facesIn(round) {
  const faces = facesOf(round.board, tongueOf(round));
  if (!faces) throw new Error("This round’s board is damaged.");
  return faces;
}
