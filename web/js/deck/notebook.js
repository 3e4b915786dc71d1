// The reader's own texts and corrections in localStorage, a note under each key.
//
// A note is written once. A change is a new note that names those it replaces, so no tab can
// overwrite another's work, and a text that two of them edit is kept in both versions.

/** @import { Correction, NotebookEntry, OwnText } from "../platform/types.js" */
import { isRecord, recordNames, recordText, setRecordText } from "../platform/storage.js";
import { DAMAGED, versionFault } from "../platform/versions.js";

const PREFIX = "notebook.";
const VERSION = 1;

/** @type {OwnText} */
const TEXT = { title: "", body: "", verse: false, first: 0 };
/** @type {Correction} */
const CORRECTION = {
  anchor: { before: "", word: "", after: "", nth: 0, of: 0, distinct: false },
  ...{ scope: "here", kind: "word", lemma: "", headword: "", pos: "", usual: "" },
  ...{ parse: "", gloss: "" },
};

/** @type {Map<string, string>} What storage would not take. It lasts as long as the page. */
const unsaved = new Map();

/** The JSON of every note, readable or not. */
export function storedNotes() {
  return everyNote().map(([, text]) => text);
}

/**
 * Those that no other replaces, oldest first.
 * @param {string} lang
 */
export function notesOf(lang) {
  const notes = readable().filter((note) => note.lang === lang);
  const replaced = new Set(notes.flatMap(({ replaces }) => replaces));
  return notes
    .filter(({ id }) => !replaced.has(id))
    .sort((a, b) => a.time - b.time || (a.id < b.id ? -1 : 1));
}

/** @param {string[]} ids */
export function notesNamed(ids) {
  return readable().filter(({ id }) => ids.includes(id));
}

/** Those that this release cannot read, each with its fault and a way to delete it. */
export function unreadNotes() {
  return everyNote().flatMap(([name, text]) => {
    const { fault } = inspect(text);
    return fault ? [{ fault, remove: () => setRecordText(name, null) }] : [];
  });
}

/**
 * Store a new note in place of others, which stay until it is safe.
 * @param {string} lang
 * @param {Partial<NotebookEntry>} contents
 * @param {NotebookEntry[]} [earlier]
 */
export function writeNote(lang, contents, earlier = []) {
  const id = crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
  const replaces = earlier.flatMap((note) => [...note.replaces, note.id]);
  const time = Math.max(Date.now(), ...earlier.map((note) => note.time + 1));
  const empty = { text: null, correction: null, about: "" };
  const note = addNote({ id, lang, time, replaces, ...empty, ...contents });
  if (isNoteSaved(note)) deleteNotes(earlier);
  return note;
}

/** @param {NotebookEntry} note */
export function addNote(note) {
  unsaved.set(nameOf(note), JSON.stringify({ v: VERSION, ...note }));
  saveWaiting();
  return note;
}

/** @param {NotebookEntry[]} notes Unless `withEarlier`, any that they replaced stand again. */
export function deleteNotes(notes, { withEarlier = false } = {}) {
  const ids = notes.flatMap(({ id, replaces }) => (withEarlier ? [id, ...replaces] : [id]));
  for (const name of ids.map((id) => nameOf({ id }))) {
    if (!unsaved.delete(name)) setRecordText(name, null);
  }
  saveWaiting();
}

/** @param {NotebookEntry} note */
export function isNoteSaved(note) {
  return !unsaved.has(nameOf(note));
}

/** Whether every note so far will outlast the page. */
export function areNotesSaved() {
  return unsaved.size === 0;
}

/**
 * @param {() => void} listener Called when another tab has changed the notebook.
 * @returns {() => void} Stops listening.
 */
export function onNotesChanged(listener) {
  let timer = 0;
  const heard = (/** @type {StorageEvent} */ { key }) => {
    if (key !== null && !key.includes(PREFIX)) return;
    clearTimeout(timer);
    timer = setTimeout(listener, 100); // an edit is several notes
  };
  addEventListener("storage", heard);
  return () => {
    clearTimeout(timer);
    removeEventListener("storage", heard);
  };
}

function saveWaiting() {
  for (const [name, text] of unsaved) if (setRecordText(name, text)) unsaved.delete(name);
}

/** @returns {[string, string][]} */
function everyNote() {
  const names = recordNames().filter((name) => name.startsWith(PREFIX));
  /** @type {[string, string][]} */
  const stored = names.map((name) => [name, recordText(name) ?? ""]);
  return [...stored, ...unsaved];
}

function readable() {
  return everyNote().flatMap(([, text]) => inspect(text).note ?? []);
}

/**
 * @param {string} json
 * @returns {{ note?: NotebookEntry, fault?: string }}
 */
function inspect(json) {
  const { v, ...note } = JSON.parse(json || "{}");
  const sound =
    isShaped(note, { id: "", lang: "", time: 0, about: "" }) &&
    Array.isArray(note.replaces) &&
    (note.text === null || isShaped(note.text, TEXT)) &&
    (note.correction === null || isShaped(note.correction, CORRECTION));
  const fault = versionFault(v, VERSION) || (sound ? "" : DAMAGED);
  return fault ? { fault } : { note };
}

/**
 * @param {unknown} value
 * @param {unknown} model
 * @returns {boolean}
 */
function isShaped(value, model) {
  if (!isRecord(model)) return typeof value === typeof model;
  return isRecord(value) && Object.keys(model).every((name) => isShaped(value[name], model[name]));
}

/** @param {{ id: string }} note */
function nameOf({ id }) {
  return PREFIX + id;
}
