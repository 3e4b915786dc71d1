// The Learn page: `learn.html#v=1&lang=ang&unit=…&step=…`, and without a unit the course.

/** @import { StepName } from "../learn/places.js" */
/** @import { Course, Language } from "../platform/types.js" */
import { LessonBoards } from "../learn/boards.js";
import { keepText, showEnding } from "../learn/ending.js";
import { showForms, showLetters } from "../learn/exercises.js";
import { courseView, noCourse } from "../learn/home.js";
import { Lesson } from "../learn/lesson.js";
import { showNotes } from "../learn/notes.js";
import { STEP_LABELS } from "../learn/places.js";
import { tidyInTurn } from "../learn/record.js";
import { showSentences } from "../learn/sentences.js";
import { showWords } from "../learn/words.js";
import { languagePicker } from "../platform/controls.js";
import { loadData } from "../platform/data.js";
import { byId, el, fill } from "../platform/dom.js";
import { readLink, writeLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { preferLanguage, preferredLanguage } from "../platform/preferences.js";
import { ignoreSlips } from "../platform/slips.js";
import { setAddress } from "../platform/steps.js";

const LONGEST_QUOTED = 60;

/** @type {Record<StepName, (lesson: Lesson) => unknown>} */
const STEPS = {
  notes: showNotes,
  letters: showLetters,
  words: showWords,
  board: (lesson) => new LessonBoards(lesson),
  forms: showForms,
  sentences: showSentences,
  end: showEnding,
};

const view = byId("view", HTMLElement);

/** @type {AbortController | undefined} That of the view which is on show or on its way. */
let visit;

/** @param {string} [focus] Selects what takes the focus. */
async function followLink(focus) {
  visit?.abort();
  const { signal } = (visit = new AbortController());
  for (const topic of ["link", "lesson"]) dismiss(topic);
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const { language, keys } = linked();
  const course = await loadData(language.code, "course").catch((error) => {
    notify("link", messageOf(error), { label: "Retry", run: () => followLink("h1") });
    return undefined;
  });
  if (signal.aborted) return;
  const unit = course?.units.find(({ id }) => id === keys.unit);
  const lesson = course && unit && new Lesson(course, unit, language, keys.step ?? "", signal);
  const titles = lesson ? [STEP_LABELS[lesson.place.step], lesson.unit.title] : [];
  document.title = [...titles, "Learn", "Wordtafl"].join(" · ");
  fill(view, lesson?.element ?? home(course, language, signal));
  scrollTo(0, 0);
  if (focus) /** @type {HTMLElement} */ (view.querySelector(focus)).focus({ preventScroll: true });
  if (course) tidyInTurn(language.code);
  if (lesson) {
    preferLanguage(language);
    STEPS[lesson.place.step](lesson);
    if (!keys.step) keepText(lesson);
  } else if (course && keys.unit) {
    const name = keys.unit.slice(0, LONGEST_QUOTED);
    notify("link", `“${course.title}” has no lesson “${name}”. Its lessons are listed here.`);
  }
}

function linked() {
  let link = null;
  try {
    link = readLink(location.hash);
  } catch (error) {
    notify("link", messageOf(error));
  }
  return { language: link?.language ?? preferredLanguage(), keys: link?.extra ?? {} };
}

/**
 * @param {Course | null | undefined} course Null if there is none, undefined if it did not load.
 * @param {Language} language
 * @param {AbortSignal} signal
 */
function home(course, language, signal) {
  const pick = (/** @type {Language} */ chosen) => {
    preferLanguage(chosen);
    setAddress(writeLink({ language: chosen }));
    followLink(":checked");
  };
  return el(
    "div",
    { class: "course" },
    el("h1", { tabindex: "-1" }, "Learn"),
    languagePicker(language, pick),
    course ? courseView(course, language, signal) : course === null && noCourse(language),
  );
}

ignoreSlips();
history.scrollRestoration = "manual";
addEventListener("hashchange", () => followLink("h1"));
followLink();
