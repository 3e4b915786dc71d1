// Dialogs over the page, which Back closes.

/** @import { Child } from "./dom.js" */
import { el, fill } from "./dom.js";
import { messageOf } from "./notices.js";
import { step } from "./steps.js";

/**
 * @param {string} label
 * @param {...(Child | Child[])} children
 */
export function openDialog(label, ...children) {
  const dialog = el("dialog", { "aria-label": label }, ...children);
  present(dialog);
  return dialog;
}

/** @param {HTMLDialogElement} dialog It is on the page until it closes, which Back also does. */
export function present(dialog) {
  const leave = step(() => dialog.close());
  const gone = () => {
    leave();
    dialog.remove();
  };
  dialog.addEventListener("close", gone, { once: true });
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * @param {string} question
 * @param {string} yes The label of the button that agrees.
 * @returns {Promise<boolean>}
 */
export function confirmed(question, yes, no = "Cancel") {
  const buttons = [el("button", {}, no), el("button", { class: "primary", value: "yes" }, yes)];
  const form = el("form", { method: "dialog", class: "row" }, buttons);
  const dialog = openDialog(yes, el("p", {}, question), form);
  // Left to the browser, one Esc may also close the dialog that the question is about.
  dialog.addEventListener("keydown", (event) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    event.stopPropagation();
    dialog.close();
  });
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/**
 * A dialog that is typed into, and does not let go of its text without a question.
 * @param {string} title
 * @param {Child[]} fields
 * @param {string} action The label of the button that saves.
 * @param {() => Promise<unknown>} onSave What it throws is shown in the dialog.
 */
export function formDialog(title, fields, action, onSave) {
  const fault = el("div", { role: "alert" });
  const submit = el("button", { class: "primary" }, action);
  const cancel = el("button", { type: "button", onclick: () => dialog.close() }, "Cancel");
  const buttons = [submit, cancel];
  const form = el("form", { onsubmit }, fields, fault, el("div", { class: "row" }, buttons));
  const entered = () =>
    JSON.stringify(
      [...form.elements]
        .filter((each) => !each.matches("[type=radio]:not(:checked), [type=search]"))
        .map((each) => Reflect.get(each, "value"))
        .filter(Boolean),
    );
  let kept = entered();

  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await onSave();
      kept = entered();
      dialog.close();
    } catch (error) {
      fill(fault, el("p", { class: "notice" }, messageOf(error)));
    }
    submit.disabled = false;
  }

  const dialog = openDialog(title, el("h2", {}, title), form);
  guarded(dialog, () => entered() !== kept);
  return dialog;
}

/**
 * A browser need not let a page refuse Esc or Back, so the dialog closes and is shown again.
 * @param {HTMLDialogElement} dialog
 * @param {() => boolean} isUnsaved
 * @returns {Promise<void>} Settles when it has closed for good.
 */
export async function guarded(dialog, isUnsaved) {
  const warn = (/** @type {Event} */ event) => isUnsaved() && event.preventDefault();
  const closing = () =>
    new Promise((done) => dialog.addEventListener("close", done, { once: true }));
  /** @type {HTMLElement | undefined} */
  let typedIn;
  dialog.addEventListener("input", ({ target }) => (typedIn = /** @type {HTMLElement} */ (target)));
  addEventListener("beforeunload", warn);
  await closing();
  while (isUnsaved()) {
    present(dialog);
    typedIn?.focus();
    const closed = closing();
    if (await confirmed("What you typed is not saved.", "Discard it", "Keep typing")) {
      dialog.close();
      break;
    }
    await closed;
  }
  removeEventListener("beforeunload", warn);
}
