// Opens a word's card over the page. The card's own code loads on first use.

/** @import { Subject } from "./card.js" */
import { notLoaded } from "../platform/data.js";
import { closeForm, el, fill } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { step } from "../platform/steps.js";

const DOUBLE_TAP_MS = 350;

/** @param {Subject} subject */
export async function openCard(subject) {
  const body = el("div", {}, el("p", { class: "aside" }, "Looking it up…"));
  const dialog = el(
    "dialog",
    {
      class: "card-dialog",
      "aria-label": "Card",
    },
    body,
    closeForm(),
  );
  const close = () => dialog.close();
  const leave = step(close);
  addEventListener("hashchange", close);
  dialog.addEventListener("close", () => {
    leave();
    removeEventListener("hashchange", close);
    dialog.remove();
  });
  closeOnBackdrop(dialog);
  document.body.append(dialog);
  dialog.showModal();
  try {
    const card = await (await import("./card.js").catch(notLoaded)).wordCard(subject);
    fill(body, card);
    card.querySelector("h2")?.focus();
    if (subject.form) card.querySelector("td mark")?.scrollIntoView({ block: "nearest" });
  } catch (error) {
    fill(body, el("p", { class: "notice", role: "alert" }, messageOf(error)));
  }
}

/**
 * A click outside closes the card. The rest of a double click that opened it does nothing, on the
 * backdrop or on whatever button now lies under the pointer.
 * @param {HTMLDialogElement} dialog
 */
function closeOnBackdrop(dialog) {
  const opened = performance.now();
  let [opening, secondTap, pressedOutside] = [true, false, false];

  const isOutside = (/** @type {MouseEvent} */ { target, clientX: x, clientY: y }) => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  const swallowRepeat = (/** @type {MouseEvent} */ event) => {
    opening &&= event.detail > 1 || secondTap;
    if (!opening) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };

  dialog.addEventListener("pointerdown", (event) => {
    // Some browsers do not count taps as they count clicks.
    secondTap = event.pointerType === "touch" && performance.now() - opened < DOUBLE_TAP_MS;
    pressedOutside = isOutside(event);
  });
  dialog.addEventListener("mousedown", swallowRepeat, { capture: true });
  dialog.addEventListener("click", swallowRepeat, { capture: true });
  dialog.addEventListener("click", (event) => pressedOutside && isOutside(event) && dialog.close());
}
