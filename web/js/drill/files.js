// Backups and the Anki export. Each function gives a sentence that says what it did.

/** @import { Language, NotebookEntry, RestoredDeck } from "../platform/types.js" */
import { askDeck, now } from "../deck/deck.js";
import { areNotesSaved, storedNotes } from "../deck/notebook.js";
import { allParts, isSaved } from "../deck/parts.js";
import { revise } from "../deck/revisions.js";
import { counted } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { base64Of, datedName, download } from "../platform/files.js";
import { lastSaved, noteSaved } from "../platform/keeping.js";
import { recordText } from "../platform/storage.js";
import { languageOf, tables } from "../platform/tables.js";

/** The records that a backup carries as they are stored, each with its own version. */
const OPTIONS = ["options", "drill-options", "preferences"];

export async function backUp() {
  const [stored, made] = [allParts(), now()];
  const records = OPTIONS.map((name) => [name, recordText(name)]);
  const options = Object.fromEntries(records.filter(([, text]) => text));
  const name = datedName("backup", "json");
  const faults = await ask("drill_deck.faults", { parts: Object.values(stored).flat() });
  const notes = storedNotes();
  const { text, unread } = await ask("drill_keeping.back_up", {
    stored,
    options,
    notes,
    now: made,
  });
  download(name, text, "application/json");
  noteSaved("deck", { time: made.time });
  const gap = faults.some(Boolean) ? " It lacks the part of your deck that cannot be read." : "";
  const lost = counted(unread, "text or correction", "texts or corrections");
  return `Your backup is ${name}.${gap}${unread ? ` It lacks ${lost} that cannot be read.` : ""}`;
}

/** @param {File} file */
export async function restore(file) {
  const data = await base64Of(file, tables.limits.backup_bytes, "This file");
  const [stored, held] = [allParts(), storedNotes()];
  const backup = await ask("drill_keeping.restore", {
    file: data,
    stored,
    notes: held,
    now: now(),
  });
  const { notes } = backup;
  const changed = backup.decks.filter(({ change }) => change);
  const parts = changed.map(({ lang, change }) => ({ lang, text: String(change) }));
  const differing = OPTIONS.map((name) => ({
    name,
    before: recordText(name),
    after: backup.options[name],
  })).filter(({ before, after }) => after && !saysTheSame(before, after));
  const brings = parts.length + notes.length > 0;
  if (!brings && !differing.length) return "Everything in this backup is here already.";
  // On a new device, the file is a backup of all that there is.
  const made =
    Object.keys(stored).length || held.length || lastSaved("deck").time ? 0 : backup.made;
  const { options } = revise({ file: file.name, made, parts, notes, options: differing });
  const lasts = isSaved() && areNotesSaved();
  return [
    brings && (lasts ? "Restored." : "Restored, but only until you leave this page."),
    ...changed.map(gainOf),
    notes.length > 0 && gainOfNotes(notes),
    options.length < differing.length && "Its options could not all be saved.",
    options.length > 0 && "Its options have replaced yours.",
  ]
    .filter(Boolean)
    .join(" ");
}

/**
 * A file that was saved anew may have its keys in another order.
 * @param {(string | null)[]} records As JSON.
 */
function saysTheSame(...records) {
  const sorted = (/** @type {string} */ _, /** @type {unknown} */ value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value;
  try {
    const [one, other] = records.map((text) => JSON.stringify(JSON.parse(text ?? ""), sorted));
    return one === other;
  } catch {
    return false;
  }
}

/** @param {RestoredDeck} deck */
function gainOf(deck) {
  const { lang, words, reviews, removed, dropped, sentences } = deck;
  const { cells, letters, lessons, places, dailies } = deck;
  const added = [
    counted(words, "word"),
    cells > 0 && counted(cells, "paradigm form"),
    letters > 0 && counted(letters, "rune"),
  ];
  const changes = [
    `${added.filter(Boolean).join(", ")} and ${counted(reviews, "review")} added`,
    lessons > 0 && `${counted(lessons, "more lesson")} finished`,
    places > 0 && `your place in ${counted(places, "lesson")} brought up to date`,
    dailies > 0 && `${counted(dailies, "board")} of the day added`,
    sentences > 0 && `${counted(sentences, "word")} given a sentence`,
    removed > 0 && `${removed} that you had removed taken out`,
    dropped > 0 && `${counted(dropped, "review")} that the backup undoes or corrects taken out`,
  ];
  return `${languageOf(lang)?.name ?? lang}: ${changes.filter(Boolean).join("; ")}.`;
}

/** @param {NotebookEntry[]} notes */
function gainOfNotes(notes) {
  const texts = notes.filter(({ text }) => text).length;
  const corrections = notes.filter(({ correction }) => correction).length;
  const undone = notes.length - texts - corrections;
  const gone = undone ? `; any that the backup has undone taken out` : "";
  return `Read: ${counted(texts, "text")} and ${counted(corrections, "correction")} added or updated${gone}.`;
}

/** @param {Language} language */
export async function exportForAnki(language) {
  const { text, notes, left_out: leftOut } = await askDeck("drill_deck.anki", language.code, {});
  if (!notes) return `Your ${language.name} deck has no words to export yet.`;
  const name = `wordtafl-${language.code}-anki.txt`;
  download(name, text, "text/plain");
  const gap = leftOut ? ` It leaves out ${counted(leftOut, "word")} without a gloss.` : "";
  return `${name} has ${counted(notes, "word")}. In Anki, choose File, then Import.${gap}`;
}
