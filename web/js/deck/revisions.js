// Restores and corrections of dates, which can be undone for a week, the latest first.
//
// Their parts are not joined with the others meanwhile, so deleting them takes back what they
// brought and nothing that has been done since.

/** @import { NotebookEntry } from "../platform/types.js" */
import { isMoment, isRecent, lastSaved, noteSaved } from "../platform/keeping.js";
import { applyLettering } from "../platform/preferences.js";
import { isRecord, recordText, setRecordText, Store } from "../platform/storage.js";
import { addNotes, deleteNotes, isAbout, notesNamed, notesOf, subjectOf } from "./notebook.js";
import { addPart, deleteParts, partsNamed } from "./parts.js";

/**
 * @typedef {object} Occasion
 * @property {string} file The name of the one restored. A correction has none.
 * @property {number} made When the file was made, if that becomes the date of the last backup.
 * @property {number} trueTime For a correction, about when it is if the clock proves to be slow.
 */
/** @typedef {{ name: string, before: string | null, after: string }} Replaced A record of options. */
/** @typedef {Occasion & { time: number, parts: string[], notes: string[], options: Replaced[] }} Revision */
/** @typedef {Occasion & { parts: { lang: string, text: string }[], notes: NotebookEntry[], options: Replaced[] }} Draft */

/** @type {Store<Revision[]>} */
const store = new Store("revisions", {
  what: "The record of your restores",
  version: 2,
  open(data) {
    const read = data.map((/** @type {object} */ revision) => ({ notes: [], ...revision }));
    return read.every(isRevision) ? read : null;
  },
});

/** @param {any} revision */
function isRevision({ time, trueTime, made, file, parts, notes, options }) {
  const texts =
    [parts, notes].every(Array.isArray) &&
    [file, ...parts, ...notes].every((text) => typeof text === "string");
  return texts && [time, trueTime, made].every(isMoment) && options.every(isRecord);
}

/** Those that can be undone, the latest last. */
export function revisions() {
  return (store.read() ?? [])
    .filter(({ time, trueTime }) => isRecent(time) || isRecent(trueTime))
    .filter(({ parts }) => partsNamed(parts).length === parts.length);
}

/**
 * @param {Partial<Draft>} draft
 * @returns {Revision} With the options that storage took.
 */
export function revise({
  file = "",
  made = 0,
  trueTime = 0,
  parts = [],
  notes = [],
  options = [],
}) {
  addNotes(notes);
  const revision = {
    time: Date.now(),
    file,
    made,
    trueTime,
    parts: parts.map(({ lang, text }) => addPart(lang, text)),
    notes: notes.map(({ id }) => id),
    options: options.filter(({ name, after }) => setRecordText(name, after)),
  };
  applyLettering();
  if (made) noteSaved("deck", { time: made });
  store.write([...revisions(), revision]);
  return revision;
}

/** @returns {Draft | null} What would make the latest again, if there was one to undo. */
export function undoRevision() {
  const earlier = revisions();
  const last = earlier.pop();
  if (!last) return null;
  const parts = partsNamed(last.parts);
  const options = last.options.filter(({ name, after }) => recordText(name) === after);
  const notes = untouched(notesNamed(last.notes));
  deleteParts(last.parts);
  deleteNotes(notes);
  for (const { name, before } of options) setRecordText(name, before);
  applyLettering();
  if (last.made && lastSaved("deck").time === last.made) noteSaved("deck", { time: 0 });
  store.write(earlier);
  return { ...last, parts, notes, options };
}

/** @param {NotebookEntry[]} restored A text that has been corrected since stays, with all its notes. */
function untouched(restored) {
  const ids = new Set(restored.map(({ id }) => id));
  const since = [...new Set(restored.map(({ lang }) => lang))]
    .flatMap(notesOf)
    .filter(({ id }) => !ids.has(id));
  const subjects = new Set(since.map(({ about }) => about));
  const corrected = restored.filter((note) => subjects.has(subjectOf(note)));
  return restored.filter((note) => !corrected.some((text) => note === text || isAbout(note, text)));
}
