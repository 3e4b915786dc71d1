// What a drill board and a hand of flash cards have in common.

/** @import { Grade, Language, Lemma } from "../platform/types.js" */
import { el } from "../platform/dom.js";
import { openCard } from "../words/dialog.js";
import { spelling } from "../words/word-view.js";

/**
 * @typedef {object} Sitting
 * @property {HTMLElement} element Where to draw.
 * @property {Language} language
 * @property {(place: HTMLElement) => void} onFinish Offers what comes next, in `place`.
 * @property {() => void} onLeave
 * @property {string} [leaveLabel] For the button that leaves. With an empty one there is none.
 * @property {1 | 2 | 3} [level] That of its heading.
 */

/** @type {Record<Grade, string>} */
export const OUTCOMES = { 1: "missed", 2: "with help", 3: "unaided" };

/**
 * @param {string} title
 * @param {Sitting} sitting
 * @param {() => void} [onUndo]
 */
export function sittingHeader(title, sitting, onUndo) {
  const { element, onLeave, leaveLabel = "Back to deck", level = 1 } = sitting;
  element.classList.add("sitting");
  const quiet = { type: "button", class: "quiet" };
  const heading = el(`h${level}`, { tabindex: "-1" }, title);
  const undo = el("button", { ...quiet, hidden: true, onclick: onUndo }, "Undo");
  const leave = leaveLabel && el("button", { ...quiet, onclick: onLeave }, leaveLabel);
  return { heading, undo, header: el("header", {}, heading, undo, leave) };
}

/**
 * Listen to the keys while an element is on the page, wherever a click has left the focus.
 * @param {HTMLElement} element
 * @param {(event: KeyboardEvent) => void} onKey
 */
export function hearKeys(element, onKey) {
  const listener = (/** @type {KeyboardEvent} */ event) => {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    if (!element.isConnected) removeEventListener("keydown", listener);
    else if (!event.repeat && !event.altKey && (dialog?.contains(element) ?? true)) onKey(event);
  };
  addEventListener("keydown", listener);
}

/**
 * "4 unaided, 1 with help, 2 missed."
 * @param {(Grade | null)[]} grades
 */
export function summary(grades) {
  const counts = /** @type {Grade[]} */ ([3, 2, 1]).flatMap((grade) => {
    const count = grades.filter((given) => given === grade).length;
    return count ? [`${count} ${OUTCOMES[grade]}`] : [];
  });
  return `${counts.join(", ")}.`;
}

/**
 * A word as it is learnt: its runes if it has them, else its headword with the length marks.
 * @param {Pick<Lemma, "headword">} lemma
 * @param {string} key Its dictionary form.
 * @param {Language} language
 */
export function taught(lemma, key, language) {
  const carved = key && Object.keys(language.glyphs).length > 0;
  return carved ? spelling(key, language) : [el("span", { lang: language.tag }, lemma.headword)];
}

/**
 * A button that opens a lemma's card, with the gloss that the deck has for it.
 * @param {Lemma} lemma
 * @param {Language} language
 * @param {import("../platform/dom.js").Child[]} label
 * @param {Partial<import("../words/card.js").Subject>} [subject]
 */
export function cardButton(lemma, language, label, subject) {
  const glosses = { [lemma.id]: lemma.gloss };
  const onclick = () => openCard({ language, lemma: lemma.id, glosses, ...subject });
  return el("button", { type: "button", class: "word", "aria-haspopup": "dialog", onclick }, label);
}
