// The drill board in hand, kept over a reload or a look at the deck, with its hints and
// how far its new words have been taught.
//
// It is in sessionStorage, which each tab has to itself. Its reviews are in the deck already.

/** @import { DrillBoard } from "../platform/types.js" */
import { askDeck } from "../deck/deck.js";
import { languageOf } from "../platform/tables.js";
import { versionFault } from "../platform/versions.js";

const KEY = "wordtafl.drill-board";
const VERSION = 4;

/** @type {string | undefined} The record as this page last wrote it, in case storage is blocked. */
let written;

/**
 * @param {string} lang
 * @param {DrillBoard | null} board Nothing, once it is finished.
 * @param {boolean} [aside] Whether the learner has left it for now.
 */
export function saveOpenBoard(lang, board, aside = false) {
  written = board ? JSON.stringify({ v: VERSION, lang, board, aside }) : "";
  try {
    if (written) sessionStorage.setItem(KEY, written);
    else sessionStorage.removeItem(KEY);
  } catch {
    // The deck has said that storage is blocked. A reload deals a new board.
  }
}

/**
 * The board put aside, without the words drilled or removed since. Nothing if that was all.
 * @param {string} lang
 */
export async function boardToGoOnWith(lang) {
  const open = readOpenBoard();
  if (open?.language.code !== lang) return null;
  const clues = await askDeck("drill.resume", lang, { clues: open.board.clues });
  return clues.some(({ grade }) => !grade) ? { ...open.board, clues } : null;
}

export function readOpenBoard() {
  try {
    /** @type {{ v: number, lang: string, board: DrillBoard, aside?: boolean }} */
    const {
      v,
      lang,
      board,
      aside = false,
    } = JSON.parse(written ?? sessionStorage.getItem(KEY) ?? "");
    const language = languageOf(lang);
    const sound = board.clues.every(
      ({ lemma, key, path }) => lemma.id && path.map((cell) => board.faces[cell]).join("") === key,
    );
    return !versionFault(v, VERSION) &&
      language &&
      sound &&
      [board.new, board.taught ?? []].every(Array.isArray)
      ? { language, board, aside }
      : null;
  } catch {
    return null;
  }
}
