// What a die shows of the bonus rules. `bonuses.py` defines those rules, checks them and scores.

/** @import { Rules } from "../platform/types.js" */
import { counted } from "../platform/dom.js";

/**
 * @typedef {object} Bonus
 * @property {string} [value] The face's points.
 * @property {string} [tile] As `2L` or `3W`.
 * @property {string[]} said Both, for a screen reader.
 */

/** @type {Record<string, number>} */
const FACTORS = { d: 2, t: 3, q: 4 };

/**
 * @param {string[]} faces
 * @param {Rules} rules
 * @returns {Bonus[]}
 */
export function bonusMarks(faces, rules) {
  const tiles = new Map(pairs(rules.tiles));
  const values = new Map(
    pairs(rules["letter-values"]).flatMap(([value, listed]) =>
      [...listed.matchAll(/\[(.+?)\]|./gu)].map(([one, several]) => [several ?? one, value]),
    ),
  );
  const worth = (/** @type {string} */ face) =>
    values.get(face) ?? [...face].reduce((sum, letter) => sum + (values.get(letter) ?? 1), 0);
  return faces.map((face, cell) => {
    if (!face || face === ".") return { said: [] };
    const [, size, kind] = /^([dtq])([lw])$/.exec(tiles.get(cell)?.toLowerCase() ?? "") ?? [];
    const said = [
      values.size ? counted(worth(face), "point") : "",
      kind ? `${kind === "l" ? "letter" : "whole score"} times ${FACTORS[size]}` : "",
    ];
    return {
      value: values.size ? String(worth(face)) : undefined,
      tile: kind && `${FACTORS[size]}${kind.toUpperCase()}`,
      said: said.filter(Boolean),
    };
  });
}

/**
 * @param {string} [setting] As `5-dl.10-tw`.
 * @returns {[number, string][]}
 */
function pairs(setting = "") {
  return [...setting.matchAll(/(\d+)[-:]([^.,;\s]+)/gu)].map(([, n, text]) => [Number(n), text]);
}
