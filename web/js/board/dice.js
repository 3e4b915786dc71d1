// What the engine needs to deal a board.

import { loadData } from "../platform/data.js";
import { newSeed } from "../platform/engine.js";
import { tables } from "../platform/tables.js";

/** The sizes of board that can be dealt, for a drop-down list. */
export const SIZES = tables.dealt_sides.map((side) => ({
  name: String(side),
  label: `${side} × ${side}`,
}));

/**
 * A language's dice for a size of board, and a seed to shake them by.
 * @param {string} lang
 */
export async function diceToShake(lang, side = tables.dealt_sides[0]) {
  const dice = (await loadData(lang, "dice"))[tables.dealt_sides.indexOf(side)];
  return { dice, seed: newSeed() };
}
