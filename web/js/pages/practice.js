// The page of paradigms: choose one, read its table, and practise it.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { Child } from "../platform/dom.js" */
/** @import { ExerciseName } from "../practice/paradigms.js" */
import { consult, tidy } from "../deck/deck.js";
import { onStale } from "../deck/watching.js";
import { drillNav } from "../drill/navigation.js";
import { followLanguage } from "../drill/page-language.js";
import { byId, el, fill } from "../platform/dom.js";
import { askToPersist } from "../platform/keeping.js";
import { writeLink } from "../platform/link.js";
import { messageOf } from "../platform/notices.js";
import { applyLettering } from "../platform/preferences.js";
import { ignoreSlips } from "../platform/slips.js";
import { step } from "../platform/steps.js";
import { languages } from "../platform/tables.js";
import { button, catalogueView, paradigmView } from "../practice/choosing.js";
import { askParadigm, plantParadigm, reviewCells } from "../practice/paradigms.js";

const TITLE = "Paradigms";

const home = byId("home", HTMLElement);
const heading = byId("title", HTMLElement);
const content = byId("content", HTMLElement);
const stage = byId("sitting", HTMLElement);

let language = languages[0];
/** The one that the link names, if any. */
let paradigm = "";
let latest = 0;
/** @type {(() => void) | null} During a round, takes away the step that Back would undo. */
let leaveStep = null;

/** @returns {Promise<{ title: string, view: Child[] }>} */
async function homeView() {
  const lang = language.code;
  await tidy(lang);
  if (!paradigm) {
    const catalogue = await consult("practice.catalogue", lang, {});
    const mix = (/** @type {{ name: string, title: string }} */ set) => start(set.name, set.title);
    return { title: TITLE, view: catalogueView(catalogue, language, { review, mix }) };
  }
  const shown = await consult("practice.show", lang, { paradigm });
  const view = paradigmView(shown, language, (exercise) => start(paradigm, shown.title, exercise));
  return { title: shown.title, view };
}

async function refresh() {
  const turn = ++latest;
  const { title, view } = await homeView().catch((error) => ({
    title: TITLE,
    view: [el("p", { class: "notice", role: "alert" }, messageOf(error))],
  }));
  if (turn !== latest) return;
  fill(heading, title);
  document.title = `${title} · Wordtafl`;
  fill(content, view);
}

function showHome() {
  leaveStep?.();
  leaveStep = null;
  [home.hidden, stage.hidden] = [false, true];
  fill(stage);
  byId("language", HTMLElement).hidden = paradigm !== "";
  const all = el("a", { href: writeLink({ language }) }, "← All paradigms");
  fill(byId("around", HTMLElement), paradigm ? all : drillNav(language, "practice.html"));
  fill(content, el("p", { class: "aside", role: "status" }, "Getting the tables ready…"));
  refresh();
}

function leave() {
  showHome();
  heading.focus();
}

/**
 * @param {(place: HTMLElement) => void} offer Draws what may follow the round.
 * @returns {Sitting}
 */
function sit(offer) {
  [home.hidden, stage.hidden] = [true, false];
  leaveStep ??= step(leave);
  scrollTo(0, 0);
  const onFinish = (/** @type {HTMLElement} */ place) => {
    offer(place);
    askToPersist();
  };
  const leaveLabel = paradigm ? "Back to the table" : "All paradigms";
  return { element: stage, language, onFinish, onLeave: leave, leaveLabel };
}

/**
 * @param {HTMLElement} place
 * @param {HTMLElement | false} again
 */
function offerNext(place, again) {
  const buttons = [...(again ? [again] : []), button("Done", leave)];
  buttons[0].className = "primary";
  fill(place, el("div", { class: "row" }, buttons));
  buttons[0].focus({ preventScroll: true });
}

/**
 * @param {string} name
 * @param {string} title
 * @param {ExerciseName | "board"} exercise
 */
function start(name, title, exercise = "mixed") {
  const again = () => start(name, title, exercise);
  const sitting = sit((place) => offerNext(place, button("Another round", again)));
  if (exercise === "board") plantParadigm(sitting, name);
  else askParadigm(sitting, name, exercise, title);
}

function review() {
  const offer = async (/** @type {HTMLElement} */ place) => {
    const left = await consult("practice.catalogue", language.code, {}).catch(() => null);
    offerNext(place, Boolean(left?.due) && button(`Review ${left?.due} more`, review));
  };
  reviewCells(sit(offer));
}

applyLettering();
ignoreSlips();
let arrived = false;
followLanguage((chosen, extra) => {
  const moved = arrived && (extra.paradigm ?? "") !== paradigm;
  [language, paradigm, arrived] = [chosen, extra.paradigm ?? "", true];
  if (moved) leave();
  else showHome();
});
// Only the list of sets shows anything of the deck.
onStale(() => !home.hidden && !paradigm && !content.contains(document.activeElement) && refresh());
