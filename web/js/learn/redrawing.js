// Keeping part of a view true to the deck, without taking the focus from whoever is in it.

/** @import { Child } from "../platform/dom.js" */
import { onStale } from "../deck/watching.js";
import { fill } from "../platform/dom.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";

/**
 * Draw an answer now, and again whenever the deck has changed it.
 * @template T
 * @param {() => Promise<T>} fetch
 * @param {(answer: T) => void} draw
 * @param {AbortSignal} signal
 * @returns {() => Promise<void>} To call after a change on this page.
 */
export function follow(fetch, draw, signal) {
  let drawn = "";
  const renew = async () => {
    const answer = await fetch();
    if (signal.aborted || JSON.stringify(answer) === drawn) return;
    drawn = JSON.stringify(answer);
    draw(answer);
  };
  const run = () => {
    dismiss("lesson");
    attempt();
  };
  /** @type {() => Promise<void>} */
  const attempt = () =>
    renew().catch((error) => {
      if (!signal.aborted) notify("lesson", messageOf(error), { label: "Try again", run });
    });
  onStale(attempt, signal);
  attempt();
  return attempt;
}

/**
 * Replace an element's children. A link that had the focus hands it to the one in its place.
 * @param {HTMLElement} element
 * @param {...(Child | Child[])} children
 */
export function refill(element, ...children) {
  const links = () => [...element.querySelectorAll("a")];
  const at = links().findIndex((link) => link === document.activeElement);
  fill(element, ...children);
  links()[at]?.focus({ preventScroll: true });
}
