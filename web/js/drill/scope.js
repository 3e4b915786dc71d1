// Which of the deck's words the learner has asked for today.

/** @import { Overview } from "../platform/types.js" */
import { askDeck } from "../deck/deck.js";
import { dropDown } from "../platform/controls.js";
import { titleOf } from "./lists-view.js";
import { newADay } from "./options.js";

export class Scope {
  /** The name of the one list to drill, if any. */
  focus = "";
  /** Whether the learner has come from a lesson for the reviews alone, and will go back. */
  isErrand = false;
  /** The limit on new words on the day that the learner asked for more. */
  #raised = { limit: 0, on: "" };

  /** The arguments that tell the engine of it. */
  get args() {
    const limit = this.#raised.on === new Date().toDateString() ? this.#raised.limit : 0;
    return { new_a_day: Math.max(this.isErrand ? 0 : newADay(), limit), focus: this.focus };
  }

  /** @param {string} lang */
  overview(lang) {
    return askDeck("drill.overview", lang, this.args);
  }

  /** @param {number} limit On new words, for today only. */
  raise(limit) {
    this.#raised = { limit, on: new Date().toDateString() };
  }

  /**
   * The choice of a list, if any is less than the whole deck.
   * @param {Overview} overview
   * @param {() => void} onChange
   */
  field({ lists, size }, onChange) {
    if (!lists.some(({ name }) => name === this.focus)) this.focus = "";
    const choices = lists.map((list) => ({ name: list.name, label: titleOf(list) }));
    const whole = { name: "", label: "The whole deck" };
    const { field } = dropDown("From", [whole, ...choices], this.focus, (name) => {
      this.focus = name;
      onChange();
    });
    return lists.some((list) => list.size < size) && field;
  }
}
