// Where new boards come from: the engine, or until it is ready the pool that `pool.py` dealt.

/** @import { BoardPool, DealtBoard } from "../platform/types.js" */
/** @import { SoloSetUp } from "./records.js" */
import { diceToShake } from "../board/dice.js";
import { loadData } from "../platform/data.js";
import { ask, isReady } from "../platform/engine.js";
import { languageIn, newRound, today } from "./round.js";

const DAY = 86_400_000;

/** @param {SoloSetUp} setUp One that the pool does not cover waits for the engine. */
export async function dealRound(setUp) {
  const pool = await loadData(setUp.lang, "pool");
  const dealt = (!isReady(setUp.lang) && fromPool(setUp, pool)) || (await fromEngine(setUp, pool));
  const rules = { ...setUp.rules, ...dealt.bonuses };
  return newRound({ ...setUp, rules }, { board: dealt.board, dealt: true });
}

/**
 * The board of the day, under a new visitor's rules.
 * @param {SoloSetUp} setUp
 */
export async function dailyRound(setUp) {
  const day = today();
  const board = await boardOfDay(setUp.lang, day);
  const rules = { ...languageIn(setUp).start_rules };
  return newRound({ ...setUp, rules }, { board, day, dealt: true });
}

/**
 * @param {string} lang
 * @param {string} date
 */
export async function boardOfDay(lang, date) {
  const boards = await loadData(lang, "days");
  return boards[dayNumber(date) % boards.length];
}

/** @param {string} date As 2030-03-01. */
export function dayNumber(date) {
  return Date.parse(date) / DAY;
}

/**
 * @param {SoloSetUp} setUp
 * @param {BoardPool} pool
 * @returns {DealtBoard | undefined}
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
 * @param {SoloSetUp} setUp
 * @param {BoardPool} pool
 */
async function fromEngine({ lang, side, rules, level, bonus }, { frequencies }) {
  const shake = await diceToShake(lang, side);
  return ask("play.deal", {
    lang,
    rules,
    level,
    ...shake,
    frequencies: bonus ? frequencies : null,
  });
}

/**
 * @template T
 * @param {T[]} items
 */
function anyOf(items) {
  return items[Math.floor(Math.random() * items.length)];
}
