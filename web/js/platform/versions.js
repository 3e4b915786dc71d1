// What every reader of a link or a stored record says of one that it cannot open.

export const DAMAGED = "is damaged";
const NEWER = "comes from a newer version of Wordtafl";

/**
 * @param {unknown} version As the record gives it.
 * @param {number} latest The latest that this release knows.
 * @returns {string} The fault, to follow the record's name. Empty if there is none.
 */
export function versionFault(version, latest) {
  if (!Number.isInteger(version) || Number(version) < 1) return DAMAGED;
  return Number(version) > latest ? NEWER : "";
}
