// The steps that the practice pages also have: a unit's runes, and its paradigms. Their code loads
// on first use, so that a unit's notes need not wait for it.

/** @import { Lesson } from "./lesson.js" */
import { whenReady } from "../drill/sitting.js";
import { button } from "../platform/controls.js";
import { notLoaded } from "../platform/data.js";

/** @param {Lesson} lesson */
export function showLetters(lesson) {
  const sitting = lesson.sitting(() => {
    lesson.complete();
    return [lesson.onward()];
  });
  whenReady(
    sitting.element,
    () => import("../practice/letters.js").catch(notLoaded),
    ({ drillLetters }) => drillLetters(sitting, lesson.unit.letters),
  );
}

/** @param {Lesson} lesson */
export function showForms(lesson) {
  const { paradigms } = lesson.unit;
  const { at } = lesson.place;
  const title = paradigms.length > 1 ? `Forms, ${at + 1} of ${paradigms.length}` : undefined;
  const sitting = lesson.sitting(() => {
    lesson.complete();
    if (at === paradigms.length - 1) return [lesson.onward()];
    lesson.moveTo(at + 1);
    const more = () => {
      scrollTo(0, 0);
      showForms(lesson);
    };
    return [button("More forms", more)];
  });
  whenReady(
    sitting.element,
    () => import("../practice/paradigms.js").catch(notLoaded),
    ({ practiseParadigm }) => practiseParadigm(sitting, paradigms[at], title),
  );
}
