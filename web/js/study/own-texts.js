// Keeping, editing and deleting the reader's own texts.

/** @import { Correction, NotebookEntry, OwnText, Passage } from "../platform/types.js" */
import { addNotes, areNotesSaved, deleteNotes, isAbout, notesOf } from "../deck/notebook.js";
import { isNoteSaved, subjectOf, writeNote } from "../deck/notebook.js";
import { ask } from "../platform/engine.js";
import { askToPersist } from "../platform/keeping.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { tables } from "../platform/tables.js";
import { forget, remembered } from "./remembered.js";

/** @typedef {NotebookEntry & { text: OwnText }} TextNote */
/** @typedef {NotebookEntry & { correction: Correction }} CorrectionNote */

const WORDS_IN_A_TITLE = 5;

/** @param {string} lang */
export function textsOf(lang) {
  return /** @type {TextNote[]} */ (notesOf(lang).filter(({ text }) => text));
}

/**
 * A text as it now stands, by the id of any of its versions.
 * @param {string} lang
 * @param {string} id
 */
export function textNamed(lang, id) {
  return textsOf(lang).findLast((note) => note.id === id || note.replaces.includes(id));
}

/**
 * @param {string} lang
 * @param {TextNote | string} text A version of a kept text, or the subject of another.
 */
export function correctionsOf(lang, text) {
  const isOf = (/** @type {NotebookEntry} */ note) =>
    typeof text === "string" ? note.about === text : isAbout(note, text);
  return /** @type {CorrectionNote[]} */ (notesOf(lang).filter((n) => n.correction && isOf(n)));
}

/** @param {string} body Its first words, for a text without a title. */
export function titleFrom(body) {
  const words = body.trim().slice(0, 200).split(/\s+/);
  const start = [...words.slice(0, WORDS_IN_A_TITLE).join(" ")].slice(0, 60).join("");
  return words.length > WORDS_IN_A_TITLE ? `${start}…` : start;
}

/**
 * @param {string} lang
 * @param {OwnText} text
 * @param {string} [subject] Nothing for a text that is not kept.
 * @param {Passage} [known] Its analysis, if that has just been made.
 */
export function analysisOf(lang, text, subject = "", known) {
  return remembered({
    slot: `${subject}/passage`,
    input: JSON.stringify([lang, text.body, text.verse, text.numbers]),
    work: async () => known ?? ask("notebook.analyse", { lang, text, tell_verse: false }),
  });
}

/**
 * @param {string} lang
 * @param {OwnText} text
 * @param {Passage} passage Its analysis.
 * @param {object} [how]
 * @param {TextNote} [how.earlier] The version that was edited.
 * @param {AbortSignal} [how.signal] Calls it off, if nothing is written yet.
 */
export async function keepText(lang, text, passage, { earlier, signal } = {}) {
  const all = Object.keys(tables.languages).flatMap(textsOf);
  const held = all.reduce((sum, note) => sum + note.text.body.length, 0);
  const growth =
    text.body.length - (all.find(({ id }) => id === earlier?.id)?.text.body.length ?? 0);
  if (growth > 0 && held + growth > tables.limits.kept_texts) {
    const limit = tables.limits.kept_texts.toLocaleString("en");
    throw new Error(`Your texts may hold ${limit} characters in all. Delete one to make room.`);
  }
  const carried = earlier ? await carriedOver(earlier, passage) : [];
  signal?.throwIfAborted();
  const note = /** @type {TextNote} */ (writeNote(lang, { text }, earlier && [earlier]));
  const about = subjectOf(note);
  for (const { replaced, ...contents } of carried)
    writeNote(lang, { about, ...contents }, replaced);
  if (earlier && isNoteSaved(note)) forget(`${subjectOf(earlier)}/`);
  askToPersist();
  await analysisOf(lang, text, about, passage);
  return note;
}

/**
 * The corrections for a new version. If another tab has saved one first, they are copies of its own.
 * @param {TextNote} earlier
 * @param {Passage} passage
 */
async function carriedOver(earlier, passage) {
  const { lang } = earlier;
  const now = textNamed(lang, earlier.id);
  if (!now) return [];
  const isTwin = now.id !== earlier.id;
  const notes = correctionsOf(lang, now).filter((note) => !(isTwin && isAbout(note, earlier)));
  if (!notes.length) return [];
  const old = await analysisOf(lang, now.text, subjectOf(now));
  const corrections = notes.map(({ correction }) => correction);
  const moved = await ask("notebook.carry_over", { lang, old, new: passage, corrections });
  return notes.map((note, at) => ({
    correction: moved[at],
    time: note.time,
    replaced: isTwin ? [] : [note],
  }));
}

/**
 * Offer to put back what an edit has replaced, as a further edit.
 * @param {TextNote} saved
 * @param {OwnText} before
 * @param {(note: TextNote) => void} onUndo
 */
export function offerToUndoEdit(saved, before, onUndo) {
  const undo = async () => {
    dismiss("edited");
    const passage = await analysisOf(saved.lang, before);
    onUndo(await keepText(saved.lang, before, passage, { earlier: saved }));
    warnIfUnsaved();
  };
  const run = () => undo().catch((error) => notify("edited", messageOf(error), action));
  const action = { label: "Undo the edit", run };
  notify("edited", `“${saved.text.title}” is changed.`, action);
}

/**
 * Delete a text with its corrections, and offer to undo that.
 * @param {TextNote} note
 * @param {() => void} onUndo
 */
export function deleteText(note, onUndo) {
  const others = textsOf(note.lang).filter(({ id }) => id !== note.id);
  const isItsOwn = (/** @type {NotebookEntry} */ each) =>
    isAbout(each, note) && !others.some((other) => isAbout(each, other));
  const gone = [note, ...notesOf(note.lang).filter(isItsOwn)];
  deleteNotes(gone, { withEarlier: true });
  for (const id of [note.id, ...note.replaces]) forget(`${subjectOf({ id })}/`);
  dismiss("edited");
  forget("/"); // what was worked out before it was kept
  const topic = `deleted ${note.id}`;
  const run = () => {
    addNotes(gone);
    dismiss(topic);
    onUndo();
  };
  notify(topic, `“${note.text.title}” is deleted.`, { label: "Undo", run });
}

/** Say so if storage has refused a text or a correction. */
export function warnIfUnsaved() {
  if (areNotesSaved()) return dismiss("notebook");
  notify(
    "notebook",
    "This browser’s storage is full or blocked, so your latest text or correction lasts only until you leave this page. Delete a text to make room, or use Share to take it with you.",
  );
}
