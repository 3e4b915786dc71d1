// What a student's phone remembers: a name, and the lists of the last few boards.

/** @import { ClockState } from "../board/clock.js" */
import { fold } from "../platform/folding.js";
import { isRecord, Store } from "../platform/storage.js";
import { languageOf } from "../platform/tables.js";

const SHEETS_KEPT = 20;

/**
 * @typedef {object} OwnSheet
 * @property {string} board The language and the faces.
 * @property {string[]} words
 * @property {ClockState} clock
 * @property {boolean} handedIn
 */

/**
 * @typedef {object} Student
 * @property {string} name
 * @property {string} team
 * @property {number} device Tells this student's codes from a namesake's.
 * @property {OwnSheet[]} sheets
 */

/** @type {Store<Student>} */
const store = new Store("student", {
  what: "Your class lists",
  version: 1,
  open(data) {
    const { name, team, device, sheets } = /** @type {Student} */ (data);
    const texts = [name, team, ...sheets.flatMap(({ board, words }) => [board, ...words])];
    const timed = sheets.every(({ clock }) => isRecord(clock));
    const sound = timed && texts.every((text) => typeof text === "string");
    return sound && device === (device & 0xffff) ? data : null;
  },
});

/** @returns {Student} */
export function student() {
  const [device] = crypto.getRandomValues(new Uint16Array(1));
  return store.read() ?? { name: "", team: "", device, sheets: [] };
}

/** @param {{ name: string, team: string }} who */
export function saveStudent(who) {
  store.write({ ...student(), ...who });
}

/** @param {string} board */
export function sheetFor(board) {
  return student().sheets.find((sheet) => folded(sheet.board) === folded(board));
}

/** @param {OwnSheet} sheet */
export function saveSheet(sheet) {
  store.write({ ...student(), sheets: [sheet, ...sheetsBut(sheet.board)].slice(0, SHEETS_KEPT) });
}

/** @param {string} board */
export function forgetSheet(board) {
  store.write({ ...student(), sheets: sheetsBut(board) });
}

/** @param {string} board */
function sheetsBut(board) {
  return student().sheets.filter((sheet) => folded(sheet.board) !== folded(board));
}

/** @param {string} board A stored face may be as its link wrote it: runic tt for t. */
function folded(board) {
  const [lang, ...faces] = board.split(" ");
  const language = languageOf(lang);
  return language ? [lang, ...faces.map((face) => fold(face, language))].join(" ") : board;
}
