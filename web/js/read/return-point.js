// What a view's entry in the history remembers besides its address.

import { setAddress } from "../platform/steps.js";

/** Browsers refuse a page that changes its history too often. */
const SETTLING_MS = 200;

/**
 * How a view stood when it was left, for Back and a reload. A browser would restore the scroll
 * before there is a text to scroll.
 * @template {object} T
 */
export class ReturnPoint {
  #timer = 0;
  /** @type {(() => T) | undefined} */
  #describe;

  /**
   * @param {string} name Tells this view from another that had the same entry.
   * @param {AbortSignal} signal The view's.
   */
  constructor(name, signal) {
    this.name = name;
    this.signal = signal;
  }

  /** @returns {T | undefined} */
  recalled() {
    return history.state?.[this.name];
  }

  /** @param {() => T} describe */
  watch(describe) {
    this.#describe = describe;
    const options = { signal: this.signal, capture: true };
    const soon = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.note(), SETTLING_MS);
    };
    const beforeLink = (/** @type {Event} */ { target }) => {
      if (target instanceof Element && target.closest("a")) this.note();
      else soon();
    };
    for (const name of ["scroll", "input", "keyup"]) addEventListener(name, soon, options);
    addEventListener("click", beforeLink, options);
    addEventListener("beforeunload", () => this.note(), options);
    addEventListener("popstate", () => clearTimeout(this.#timer), options);
    this.note();
  }

  note() {
    clearTimeout(this.#timer);
    if (!this.#describe || this.signal.aborted) return;
    setAddress(location.href, { ...history.state, [this.name]: this.#describe() });
  }
}
