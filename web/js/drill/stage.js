// The place of a sitting on a page whose template has a `#home` and a `#sitting`.

/** @import { Sitting } from "./sitting.js" */
import { byId, fill } from "../platform/dom.js";
import { askToPersist } from "../platform/keeping.js";
import { step } from "../platform/steps.js";

export class Stage {
  #home = byId("home", HTMLElement);
  #element = byId("sitting", HTMLElement);
  /** @type {(() => void) | null} During a sitting, takes away the step that Back would undo. */
  #leaveStep = null;
  #onLeave;

  /** @param {() => void} onLeave Called once the learner has left a sitting, by Back or a button. */
  constructor(onLeave) {
    this.#onLeave = onLeave;
  }

  get isOpen() {
    return this.#leaveStep !== null;
  }

  /**
   * Put the home away for a sitting, or go on to another.
   * @param {Omit<Sitting, "element" | "onLeave">} how
   * @returns {Sitting}
   */
  open(how) {
    if (!this.isOpen) scrollTo(0, 0);
    [this.#home.hidden, this.#element.hidden] = [true, false];
    this.#leaveStep ??= step(this.leave);
    const onFinish = (/** @type {HTMLElement} */ place) => {
      how.onFinish(place);
      askToPersist();
    };
    return { ...how, element: this.#element, onFinish, onLeave: this.leave };
  }

  /** Show the home, as when a link is followed. */
  close() {
    this.#leaveStep?.();
    this.#leaveStep = null;
    [this.#home.hidden, this.#element.hidden] = [false, true];
    fill(this.#element);
  }

  leave = () => {
    this.close();
    this.#onLeave();
  };
}
