// The page of paradigms: choose one, read its table, and practise it.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { Child } from "../platform/dom.js" */
/** @import { ExerciseName } from "../practice/paradigms.js" */
import { consult, tidy } from "../deck/deck.js";
import { onStale } from "../deck/watching.js";
import { drillNav } from "../drill/navigation.js";
import { followLanguage } from "../platform/page-language.js";
import { offerNext } from "../drill/sitting.js";
import { Stage } from "../drill/stage.js";
import { button } from "../platform/controls.js";
import { byId, el, fill } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { messageOf } from "../platform/notices.js";
import { applyLettering } from "../platform/preferences.js";
import { ignoreSlips } from "../platform/slips.js";
import { languages } from "../platform/tables.js";
import { catalogueView, paradigmView } from "../practice/choosing.js";
import { askParadigm, plantParadigm, reviewCells } from "../practice/paradigms.js";

const TITLE = "Paradigms";

const heading = byId("title", HTMLElement);
const content = byId("content", HTMLElement);
const stage = new Stage(() => {
  showHome();
  heading.focus();
});

let language = languages[0];
/** The one that the link names, if any. */
let paradigm = "";
let latest = 0;

/** @returns {Promise<{ title: string, view: Child[] }>} */
async function homeView() {
  const lang = language.code;
  await tidy(lang);
  if (!paradigm) {
    const catalogue = await consult("practice.catalogue", lang, {});
    const mix = (/** @type {{ name: string, title: string }} */ set) => start(set.name, set.title);
    return { title: TITLE, view: catalogueView(catalogue, language, { review, mix }) };
  }
  const shown = await consult("practice.show", lang, { paradigm, is_lesson: false });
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
  stage.close();
  byId("language", HTMLElement).hidden = paradigm !== "";
  const all = el("a", { href: writeLink({ language }) }, "← All paradigms");
  fill(byId("around", HTMLElement), paradigm ? all : drillNav(language, "practice.html"));
  fill(content, el("p", { class: "aside", role: "status" }, "Getting the tables ready…"));
  refresh();
}

/**
 * @param {() => HTMLElement | false | Promise<HTMLElement | false>} more What may follow the round.
 * @returns {Sitting}
 */
function sit(more) {
  const onFinish = async (/** @type {HTMLElement} */ place) =>
    offerNext(place, [await more(), button("Done", stage.leave)]);
  const leaveLabel = paradigm ? "Back to the table" : "All paradigms";
  return stage.open({ language, onFinish, leaveLabel });
}

/**
 * @param {string} name
 * @param {string} title
 * @param {ExerciseName | "board"} exercise
 */
function start(name, title, exercise = "mixed") {
  const again = () => start(name, title, exercise);
  const sitting = sit(() => button("Another round", again));
  if (exercise === "board") plantParadigm(sitting, name);
  else askParadigm(sitting, name, exercise, title);
}

function review() {
  const more = async () => {
    const left = await consult("practice.catalogue", language.code, {}).catch(() => null);
    return Boolean(left?.due) && button(`Review ${left?.due} more`, review);
  };
  reviewCells(sit(more));
}

applyLettering();
ignoreSlips();
let arrived = false;
followLanguage((chosen, extra) => {
  const moved = arrived && (extra.paradigm ?? "") !== paradigm;
  [language, paradigm, arrived] = [chosen, extra.paradigm ?? "", true];
  if (moved) stage.leave();
  else showHome();
});
// Only the list of sets shows anything of the deck.
onStale(() => !stage.isOpen && !paradigm && !content.contains(document.activeElement) && refresh());
