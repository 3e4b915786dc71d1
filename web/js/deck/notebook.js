// The reader's own texts and corrections in localStorage, a note under each key.
//
// A note is written once. A change is a new note that names those it replaces, so no tab can
// overwrite another's work, and a text that two of them edit is kept in both versions.

/** @import { Correction, NotebookEntry, OwnText } from "../platform/types.js" */
import { freshId, isRecord, recordNames, recordText, setRecordText } from "../platform/storage.js";
import { DAMAGED, versionFault } from "../platform/versions.js";

const PREFIX = "notebook.";
const VERSION = 1;

/** @type {OwnText} */
const TEXT = { title: "", body: "", verse: false, numbers: [] };
/** @type {Correction} */
const CORRECTION = {
  anchor: { before: "", word: "", after: "", nth: 0, of: 0, distinct: false },
  scope: "here",
  kind: "word",
  lemma: "",
  headword: "",
  pos: "",
  usual: "",
  parse: "",
  gloss: "",
};

/** @type {Map<string, NotebookEntry>} By id, what storage would not take. It lasts as long as the page. */
const unsaved = new Map();

addEventListener("beforeunload", (event) => areNotesSaved() || event.preventDefault());

/** @param {{ id: string }} version What the corrections of this version of a text are about. */
export function subjectOf({ id }) {
  return `own:${id}`;
}

/**
 * One that another device made to an earlier version holds too.
 * @param {NotebookEntry} note
 * @param {NotebookEntry} version
 */
export function isAbout({ about }, { id, replaces }) {
  return [id, ...replaces].some((id) => about === subjectOf({ id }));
}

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
  const id = freshId();
  const replaces = earlier.flatMap((note) => [...note.replaces, note.id]);
  const time = Math.max(Date.now(), ...earlier.map((note) => note.time + 1));
  const empty = { text: null, correction: null, about: "" };
  const note = { id, lang, time, replaces, ...empty, ...contents };
  addNotes([note]);
  if (isNoteSaved(note)) deleteNotes(earlier, { withEarlier: true });
  return note;
}

/** @param {NotebookEntry[]} notes */
export function addNotes(notes) {
  for (const note of notes) unsaved.set(note.id, note);
  saveWaiting();
}

/** @param {NotebookEntry[]} notes Unless `withEarlier`, any that they replaced stand again. */
export function deleteNotes(notes, { withEarlier = false } = {}) {
  const ids = notes.flatMap(({ id, replaces }) => (withEarlier ? [id, ...replaces] : [id]));
  for (const id of ids) if (!unsaved.delete(id)) setRecordText(PREFIX + id, null);
  saveWaiting();
}

/** @param {NotebookEntry} note */
export function isNoteSaved({ id }) {
  return !unsaved.has(id);
}

/** Whether every note so far will outlast the page. */
export function areNotesSaved() {
  return unsaved.size === 0;
}

/**
 * @param {() => void} listener Called when another tab has changed the notebook.
 * @param {AbortSignal} signal Ends the watch.
 */
export function onNotesChanged(listener, signal) {
  let timer = 0;
  const heard = (/** @type {StorageEvent} */ { key }) => {
    if (key !== null && !key.includes(PREFIX)) return;
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || listener(), 100); // an edit is several notes
  };
  addEventListener("storage", heard, { signal });
}

/** A correction waits for its text, lest it replace one of the version that is stored. */
function saveWaiting() {
  const save = (/** @type {NotebookEntry} */ note) =>
    setRecordText(PREFIX + note.id, jsonOf(note)) && unsaved.delete(note.id);
  const refused = [...unsaved.values()].filter((note) => note.text && !save(note)).map(subjectOf);
  for (const note of unsaved.values()) if (!note.text && !refused.includes(note.about)) save(note);
}

/** @param {NotebookEntry} note */
function jsonOf(note) {
  return JSON.stringify({ v: VERSION, ...note });
}

function everyNote() {
  const names = recordNames().filter((name) => name.startsWith(PREFIX));
  const stored = names.map((name) => [name, recordText(name) ?? ""]);
  return [...stored, ...[...unsaved].map(([id, note]) => [PREFIX + id, jsonOf(note)])];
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
    isShaped(note, { id: "", lang: "", time: 0, about: "", replaces: [] }) &&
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
  if (Array.isArray(model)) return Array.isArray(value);
  if (!isRecord(model)) return typeof value === typeof model;
  return isRecord(value) && Object.keys(model).every((name) => isShaped(value[name], model[name]));
}
