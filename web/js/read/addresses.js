// The Read page's links, and what its entry in the history remembers besides.

/** @import { Language } from "../platform/types.js" */
import { writeLink } from "../platform/link.js";
import { setAddress } from "../platform/steps.js";

/** Browsers refuse a page that changes its history too often. */
const SETTLING_MS = 200;

/**
 * @param {Language} language
 * @param {string} id
 * @param {number} [line]
 */
export function textLink(language, id, line) {
  return writeLink({ language, extra: { text: id, ...(line && { line: String(line) }) } });
}

/**
 * The present address with some keys changed.
 * @param {Record<string, string>} keys An empty value takes the key out.
 */
export function addressWith(keys) {
  const all = new URLSearchParams(location.hash.slice(1).replaceAll("&amp;", "&"));
  for (const [key, value] of Object.entries(keys)) {
    if (value) all.set(key, value);
    else all.delete(key);
  }
  return `#${all}`;
}

/**
 * How a view stood when it was left, for Back and a reload. A browser would restore the scroll
 * before there is a text to scroll.
 * @template {object} T
 */
export class Place {
  #listening = new AbortController();
  #timer = 0;
  /** @type {(() => T) | undefined} */
  #describe;

  /** @param {string} name Tells this view from another that had the same entry. */
  constructor(name) {
    this.name = name;
  }

  /** @returns {T | undefined} */
  recalled() {
    return history.state?.[this.name];
  }

  /** @param {() => T} describe */
  watch(describe) {
    this.leave();
    [this.#describe, this.#listening] = [describe, new AbortController()];
    const options = { signal: this.#listening.signal, capture: true };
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
    if (!this.#describe) return;
    setAddress(location.href, { ...history.state, [this.name]: this.#describe() });
  }

  leave() {
    clearTimeout(this.#timer);
    this.#listening.abort();
    this.#describe = undefined;
  }
}
