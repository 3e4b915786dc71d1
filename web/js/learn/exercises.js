// The steps that the practice pages also have: a unit's runes, and its paradigms. Their code loads
// on first use, so that a unit's notes need not wait for it.

/** @import { Lesson } from "./lesson.js" */
import { notLoaded } from "../platform/data.js";
import { el } from "../platform/dom.js";
import { report } from "./record.js";

/** @param {Lesson} lesson */
export function showLetters(lesson) {
  const sitting = lesson.sitting(() => done(lesson));
  import("../practice/letters.js")
    .catch(notLoaded)
    .then(({ drillLetters }) => drillLetters(sitting, lesson.unit.letters))
    .catch(report);
}

/** @param {Lesson} lesson */
export function showForms(lesson) {
  const { paradigms } = lesson.unit;
  const { at } = lesson.place;
  const sitting = lesson.sitting(() => {
    if (at === paradigms.length - 1) return done(lesson);
    lesson.moveTo(at + 1);
    const onclick = () => showForms(lesson);
    return [el("button", { type: "button", class: "primary", onclick }, "More forms")];
  });
  import("../practice/paradigms.js")
    .catch(notLoaded)
    .then(({ practiseParadigm }) => practiseParadigm(sitting, paradigms[at]))
    .catch(report);
}

/** @param {Lesson} lesson */
function done(lesson) {
  lesson.complete();
  return [lesson.onward()];
}
