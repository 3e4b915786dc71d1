// The Drill page: today's words, paradigm cells and runes, and the lists that words come from.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { DrillBoard, Overview, Starter } from "../platform/types.js" */
import { diceToShake } from "../board/dice.js";
import { askDeck, keep, tidy } from "../deck/deck.js";
import { isSaved, partsOf } from "../deck/parts.js";
import { onStale } from "../deck/watching.js";
import { BoardDrill } from "../drill/board-drill.js";
import { FlashCards } from "../drill/flash-cards.js";
import { lessonLink, nextLessonLink } from "../drill/lessons.js";
import { listsView, titleOf } from "../drill/lists-view.js";
import { drillNav } from "../drill/navigation.js";
import { boardToGoOnWith, readOpenBoard, saveOpenBoard } from "../drill/open-board.js";
import { option, optionsForm } from "../drill/options.js";
import { followLanguage } from "../drill/page-language.js";
import { showRisks } from "../drill/risks.js";
import { Scope } from "../drill/scope.js";
import { progressLink, remainderLine, standingLine, todayView } from "../drill/today.js";
import { loadData } from "../platform/data.js";
import { byId, counted, el, fill } from "../platform/dom.js";
import { prepare } from "../platform/engine.js";
import { askToPersist } from "../platform/keeping.js";
import { writeLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { ignoreSlips } from "../platform/slips.js";
import { letteringSwitches, preferLanguage } from "../platform/preferences.js";
import { setAddress, step } from "../platform/steps.js";
import { languages } from "../platform/tables.js";
import { reviewLetters } from "../practice/letters.js";
import { reviewCells } from "../practice/paradigms.js";

const ROUNDS = { cells: reviewCells, letters: reviewLetters };
const MORE_NEW = 10;
/** After a board, so many waiting flash cards get their turn. */
const CARDS_WORTH_A_HAND = 4;

const home = byId("home", HTMLElement);
const stage = byId("sitting", HTMLElement);
const actions = byId("actions", HTMLElement);

let language = languages[0];
let scope = new Scope();
/** Counted apart, so that news from another tab does not cancel a board being dealt. */
const latest = { overview: 0, sitting: 0 };
/** @type {(() => void) | null} During a sitting, takes away the step that Back would undo. */
let leaveStep = null;
/** Once a board or a hand is finished, brings the offer of the next up to date. */
let renewOffer = () => {};

/**
 * Shows an answer unless a later request of its kind has begun, and reports failure.
 * @template T
 * @param {keyof typeof latest} kind
 * @param {() => Promise<T>} fetch
 * @param {(answer: T) => void} show
 */
async function attempt(kind, fetch, show) {
  const turn = ++latest[kind];
  try {
    const answer = await fetch();
    dismiss("drill");
    if (turn === latest[kind]) show(answer);
  } catch (error) {
    notify("drill", messageOf(error));
  }
}

/** What is due and, once nothing is, the way to a lesson. */
async function today() {
  const overview = await scope.overview(language.code);
  if (!isDone(overview)) return { overview, lesson: null };
  const lesson = scope.isErrand
    ? lessonLink("Back to your lesson", language)
    : await nextLessonLink(language);
  lesson?.classList.add("button");
  return { overview, lesson };
}

function refresh() {
  const lang = language.code;
  return attempt(
    "overview",
    async () => {
      await tidy(lang);
      await showRisks(lang, refresh);
      return Promise.all([today(), boardToGoOnWith(lang), loadData(lang, "decks")]);
    },
    ([{ overview, lesson }, open, { starters }]) => {
      drawToday(overview, lesson, open, starters[0]);
      fill(byId("lists", HTMLElement), listsView(overview.lists, starters, setList));
    },
  );
}

/**
 * @param {Overview} overview
 * @param {HTMLElement | null} lesson
 * @param {DrillBoard | null} open The board that was put aside.
 * @param {Starter} [suggested] The starter deck for a learner with none.
 */
function drawToday(overview, lesson, open, suggested) {
  const { size, flash, cells, letters } = overview;
  const words = overview.due + overview.new;
  const boards = boardWords(overview);
  const focused = actions.querySelector(":focus");
  fill(byId("today", HTMLElement), todayView(overview, scope.isOneList(overview), Boolean(lesson)));
  const row = el(
    "div",
    { class: "row" },
    open && button("Go on with your board", () => play(open)),
    boards > 0 && button("Drill a board", dealBoard),
    (boards ? flash : words) > 0 && button("Flash cards", dealCards),
    words === 0 &&
      cells + letters > 0 &&
      button(cells ? "Review paradigms" : "Review runes", next(overview)),
    lesson,
    moreButton(overview),
    !size &&
      suggested &&
      button(`Start with ${suggested.title.toLowerCase()}`, () => setList(suggested)),
  );
  row.firstElementChild?.classList.add("primary");
  fill(actions, row, scope.field(overview, refresh));
  if (focused) (focused.matches("select") ? actions.querySelector("select") : primary())?.focus();
  fill(byId("standing", HTMLElement), standingLine(overview, language));
}

/** @returns {HTMLElement | null} */
function primary() {
  return actions.querySelector(".primary");
}

/** @param {Overview} overview */
function isDone({ due, new: fresh, cells, letters }) {
  return due + fresh + cells + letters === 0;
}

/** @param {Overview} overview */
function boardWords({ due, new: fresh, flash }) {
  return option("clues") === "cards" ? 0 : due + fresh - flash;
}

/** @param {Overview} overview */
function moreButton({ due, new: fresh, unseen, begun_today: begun }) {
  const more = () => {
    scope.raise(begun + MORE_NEW);
    attempt(
      "sitting",
      () => scope.overview(language.code),
      (overview) => next(overview)(),
    );
  };
  return (
    due + fresh === 0 && unseen > 0 && button(`Learn ${Math.min(unseen, MORE_NEW)} more`, more)
  );
}

/**
 * How to go on: words, on boards and flash cards in turn, then cells, then runes.
 * @param {Overview} overview
 */
function next(overview, afterBoard = false) {
  if (overview.due + overview.new === 0 && !isDone(overview)) {
    return () => review(overview.cells > 0 ? "cells" : "letters", overview);
  }
  const cardsTurn = afterBoard && overview.flash >= CARDS_WORTH_A_HAND;
  return boardWords(overview) > 0 && !cardsTurn ? dealBoard : dealCards;
}

function dealBoard() {
  const lang = language.code;
  return attempt(
    "sitting",
    async () => {
      const parses = option("clues") === "parse";
      return askDeck("drill.deal", lang, { ...scope.args, ...(await diceToShake(lang)), parses });
    },
    (board) => (board.clues.length > 0 ? play(board) : leave()),
  );
}

/** @param {DrillBoard} board */
function play(board) {
  const lang = language.code;
  new BoardDrill(sit(true), board, { onChange: (open) => saveOpenBoard(lang, open) });
}

function dealCards() {
  const cards = { direction: option("direction"), every_word: option("clues") === "cards" };
  return attempt(
    "sitting",
    () => askDeck("drill.flash_cards", language.code, { ...scope.args, ...cards }),
    (hand) => (hand.length > 0 ? new FlashCards(sit(false), hand) : leave()),
  );
}

/**
 * A round that ends with no review made had nothing that this release can ask.
 * @param {keyof typeof ROUNDS} kind
 * @param {Overview} overview
 */
function review(kind, overview) {
  latest.sitting++;
  const stored = () => [...partsOf(language.code).keys()].join();
  const [sitting, before] = [sit(false), stored()];
  const onFinish = (/** @type {HTMLElement} */ foot) => {
    if (stored() === before) scope.unaskable[kind] += overview[kind];
    sitting.onFinish(foot);
  };
  ROUNDS[kind]({ ...sitting, onFinish }).catch((error) => notify("drill", messageOf(error)));
}

/**
 * @param {boolean} atBoard
 * @returns {Sitting}
 */
function sit(atBoard) {
  dismiss("link");
  [home.hidden, stage.hidden] = [true, false];
  leaveStep ??= step(leave);
  const onFinish = (/** @type {HTMLElement} */ foot) => {
    const place = el("div");
    fill(foot, place);
    renewOffer = () => place.isConnected && offerNext(place, atBoard);
    renewOffer();
    askToPersist();
  };
  return { element: stage, language, onFinish, onLeave: leave };
}

/**
 * @param {HTMLElement} place
 * @param {boolean} afterBoard
 */
function offerNext(place, afterBoard) {
  const draw = (/** @type {Awaited<ReturnType<typeof today>>} */ { overview, lesson }) => {
    const onward = isDone(overview)
      ? (lesson ?? progressLink("See your progress", language))
      : button("Next", next(overview, afterBoard));
    onward.classList.add("button", "primary");
    onward.setAttribute("aria-describedby", "left");
    const takesFocus = !place.hasChildNodes() || place.contains(document.activeElement);
    fill(
      place,
      el("div", { class: "row" }, onward, moreButton(overview)),
      el("p", { class: "aside", id: "left" }, remainderLine(overview, scope.isOneList(overview))),
    );
    if (!takesFocus) return;
    onward.focus({ preventScroll: true });
    // With large text, answers just shown fill the screen, and must stay there to be read.
    const near = place.getBoundingClientRect().top < innerHeight;
    if (near) onward.scrollIntoView({ block: "nearest" });
  };
  attempt("overview", today, draw);
}

function leave() {
  showHome();
  home.querySelector("h1")?.focus();
}

function showHome() {
  latest.sitting++;
  leaveStep?.();
  leaveStep = null;
  const open = readOpenBoard();
  if (open) saveOpenBoard(open.language.code, open.board, true);
  [home.hidden, stage.hidden] = [false, true];
  fill(stage);
  fill(byId("sub-nav", HTMLElement), drillNav(language, "drill.html"));
  fill(byId("today", HTMLElement), el("p", { class: "aside" }, "Opening your deck…"));
  for (const id of ["actions", "standing", "lists"]) fill(byId(id, HTMLElement));
  fill(byId("options", HTMLElement), optionsForm(refresh), letteringSwitches(language));
  refresh();
}

/** @param {{ name: string, title: string, lemmas: string[] }} list */
async function setList({ name, title, lemmas }) {
  const lang = language.code;
  const { undo } = await askDeck("drill_deck.set_list", lang, { name, title, lemmas });
  await showListsChanged();
  if (lemmas.length > 0) return;
  const run = () => {
    keep(lang, { change: undo });
    showListsChanged();
  };
  notify("link", `“${titleOf({ title })}” is removed.`, { label: "Undo", run });
}

async function showListsChanged() {
  dismiss("link");
  await refresh();
  (primary() ?? home.querySelector("h1"))?.focus();
}

/** @param {string} text An instructor's list, as its link carries it. */
async function takeList(text) {
  const linked = language;
  try {
    const list = await askDeck("drill_deck.follow_link", linked.code, { text });
    // Once the list is safe, a reload must not bring it back after the learner has removed it.
    if (isSaved()) setAddress(writeLink({ language }));
    preferLanguage(linked);
    scope.focus = list.name;
    const unknown = list.unknown ? ` This site’s lexicon lacks ${list.unknown} of them.` : "";
    const fate = isSaved() ? "is in your deck" : "can be drilled until you leave this page";
    notify("link", `“${titleOf(list)}” ${fate}: ${counted(list.size, "word")}.${unknown}`);
  } catch (error) {
    notify("link", messageOf(error));
  }
  refresh();
}

/**
 * Whether the learner has just come for one list or from a lesson, which goes before a board left open.
 * @param {string} [list]
 */
function arrivedFor(list) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return list !== undefined && visit?.type === "navigate";
}

/**
 * @param {string} label
 * @param {() => void} onclick
 */
function button(label, onclick) {
  return el("button", { type: "button", onclick }, label);
}

ignoreSlips();
let resumed = readOpenBoard();
if (resumed?.aside) resumed = null;
followLanguage((chosen, { list, from, then }) => {
  [language, scope] = [chosen, new Scope()];
  scope.focus = from ?? "";
  scope.isErrand = then === "learn";
  if (list !== undefined) takeList(list);
  if (resumed?.language === language && list === undefined && !arrivedFor(from ?? then)) {
    prepare(language.code);
    play(resumed.board);
  } else showHome();
  resumed = null;
}, resumed?.language);
onStale(() => (home.hidden ? renewOffer() : refresh()));
