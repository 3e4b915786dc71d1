// Small parts that the ways of studying a text share.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, LeftOut } from "../platform/types.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { areNotesSaved } from "../deck/notebook.js";
import { openDialog } from "../platform/dialogs.js";
import { closeForm, counted, el, fill, joined } from "../platform/dom.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";

const MOST_NAMED = 200;

/**
 * A button whose work may be refused. It does one thing at a time.
 * @param {Child | Child[]} label
 * @param {() => unknown} job
 * @param {string} [look] Its class.
 */
export function button(label, job, look) {
  let busy = false;
  const onclick = async () => {
    if (busy) return;
    busy = true;
    dismiss("study");
    try {
      await job();
    } catch (error) {
      notify("study", messageOf(error));
    }
    busy = false;
  };
  return el("button", { type: "button", class: look, onclick }, label);
}

/**
 * A dialog that opens at once, and is filled when the engine has answered.
 * @param {string} title
 * @param {(dialog: HTMLDialogElement) => Promise<Child[]>} contents
 */
export async function workingDialog(title, contents) {
  const body = el("div", {}, el("p", { class: "aside", role: "status" }, "One moment…"));
  const heading = el("h2", { tabindex: "-1", autofocus: true }, title);
  const dialog = openDialog(title, heading, body, closeForm());
  dialog.classList.add("study-dialog");
  try {
    fill(body, await contents(dialog));
    /** @type {HTMLElement | null} */ (body.querySelector(".primary"))?.focus();
  } catch (error) {
    fill(body, el("p", { class: "notice", role: "alert" }, messageOf(error)));
  }
}

/**
 * @param {LeftOut[]} groups
 * @param {Language} language
 */
export function leftOutView(groups, language) {
  const count = groups.reduce((sum, { words }) => sum + words.length, 0);
  const rows = groups.flatMap(({ reason, words }) => {
    const named = words.slice(0, MOST_NAMED).map((word) => cited(word, language));
    const more = words.length > MOST_NAMED && ` and ${words.length - MOST_NAMED} more`;
    return [el("dt", {}, reason), el("dd", {}, joined(named, ", "), more)];
  });
  const summary = el("summary", {}, `${counted(count, "word")} left out`);
  const list = el("dl", { class: "terms" }, rows);
  return count > 0 && el("details", { class: "left-out", open: count <= 12 }, summary, list);
}

/**
 * @param {string} word
 * @param {Language} language
 */
export function cited(word, { tag }) {
  return el("i", { lang: tag, translate: "no" }, word);
}

/** @param {StudiedText} text */
export function wayBack(text) {
  return el(
    "a",
    { href: text.address(text.chosen ? { line: String(text.numbers[0]) } : {}), class: "way-back" },
    "Back to the text",
  );
}

/** Say so if storage has refused a text or a correction. */
export function warnIfUnsaved() {
  if (areNotesSaved()) return dismiss("notebook");
  notify(
    "notebook",
    "This browser’s storage is full or blocked, so your latest text or correction lasts only until you leave this page. Delete a text to make room, or use Share to take it with you.",
  );
}

addEventListener("beforeunload", (event) => areNotesSaved() || event.preventDefault());
