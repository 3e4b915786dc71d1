// Bonus tiles and letter values. The engine says what each die shows of them.

/** @import { Language, Marks, Rules } from "../platform/types.js" */
import { ask } from "../platform/engine.js";
import { readFaces } from "../platform/folding.js";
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

/**
 * The same from the exported tables, since a clock may run before the engine has started. A test
 * holds the two to the same answers.
 * @param {string[]} faces
 * @param {Rules} rules
 * @param {Language} language
 * @returns {Marks}
 */
export function earlyMarks(faces, rules, language) {
  const listed = new Map(
    pairs(rules["letter-values"]).flatMap(([value, written]) =>
      (readFaces(written, language) ?? []).map((face) => [face, value]),
    ),
  );
  const worth = (/** @type {string} */ face) =>
    listed.get(face) ??
    [...face].reduce((sum, letter) => sum + (listed.get(letter) ?? tables.unlisted_value), 0);
  const valued = listed.size ? faces.filter((face) => face !== ".") : [];
  const tiles = pairs(rules.tiles).flatMap(([cell, name]) =>
    Object.hasOwn(tables.tiles, name.toLowerCase())
      ? [[cell, tables.tiles[name.toLowerCase()]]]
      : [],
  );
  const values = Object.fromEntries(valued.map((face) => [face, worth(face)]));
  return { values, tiles: Object.fromEntries(tiles) };
}

/**
 * @param {string} [setting] As `5-dl.10-tw`.
 * @returns {[number, string][]}
 */
function pairs(setting = "") {
  return [...setting.matchAll(/(\d+)[-:]([^.,;\s]+)/gu)].map(([, n, text]) => [Number(n), text]);
}
