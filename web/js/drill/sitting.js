// What all exercises have in common, whichever page they are set on.

/** @import { Grade, Language, Lemma } from "../platform/types.js" */
import { button } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { hasGlyphs } from "../platform/tables.js";
import { openCard } from "../words/dialog.js";
import { spelling } from "../words/word-view.js";

/**
 * @typedef {object} Sitting
 * @property {HTMLElement} element Where to draw.
 * @property {Language} language
 * @property {(place: HTMLElement) => void} onFinish Offers what comes next, in `place`.
 * @property {() => void} onLeave
 * @property {string} [leaveLabel] For the button that leaves. With an empty one there is none.
 * @property {1 | 2} [level] That of its heading.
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
  const heading = el(`h${level}`, { tabindex: "-1" }, title);
  const undo = el(
    "button",
    { type: "button", class: "quiet", hidden: true, onclick: onUndo },
    "Undo",
  );
  const leave = leaveLabel && button(leaveLabel, onLeave, "quiet");
  return { heading, undo, header: el("header", {}, heading, undo, leave) };
}

/**
 * Say that something is on its way, and show it unless the learner has left meanwhile.
 * A failure is told in the same place, with a way to try again.
 * @template T
 * @param {HTMLElement} place Its contents give way to what is said.
 * @param {() => Promise<T>} fetch
 * @param {(answer: T) => unknown} show
 */
export async function whenReady(place, fetch, show, waiting = "One moment…") {
  const status = el("p", { class: "aside", role: "status" }, waiting);
  fill(place, status);
  await fetch().then(
    (answer) => status.isConnected && show(answer),
    (error) => {
      const retry = button("Try again", () => whenReady(place, fetch, show, waiting));
      fill(status, messageOf(error), " ", retry);
    },
  );
}

/**
 * Offer what may follow an exercise. The first offer is the main one, and takes the focus.
 * @param {HTMLElement} place
 * @param {(HTMLElement | false | null)[]} offers
 * @param {HTMLElement} [remark]
 */
export function offerNext(place, offers, remark) {
  const takesFocus = !place.querySelector(".primary") || place.contains(document.activeElement);
  const [first] = offers.filter((offer) => !!offer);
  first.classList.add("primary");
  fill(place, el("div", { class: "row" }, offers), remark);
  if (!takesFocus) return;
  first.focus({ preventScroll: true });
  // With large text, the answers fill the screen, and must stay there to be read.
  if (place.getBoundingClientRect().top < innerHeight) first.scrollIntoView({ block: "nearest" });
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
  const carved = key && hasGlyphs(language);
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
