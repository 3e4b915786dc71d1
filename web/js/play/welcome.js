// What a first visit is told: what the site is, and the way to the first lesson.

/** @import { Language } from "../platform/types.js" */
import { byId } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { setAddress } from "../platform/steps.js";
import { isRecord, recordNames, Store } from "../platform/storage.js";

/** What a newcomer may choose while looking round, and still be one. */
const SETTINGS = ["options", "preferences", "theme"];

/** @type {Store<{ dismissed: boolean }>} */
const store = new Store("welcome", {
  what: "Your choice to hide the welcome",
  version: 1,
  open: (data) => (isRecord(data) ? { dismissed: data.dismissed === true } : null),
});
const welcome = byId("welcome", HTMLElement);

/**
 * Call it before a board is drawn. A dealt board's address is a link, so after a reload only the
 * history knows that the visitor came without one.
 * @param {boolean} byLink
 */
export function greet(byLink) {
  const wasGreeted = history.state?.greeted === true;
  welcome.hidden = wasGreeted ? !isNewcomer() : byLink || recordNames().length > 0;
}

export function isGreeting() {
  return !welcome.hidden;
}

/** @param {Language} language */
export function offerLesson(language) {
  const link = writeLink({ language, extra: { unit: language.first_unit } });
  byId("first-lesson", HTMLAnchorElement).href = `learn.html${link}`;
  welcome.classList.toggle("without-lesson", !language.first_unit);
}

export function endWelcome() {
  welcome.hidden = true;
}

function isNewcomer() {
  return recordNames().every((name) => SETTINGS.includes(name));
}

/** A lesson may have been begun meanwhile. The dice of a running round must not move. */
function reconsider() {
  if (!isNewcomer() && !welcome.closest("[data-phase=running]")) endWelcome();
}

byId("no-welcome", HTMLElement).addEventListener("click", () => {
  endWelcome();
  store.write({ dismissed: true });
  setAddress(location.href, { ...history.state, greeted: false });
  byId("score", HTMLElement).focus({ preventScroll: true });
});
addEventListener("storage", reconsider);
addEventListener("pageshow", ({ persisted }) => persisted && reconsider());
