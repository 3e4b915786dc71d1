// Making a pasted or shared text, and the corrections that came with it, the reader's own.

/** @import { CorrectionNote } from "./own-texts.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { areNotesSaved } from "../deck/notebook.js";
import { counted, el } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { button } from "./jobs.js";

/**
 * @param {StudiedText} text
 * @param {() => void} onKept
 */
export function keepOffer(text, onKept) {
  const { own, keys } = text.source;
  const count = counted(text.corrections.length, "correction");
  const what = own ? `this passage${text.corrections.length ? `, with ${count}` : ""}` : count;
  const message = keys.shared
    ? `Someone has shared ${what}. Nothing of yours has changed.`
    : "This text is not kept yet.";
  const label = own ? "Keep it" : "Keep the corrections";
  const keep = button(label, () => keepAndTell(text).then(onKept));
  return el("p", { class: "notice" }, el("span", {}, message), keep);
}

/** @param {StudiedText} text The corrections that it brings can be taken out again. */
export async function keepAndTell(text) {
  const { own } = text.source;
  const added = await text.keep();
  if (!areNotesSaved()) return;
  const run = () =>
    text.correct([], added).then(
      () => dismiss("study"),
      (error) => notify("study", messageOf(error)),
    );
  const count = counted(added.length, "new correction");
  const message = own
    ? `“${own.title}” is kept with your own texts${added.length ? `, with ${count}` : ""}.`
    : `${count} kept.`;
  const label = own ? "Undo the corrections" : "Undo";
  const lost = await overruled(text, added);
  const warning = lost ? ` The sender’s now go before yours in ${counted(lost, "word")}.` : "";
  notify("study", message + warning, added.length ? { label, run } : undefined);
}

/**
 * How many of the words that the reader had corrected now follow another correction.
 * @param {StudiedText} text
 * @param {CorrectionNote[]} added
 */
async function overruled({ notes, amended, language, uncorrected: { passage } }, added) {
  const ids = new Set(added.map(({ id }) => id));
  const corrections = notes.filter(({ id }) => !ids.has(id)).map(({ correction }) => correction);
  if (!ids.size || !corrections.length) return 0;
  const { words } = await ask("notebook.amend", { lang: language.code, passage, corrections });
  return words.filter(({ at }) => ids.has(notes[amended.get(at)?.by ?? -1]?.id)).length;
}
