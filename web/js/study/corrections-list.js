// All the corrections of a text, and undoing one.

/** @import { Correction } from "../platform/types.js" */
/** @import { CorrectionNote } from "./own-texts.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { el, fill } from "../platform/dom.js";
import { dismiss } from "../platform/notices.js";
import { parsesInFull } from "../words/inflection.js";
import { described } from "./correcting.js";
import { button, workingDialog } from "./parts.js";

const SCOPES = { here: "", spelling: "Wherever it is spelt so.", lemma: "In every form." };
const LOST = "Not applied: its word is gone, or cannot be told from another.";

/**
 * @param {StudiedText} text
 * @param {CorrectionNote} note
 */
export async function withdraw(text, note) {
  await text.correct([], [note]);
  dismiss("study");
}

/** @param {StudiedText} text */
export function listCorrections(text) {
  return workingDialog("Corrections", async () => {
    const rows = text.corrections.map((correction, at) => row(text, correction, at));
    return [el("ul", { class: "corrections" }, rows)];
  });
}

/**
 * @param {StudiedText} text
 * @param {Correction} correction
 * @param {number} at
 */
function row(text, correction, at) {
  const { anchor, scope, parse, gloss, usual } = correction;
  const near = [anchor.before.split(" ").slice(-3), anchor.after.split(" ").slice(0, 3)];
  const [before, after] = near.map((words) => words.join(" "));
  const what = el(
    "span",
    {},
    el("span", { lang: text.language.tag }, `${before} `, el("b", {}, anchor.word), ` ${after}`),
    el("br"),
    described({ ...correction, gloss: gloss || usual }, text),
    parse && el("small", {}, `, ${parsesInFull([parse], text.language)}`),
    el("small", {}, " ", text.unplaced.includes(at) ? el("b", {}, LOST) : SCOPES[scope]),
  );
  /** @type {CorrectionNote | undefined} */
  let note = text.notes[at];
  const name = () => el("span", { class: "unseen" }, `: ${anchor.word}`);
  const toggle = async () => {
    [note] = await (note ? text.correct([], [note]) : text.correct([correction]));
    what.classList.toggle("undone", !note);
    fill(undo, note ? "Undo" : "Redo", name());
  };
  const undo = button(["Undo", name()], toggle, "quiet");
  return el("li", {}, what, note && undo);
}
