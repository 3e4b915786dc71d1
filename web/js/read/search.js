// The library's search field, and what it finds.

/** @import { Language } from "../platform/types.js" */
/** @import { IsSaved } from "./shelves.js" */
import { AS_TYPED } from "../platform/controls.js";
import { counted, el, fill } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { setAddress } from "../platform/steps.js";
import { textLink } from "./addresses.js";
import { FITS } from "./finding.js";
import { findAnywhere } from "./library.js";
import { entryOf } from "./shelves.js";

const LONGEST_QUERY = 100;
const MOST_SHOWN = 40;
const PAUSE_MS = 120;

export class Search {
  #input = el("input", {
    id: "query",
    type: "search",
    maxlength: LONGEST_QUERY,
    placeholder: "A title, a place or a signum",
    ...AS_TYPED,
  });
  #status = el("p", { class: "aside", role: "status" });
  #results = el("ul", { class: "contents" });
  #latest = 0;
  #pause = 0;

  /**
   * @param {Language} language
   * @param {IsSaved} isSaved
   * @param {HTMLElement} otherwise What the results take the place of.
   * @param {AbortSignal} signal
   */
  constructor(language, isSaved, otherwise, signal) {
    this.language = language;
    this.isSaved = isSaved;
    this.otherwise = otherwise;
    this.signal = signal;
    signal.addEventListener("abort", () => clearTimeout(this.#pause));
    this.#input.addEventListener("input", () => {
      clearTimeout(this.#pause);
      this.#pause = setTimeout(() => this.#typed(), PAUSE_MS);
    });
    const onsubmit = async (/** @type {Event} */ event) => {
      event.preventDefault();
      const [best, next] = await this.#typed();
      if (best && (!next || (FITS[best.fit] === "signum" && next.fit > best.fit))) {
        location.hash = textLink(best.language, best.listing.id, best.line);
      }
    };
    const label = el("label", { class: "label", for: "query" }, "Search the library");
    const form = el("form", { role: "search", class: "field", onsubmit }, label, this.#input);
    this.element = el("div", {}, form, this.#status, this.#results);
  }

  get query() {
    return this.#input.value.trim();
  }

  /** @param {string} query */
  lookFor(query) {
    this.#input.value = query.slice(0, LONGEST_QUERY);
    return this.#show();
  }

  #typed() {
    const { language, query } = this;
    clearTimeout(this.#pause);
    setAddress(writeLink({ language, extra: query ? { q: query } : {} }), history.state ?? {});
    return this.#show();
  }

  async #show() {
    const [turn, { query }] = [++this.#latest, this];
    const { found, unsearched } = await findAnywhere(query, this.language);
    if (turn !== this.#latest || this.signal.aborted) return [];
    const shown = found.slice(0, MOST_SHOWN);
    const first = shown.length < found.length ? `The first ${MOST_SHOWN} of ` : "";
    const count = found.length ? `${first}${counted(found.length, "text")}.` : "No text found.";
    const gaps = unsearched.map(({ name }) => ` The list of ${name} texts could not be loaded.`);
    fill(this.#status, query && count, gaps);
    fill(
      this.#results,
      shown.map(({ listing, language, line }) => entryOf(listing, language, this.isSaved, line)),
    );
    this.otherwise.hidden = Boolean(query);
    return found;
  }
}
