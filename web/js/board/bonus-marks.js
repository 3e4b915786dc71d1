// Bonus tiles and letter values. The engine says what each die shows of them.

/** @import { Marks, Rules } from "../platform/types.js" */
import { ask } from "../platform/engine.js";
import { tables } from "../platform/tables.js";

/** @param {string} rule */
export function isBonus(rule) {
  return tables.settings[rule]?.kind === "bonus";
}

/** @param {Rules} rules */
export function hasBonuses(rules) {
  return Object.entries(rules).some(([name, value]) => isBonus(name) && value);
}

/**
 * @param {{ lang: string, board: string, rules: Rules }} round
 * @returns {Promise<Marks | undefined>} Nothing, and at once, for a board without bonuses.
 */
export async function marksOf({ lang, board, rules }) {
  return hasBonuses(rules) ? (await ask("words.board", { lang, board, rules })).marks : undefined;
}
