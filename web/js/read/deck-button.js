// The button in a word's panel that adds it to the deck, or says that it is there.

/** @import { Knowledge } from "../platform/types.js" */
import { isSaved } from "../deck/parts.js";
import { el, fill } from "../platform/dom.js";
import { onFailure } from "../platform/engine.js";
import { messageOf, notify } from "../platform/notices.js";

export class DeckButton {
  #isBusy = false;

  /**
   * @param {string} lemma
   * @param {() => Promise<unknown>} add
   */
  constructor(lemma, add) {
    this.lemma = lemma;
    const onclick = async () => {
      if (this.element.ariaDisabled === "true") return;
      this.#say("Adding…", false);
      this.#isBusy = true;
      const waiting = new AbortController();
      onFailure(() => this.#say("Waiting for Retry", false), waiting.signal);
      try {
        await add();
        this.#say(isSaved() ? "In your deck" : "Added, but not saved", false);
        dispatchEvent(new Event("deckchange"));
      } catch (error) {
        this.#say("Add to deck", true);
        notify("deck", messageOf(error));
      }
      waiting.abort();
      this.#isBusy = false;
    };
    this.element = el("button", { type: "button", "aria-live": "polite", onclick }, "Add to deck");
  }

  /** @param {Knowledge | undefined} knowledge */
  show(knowledge) {
    if (!knowledge || this.#isBusy) return;
    if (!Object.hasOwn(knowledge.words, this.lemma)) this.#say("Add to deck", true);
    else if (!isSaved()) this.#say("Added, but not saved", false);
    else this.#say(knowledge.words[this.lemma] ? "You know this" : "In your deck", false);
  }

  /**
   * A button that was truly disabled would drop the focus.
   * @param {string} label
   * @param {boolean} isOffered
   */
  #say(label, isOffered) {
    if (this.element.textContent !== label) fill(this.element, label);
    this.element.ariaDisabled = String(!isOffered);
  }
}
