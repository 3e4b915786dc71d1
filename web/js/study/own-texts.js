// Keeping, editing and deleting the reader's own texts.

/** @import { Correction, Language, NotebookEntry, OwnText, Passage } from "../platform/types.js" */
import { addNote, deleteNotes, notesOf, writeNote } from "../deck/notebook.js";
import { ask } from "../platform/engine.js";
import { askToPersist } from "../platform/keeping.js";
import { writeLink } from "../platform/link.js";
import { dismiss, notify } from "../platform/notices.js";
import { tables } from "../platform/tables.js";
import { forget, remembered } from "./remembered.js";

/** @typedef {NotebookEntry & { text: OwnText }} TextNote */
/** @typedef {NotebookEntry & { correction: Correction }} CorrectionNote */

/** In characters. A browser stores some five million, and the decks need their share. */
const MOST_KEPT = 2_000_000;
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
 * @param {string} about
 */
export function correctionsOf(lang, about) {
  const notes = notesOf(lang).filter((note) => note.correction && note.about === about);
  return /** @type {CorrectionNote[]} */ (notes);
}

/** @param {NotebookEntry} note What the corrections of any version of this text are about. */
export function subjectOf({ id, replaces }) {
  return `own:${replaces[0] ?? id}`;
}

/**
 * @param {Language} language
 * @param {Record<string, string>} [extra]
 */
export function addressOf(language, extra) {
  return writeLink({ language, extra });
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
    input: JSON.stringify([lang, text.body, text.verse, text.first]),
    work: async () => known ?? ask("notebook.analyse", { lang, text, tell_verse: false }),
  });
}

/**
 * @param {string} lang
 * @param {OwnText} text
 * @param {Passage} passage Its analysis.
 * @param {TextNote} [earlier] The version that was edited, whose corrections follow their words.
 */
export async function keepText(lang, text, passage, earlier) {
  const others = Object.keys(tables.languages).flatMap(textsOf);
  const held = others.reduce((sum, note) => sum + note.text.body.length, 0);
  if (held + text.body.length - (earlier?.text.body.length ?? 0) > MOST_KEPT) {
    const limit = MOST_KEPT.toLocaleString("en");
    throw new Error(`Your texts may hold ${limit} characters in all. Delete one to make room.`);
  }
  const notes = earlier ? correctionsOf(lang, subjectOf(earlier)) : [];
  const corrections = notes.map(({ correction }) => correction);
  const old = earlier && notes.length && (await analysisOf(lang, earlier.text, subjectOf(earlier)));
  const moved = old
    ? await ask("notebook.carry_over", { lang, old, new: passage, corrections })
    : [];
  const note = /** @type {TextNote} */ (writeNote(lang, { text }, earlier && [earlier]));
  moved.forEach((correction, at) => {
    const { about, time } = notes[at];
    const isMoved = JSON.stringify(correction) !== JSON.stringify(corrections[at]);
    if (isMoved) writeNote(lang, { about, time, correction }, [notes[at]]);
  });
  askToPersist();
  await analysisOf(lang, text, subjectOf(note), passage);
  return note;
}

/**
 * Delete a text with its corrections, and offer to undo that.
 * @param {TextNote} note
 * @param {() => void} onUndo
 */
export function deleteText(note, onUndo) {
  const [{ lang, id }, subject] = [note, subjectOf(note)];
  const hasTwin = textsOf(lang).some((other) => other.id !== id && subjectOf(other) === subject);
  const gone = [note, ...notesOf(lang).filter(({ about }) => !hasTwin && about === subject)];
  deleteNotes(gone, { withEarlier: true });
  forget(`${subject}/`);
  const topic = `deleted ${id}`;
  const run = () => {
    gone.forEach(addNote);
    dismiss(topic);
    onUndo();
  };
  notify(topic, `“${note.text.title}” is deleted.`, { label: "Undo", run });
}
