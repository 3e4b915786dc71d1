// Buttons and dialogs whose work waits for the engine, and may be refused.

/** @import { Child } from "../platform/dom.js" */
import { openDialog } from "../platform/dialogs.js";
import { closeForm, el, fill } from "../platform/dom.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";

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
