// Board links: `#v=1&lang=ang&board=…`, with the rules as further keys.

/** @import { Language, Rules } from "./types.js" */
import { languageOf, languages, tables } from "./tables.js";

const VERSION = "1";
const MAX_LINK = 8000;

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
  if (v !== VERSION) {
    throw new Error(
      Number(v) > Number(VERSION)
        ? "This link was made by a newer version of Wordtafl."
        : `This link is damaged: it should start with v=${VERSION}.`,
    );
  }
  const language = languageOf(lang);
  if (!language) {
    const codes = languages.map(({ code }) => code).join(" or ");
    throw new Error(`This link is damaged: its language should be ${codes}.`);
  }
  if (board.includes("\ufffd") || board.includes("%")) {
    throw new Error("This link is damaged: its board was cut off or garbled.");
  }
  const ruleNames = [...tables.settings, ...languages.flatMap((l) => l.options.map((o) => o.name))];
  const only = (/** @type {boolean} */ rules) =>
    Object.fromEntries(Object.entries(rest).filter(([key]) => ruleNames.includes(key) === rules));
  return { language, board, rules: only(true), extra: only(false) };
}

/**
 * @param {{ language: Language, board?: string, rules?: Rules, extra?: Record<string, string> }} link
 * @returns {string} The fragment, with its `#`.
 */
export function writeLink({ language, board, rules, extra }) {
  const keys = { v: VERSION, lang: language.code, ...(board && { board }), ...rules, ...extra };
  return `#${new URLSearchParams(keys)}`;
}

/**
 * A board's faces by the exported tables alone, so that it shows before Python is ready.
 * @param {string} board
 * @param {Language} language
 * @returns {string[] | null} Nothing where only the engine can read it, or say what is wrong.
 */
export function facesOf(board, language) {
  const letterOf = (/** @type {string} */ written) => {
    const letter = language.keep_case.includes(written) ? written : written.toLowerCase();
    return language.foldings[letter] ?? letter;
  };
  const faces = [...board.matchAll(/\[([^[\]]{1,4})\]|[^\s/]/gu)].map(([whole, bracketed]) =>
    [...(bracketed ?? whole)].map(letterOf).join(""),
  );
  const known = (/** @type {string} */ face) =>
    face === "." || [...face].every((letter) => language.alphabet.includes(letter));
  return faces.every(known) && Math.sqrt(faces.length) in tables.neighbours ? faces : null;
}
