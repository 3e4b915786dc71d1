// One step of a unit in its frame, and the record of the learner's place in it.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { Course, Language, Unit, UnitOutcome } from "../platform/types.js" */
/** @import { StepName } from "./places.js" */
import { offerNext } from "../drill/sitting.js";
import { el, fill } from "../platform/dom.js";
import { askToPersist } from "../platform/keeping.js";
import { writeLink } from "../platform/link.js";
import { setAddress } from "../platform/steps.js";
import { readPlace, STEP_LABELS, stepsOf, unitLink, writePlace } from "./places.js";
import { inTurn, report } from "./record.js";
import { follow } from "./redrawing.js";

/** @type {Record<StepName, string>} */
const WAYS_IN = {
  notes: "Read the notes",
  letters: "Learn the runes",
  words: "Meet the words",
  board: "Play the board",
  forms: "Practise the forms",
  sentences: "Read the sentences",
  end: "Finish the lesson",
};

export class Lesson {
  /** Where the step draws. */
  stage = el("div", { class: "lesson-step" });
  #resume = el("p", { class: "resume" });
  #links;
  #renew;

  /**
   * @param {Course} course
   * @param {Unit} unit
   * @param {Language} language
   * @param {string} place As the link has it. Without one, the unit opens at its beginning.
   * @param {AbortSignal} signal Ends when the learner leaves the step.
   */
  constructor(course, unit, language, place, signal) {
    this.course = course;
    this.unit = unit;
    this.language = language;
    this.signal = signal;
    this.place = readPlace(place, unit);
    this.sizes = stepsOf(unit);
    const steps = [...this.sizes.keys()];
    const lemmas = unit.words.map(({ lemma }) => lemma);
    const items = { forms: unit.paradigms.length, sentences: unit.sentences.length };
    this.outline = { course: course.id, unit: unit.id, steps, lemmas, items };
    this.earlier = course.units.slice(0, course.units.indexOf(unit));
    this.following = steps[steps.indexOf(this.place.step) + 1];
    this.#links = steps.map((step) => this.linkTo(step, STEP_LABELS[step]));
    this.element = this.#frame();
    this.#remember();
    this.#renew = follow(
      () => this.outcome(),
      (outcome) => this.#drawOutcome(outcome, !place),
      signal,
    );
  }

  outcome() {
    return inTurn("lessons.outcome", this.language.code, { outline: this.outline });
  }

  /**
   * Move within the step. That is no step for Back to undo, but a reload returns to it.
   * @param {number} at
   */
  moveTo(at) {
    if (this.signal.aborted || at === this.place.at) return;
    this.place = { ...this.place, at };
    setAddress(unitLink(this.language, this.unit, writePlace(this.place)));
    this.#drawPlace();
    this.#remember();
  }

  /** Record the step as done or, where each of its items must be answered, the one in hand. */
  async complete() {
    const { step, at } = this.place;
    this.#drawPlace(at + 1);
    const args = { outline: this.outline, step, item: at };
    await inTurn("lessons.complete", this.language.code, args).then(this.#renew, report);
    if (step === "board") askToPersist();
  }

  goOn() {
    location.hash = unitLink(this.language, this.unit, this.following);
  }

  /** @param {StepName} step */
  linkTo(step, label = WAYS_IN[step], at = 0) {
    return el("a", { href: unitLink(this.language, this.unit, writePlace({ step, at })) }, label);
  }

  get onwardLabel() {
    return WAYS_IN[this.following];
  }

  /** The button that leads to the next step. */
  onward() {
    return Object.assign(this.linkTo(this.following), { className: "button primary" });
  }

  /**
   * For an exercise of the drill, which draws in the step's place.
   * @param {() => HTMLElement[]} onFinish Gives what to offer next, the likeliest first.
   * @returns {Sitting}
   */
  sitting(onFinish) {
    const element = el("div");
    fill(this.stage, element);
    return {
      element,
      language: this.language,
      level: 2,
      leaveLabel: "",
      onLeave: () => this.goOn(),
      onFinish: (place) => offerNext(place, onFinish()),
    };
  }

  /** To read a unit's first page is only to look at it: the unit in hand stays what it was. */
  #remember() {
    const place = writePlace(this.place);
    if (place === this.outline.steps[0]) return;
    inTurn("lessons.move", this.language.code, { outline: this.outline, place }).catch(report);
  }

  #frame() {
    const { course, unit, language, following } = this;
    const { steps } = this.outline;
    const before = steps[steps.indexOf(this.place.step) - 1];
    const pager = [
      before && this.linkTo(before, `Back to ${STEP_LABELS[before]}`),
      this.place.step !== "notes" &&
        following &&
        this.linkTo(following, `On to ${STEP_LABELS[following]}`),
    ];
    const items = this.#links.map((link) => el("li", {}, link));
    this.#drawPlace();
    return el(
      "div",
      { class: "lesson", "data-step": this.place.step },
      el(
        "p",
        { class: "aside whereabouts" },
        el("span", {}, `Lesson ${this.earlier.length + 1} of ${course.units.length}`),
        el("a", { href: writeLink({ language }) }, "All lessons"),
      ),
      el("h1", { tabindex: "-1" }, unit.title),
      el("nav", { "aria-label": "Steps" }, el("ol", { class: "steps" }, items)),
      this.stage,
      el("p", { class: "aside step-pager" }, pager),
      this.#resume,
    );
  }

  /** @param {number} behind How many of the step's items. */
  #drawPlace(behind = this.place.at) {
    const passed = behind / (this.sizes.get(this.place.step) ?? 1);
    const link = this.#links[this.outline.steps.indexOf(this.place.step)];
    link.ariaCurrent = "step";
    link.style.setProperty("--passed", `${100 * passed}%`);
  }

  /**
   * @param {UnitOutcome} outcome
   * @param {boolean} isPlaceless Whether the link named the unit alone.
   */
  #drawOutcome({ done, standing }, isPlaceless) {
    this.outline.steps.forEach((step, at) => {
      const isDone = done.includes(step);
      this.#links[at].classList.toggle("done", isDone);
      fill(this.#links[at], STEP_LABELS[step], isDone && el("span", { class: "unseen" }, ", done"));
    });
    const left = readPlace(standing.place, this.unit);
    const isFurther = isPlaceless && standing.state === "begun" && left.step !== this.place.step;
    const label = `Go on where you left off, at “${STEP_LABELS[left.step]}”`;
    fill(this.#resume, isFurther && this.linkTo(left.step, label, left.at));
  }
}
