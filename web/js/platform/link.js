// Board links: `#v=1&lang=ang&board=…`, with the rules as further keys.

/** @import { Language, Rules } from "./types.js" */
import { languageOf, languages, tables } from "./tables.js";
import { DAMAGED, versionFault } from "./versions.js";

const VERSION = 1;
const MAX_LINK = 8000;
/** The limit on a link that carries a word list. */
export const MAX_LIST_LINK = 1_500_000;
export const SHORTEST_TIME = 1;
const UNTIMED = "untimed";

/**
 * @typedef {object} BoardLink
 * @property {Language} language
 * @property {string} board As written, and empty if the link has none. The engine judges it.
 * @property {Rules} rules
 * @property {Record<string, string>} extra The keys that are neither of these.
 */

/**
 * @param {string} hash
 * @param {number} limit The most characters that the link may have.
 * @returns {BoardLink | null} Nothing for a page without a link.
 * @throws {Error} With a sentence that says what is wrong with the link.
 */
export function readLink(hash, limit = MAX_LINK) {
  const text = hash.replace(/^#/, "");
  if (!text) return null;
  if (text.length > limit) throw new Error(`This link is longer than ${limit} characters.`);
  // Mail and chat programs sometimes escape the ampersands.
  const keys = Object.fromEntries(new URLSearchParams(text.replaceAll("&amp;", "&")));
  const { v, lang, board = "", ...rest } = keys;
  const fault = versionFault(/^[1-9]\d*$/.test(v) ? Number(v) : v, VERSION);
  if (fault === DAMAGED) throw damaged(`it should start with v=${VERSION}`);
  if (fault) throw new Error(`This link ${fault}.`);
  const language = languageOf(lang);
  if (!language) {
    throw damaged(`its language should be ${languages.map(({ code }) => code).join(" or ")}`);
  }
  if (board.includes("\ufffd") || board.includes("%")) {
    throw damaged("its board was cut off or garbled");
  }
  const own = languages.flatMap(({ options }) => options.map(({ name }) => name));
  const ruleNames = [...Object.keys(tables.settings), ...own];
  const only = (/** @type {boolean} */ rules) =>
    Object.fromEntries(Object.entries(rest).filter(([key]) => ruleNames.includes(key) === rules));
  return { language, board, rules: only(true), extra: only(false) };
}

/**
 * @param {{ language: Language, board?: string, rules?: Rules, extra?: Record<string, string> }} link
 * @returns {string} The fragment, with its `#`.
 */
export function writeLink({ language, board, rules, extra }) {
  const keys = {
    v: `${VERSION}`,
    lang: language.code,
    ...(board && { board }),
    ...rules,
    ...extra,
  };
  return `#${new URLSearchParams(keys)}`;
}

/**
 * The key `time`.
 * @param {Record<string, string>} keys
 * @param {{ usual: number, longest: number }} seconds Those of the page that the link is for.
 * @returns {number | null} Seconds, or nothing for an untimed round.
 */
export function timeIn({ time }, { usual, longest }) {
  const seconds = time === UNTIMED ? null : Number(time ?? usual);
  if (isTime(seconds, { longest })) return seconds;
  throw damaged(`its time should be ${UNTIMED}, or from ${SHORTEST_TIME} to ${longest} seconds`);
}

/** @param {number | null} seconds */
export function writeTime(seconds) {
  return String(seconds ?? UNTIMED);
}

/**
 * @param {unknown} time
 * @param {{ longest: number }} seconds
 */
export function isTime(time, { longest }) {
  const seconds = Number.isInteger(time) ? Number(time) : 0;
  return time === null || (seconds >= SHORTEST_TIME && seconds <= longest);
}

/**
 * @param {Record<string, string>} keys
 * @param {string} name
 * @param {number} usual
 * @param {number} least
 * @param {number} most
 */
export function numberIn(keys, name, usual, least, most) {
  const text = keys[name] ?? String(usual);
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw damaged(`its ${name} should be from ${least} to ${most}`);
}

/** @param {string} how */
export function damaged(how) {
  return new Error(`This link ${DAMAGED}: ${how}.`);
}
