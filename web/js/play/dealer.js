// Where new boards come from: the engine, or until it is ready the pool that `pool.py` dealt.

/** @import { Rules } from "../platform/types.js" */
/** @import { SetUp } from "./records.js" */
import { loadData } from "../platform/data.js";
import { ask, isReady } from "../platform/engine.js";
import { newRound } from "./round.js";

const DAY = 86_400_000;

/**
 * @typedef {object} Pool
 * @property {Record<number, { boards: string[], suits: Record<string, string>, bonuses: Rules[] }>} sides
 * @property {Record<string, number>} frequencies
 */

/** @param {SetUp} setUp One that the pool does not cover waits for the engine. */
export async function dealRound(setUp) {
  /** @type {Pool} */
  const pool = await loadData(setUp.lang, "pool");
  const dealt = (!isReady(setUp.lang) && fromPool(setUp, pool)) || (await fromEngine(setUp, pool));
  const rules = { ...setUp.rules, ...dealt.bonuses };
  return newRound({ ...setUp, rules }, { board: dealt.board, dealt: true });
}

/**
 * The board of the day, under the default rules. The day is that of UTC, for all the world alike.
 * @param {SetUp} setUp
 */
export async function dailyRound(setUp) {
  /** @type {string[]} */
  const boards = await loadData(setUp.lang, "days");
  const today = new Date();
  const board = boards[Math.floor(today.getTime() / DAY) % boards.length];
  const day = today.toISOString().slice(0, 10);
  return newRound({ ...setUp, rules: {} }, { board, day, dealt: true });
}

/**
 * @param {SetUp} setUp
 * @param {Pool} pool
 */
function fromPool({ side, rules, level, bonus }, pool) {
  const { boards, suits, bonuses } = pool.sides[side];
  const keys = new URLSearchParams({ ...rules, level });
  keys.delete("scoring");
  keys.sort();
  const suitable = boards.filter((_, index) => suits[String(keys)]?.[index] === "1");
  if (!suitable.length) return undefined;
  return { board: anyOf(suitable), bonuses: bonus ? anyOf(bonuses) : {} };
}

/**
 * @param {SetUp} setUp
 * @param {Pool} pool
 * @returns {Promise<{ board: string, bonuses: Rules }>}
 */
async function fromEngine({ lang, side, rules, level, bonus }, { frequencies }) {
  /** @type {string[][][]} */
  const sets = await loadData(lang, "dice");
  const dice = sets.find(({ length }) => length === side * side);
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  return ask("play.deal", { lang, rules, level, dice, seed, ...(bonus && { frequencies }) });
}

/**
 * @template T
 * @param {T[]} items
 */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}
