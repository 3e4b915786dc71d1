// All the corrections of a text, and undoing one.

/** @import { Correction } from "../platform/types.js" */
/** @import { CorrectionNote } from "./own-texts.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { el, fill } from "../platform/dom.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { parsesInFull } from "../words/inflection.js";
import { described } from "./correcting.js";
import { button, workingDialog } from "./jobs.js";

const SCOPES = { here: "", spelling: "Wherever it is spelt so.", lemma: "In every form." };
const LOST = "Not applied: its word is gone, or cannot be told from another.";
const OVERRULED = "Another correction goes before it.";

/**
 * @param {StudiedText} text
 * @param {CorrectionNote} note
 */
export async function withdraw(text, note) {
  await text.correct([], [note]);
  const run = () => {
    dismiss("study");
    text.correct([note.correction]).catch((error) => notify("study", messageOf(error)));
  };
  notify("study", `The correction of “${note.correction.anchor.word}” is undone.`, {
    label: "Redo",
    run,
  });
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
  const isClosest = [...text.amended.values()].some(({ by }) => by === at);
  const fault = text.unplaced.includes(at) ? LOST : !isClosest && scope !== "lemma" && OVERRULED;
  const what = el(
    "span",
    {},
    el("span", { lang: text.language.tag }, `${before} `, el("b", {}, anchor.word), ` ${after}`),
    el("br"),
    described({ ...correction, gloss: gloss || usual }, text),
    parse && el("small", {}, `, ${parsesInFull([parse], text.language)}`),
    el("small", {}, " ", fault ? el("b", {}, fault) : SCOPES[scope]),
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
