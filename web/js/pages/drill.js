// The Drill page: today's words, paradigm cells and runes, and the lists that words come from.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { DrillBoard, Overview, Starter } from "../platform/types.js" */
import { diceToShake } from "../board/dice.js";
import { askDeck, tidy } from "../deck/deck.js";
import { onStale } from "../deck/watching.js";
import { BoardDrill } from "../drill/board-drill.js";
import { FlashCards } from "../drill/flash-cards.js";
import { lessonLink, nextLessonLink } from "../drill/lessons.js";
import { setList, takeList } from "../drill/list-changes.js";
import { listsView } from "../drill/lists-view.js";
import { drillNav } from "../drill/navigation.js";
import { boardToGoOnWith, readOpenBoard, saveOpenBoard } from "../drill/open-board.js";
import { option, optionsForm } from "../drill/options.js";
import { showRisks } from "../drill/risks.js";
import { Scope } from "../drill/scope.js";
import { offerNext } from "../drill/sitting.js";
import { Stage } from "../drill/stage.js";
import { progressLink, remainderLine, standingLine, todayView } from "../drill/today.js";
import { button } from "../platform/controls.js";
import { loadData } from "../platform/data.js";
import { byId, el, fill } from "../platform/dom.js";
import { prepare } from "../platform/engine.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { followLanguage } from "../platform/page-language.js";
import { letteringSwitches } from "../platform/preferences.js";
import { ignoreSlips } from "../platform/slips.js";
import { languages } from "../platform/tables.js";
import { reviewLetters } from "../practice/letters.js";
import { reviewCells } from "../practice/paradigms.js";

const MORE_NEW = 10;
/** After a board, so many waiting flash cards get their turn. */
const CARDS_WORTH_A_HAND = 4;

/** @typedef {Awaited<ReturnType<typeof today>>} Today */

const heading = byId("home", HTMLElement).querySelector("h1");
const stage = new Stage(() => {
  showHome();
  heading?.focus();
});
const actions = byId("actions", HTMLElement);

let language = languages[0];
let scope = new Scope();
/** Counted apart, so that news from another tab does not cancel a board being dealt. */
const latest = { overview: 0, sitting: 0 };
/** Whoever asks for flash cards keeps to them until the sitting ends. */
let hasChosenCards = false;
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

/** What is due, and the way to a lesson: always for one who came from it, else once nothing is. */
async function today() {
  const overview = await scope.overview(language.code);
  const lesson = scope.isErrand
    ? lessonLink("Back to your lesson", language)
    : isDone(overview) && (await nextLessonLink(language));
  if (lesson) lesson.classList.add("button");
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
    ([day, open, { starters }]) => {
      drawToday(day, open, starters[0]);
      fill(byId("lists", HTMLElement), listsView(day.overview.lists, starters, changeList));
    },
  );
}

/**
 * @param {Today} today
 * @param {DrillBoard | null} open The board that was put aside.
 * @param {Starter} [suggested] The starter deck for a learner with none.
 */
function drawToday({ overview, lesson }, open, suggested) {
  const { size, flash, cells, letters } = overview;
  const words = overview.due + overview.new;
  const boards = option("clues") === "cards" ? 0 : words - flash;
  const asksForms = (isLessonFirst(overview) ? cells : overview.untried.cells) > 0;
  const focused = actions.querySelector(":focus");
  fill(byId("today", HTMLElement), todayView(overview, Boolean(lesson)));
  const row = el(
    "div",
    { class: "row" },
    isLessonFirst(overview) && lesson,
    open && button("Go on with your board", () => play(open)),
    boards > 0 && button("Drill a board", dealBoard),
    words > 0 && button("Flash cards", chooseCards),
    words === 0 &&
      cells + letters > 0 &&
      button(asksForms ? "Review forms" : "Review runes", next(overview)),
    !isLessonFirst(overview) && lesson,
    moreButton(overview),
    !size &&
      suggested &&
      button(`Start with ${suggested.title.toLowerCase()}`, () => changeList(suggested)),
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

/** @param {Overview} overview Whether a lesson comes first, as it does on Learn. */
function isLessonFirst({ owed, new: fresh }) {
  return owed + fresh === 0;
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
 * How to go on: words, on boards and flash cards in turn, then cells, then runes. All are tried
 * once before any miss comes back, so that one stubborn word holds up nothing else.
 * @param {Overview} overview
 */
function next(overview, afterBoard = false) {
  const words = overview.due + overview.new;
  const all = { ...overview, boards: words - overview.flash };
  const { boards, flash, cells, letters } = isLessonFirst(overview) ? all : overview.untried;
  if (boards + flash === 0 && cells + letters > 0) {
    return () => review(cells > 0 ? reviewCells : reviewLetters);
  }
  const cardsTurn = isCardsOnly() || (afterBoard && flash >= CARDS_WORTH_A_HAND);
  return boards > 0 && !cardsTurn ? dealBoard : dealCards;
}

function isCardsOnly() {
  return hasChosenCards || option("clues") === "cards";
}

function chooseCards() {
  hasChosenCards = true;
  dealCards();
}

function dealBoard() {
  const lang = language.code;
  return attempt(
    "sitting",
    async () => {
      const parses = option("clues") === "parse";
      return askDeck("drill.deal", lang, { ...scope.args, ...(await diceToShake(lang)), parses });
    },
    (board) => (board.clues.length > 0 ? play(board) : stage.leave()),
  );
}

/** @param {DrillBoard} board */
function play(board) {
  const lang = language.code;
  new BoardDrill(sit(true), board, { onChange: (open) => saveOpenBoard(lang, open) });
}

function dealCards() {
  const cards = { direction: option("direction"), every_word: isCardsOnly() };
  return attempt(
    "sitting",
    () => askDeck("drill.flash_cards", language.code, { ...scope.args, ...cards }),
    (hand) => (hand.length > 0 ? new FlashCards(sit(false), hand) : stage.leave()),
  );
}

/** @param {(sitting: Sitting) => Promise<unknown>} round */
function review(round) {
  latest.sitting++;
  round(sit(false));
}

/** @param {boolean} atBoard */
function sit(atBoard) {
  dismiss("link");
  const onFinish = (/** @type {HTMLElement} */ foot) => {
    const place = el("div");
    fill(foot, place);
    const draw = (/** @type {Today} */ day) => drawOffer(place, day, atBoard);
    renewOffer = () => place.isConnected && attempt("overview", today, draw);
    renewOffer();
  };
  return stage.open({ language, onFinish });
}

/**
 * @param {HTMLElement} place
 * @param {Today} today
 * @param {boolean} afterBoard
 */
function drawOffer(place, { overview, lesson }, afterBoard) {
  const goesBack = lesson && isLessonFirst(overview);
  const more = goesBack ? "Try the misses again" : "Next";
  const offers = [!isDone(overview) && button(more, next(overview, afterBoard)), lesson];
  const [onward = progressLink("See your progress", language), other] = (
    goesBack ? offers.reverse() : offers
  ).filter((offer) => !!offer);
  onward.classList.add("button");
  onward.setAttribute("aria-describedby", "left");
  const left = el("p", { class: "aside", id: "left" }, remainderLine(overview));
  offerNext(place, [onward, other, moreButton(overview)], left);
}

function showHome() {
  latest.sitting++;
  stage.close();
  hasChosenCards = false;
  const open = readOpenBoard();
  if (open) saveOpenBoard(open.language.code, open.board, true);
  fill(byId("sub-nav", HTMLElement), drillNav(language, "drill.html"));
  fill(byId("today", HTMLElement), el("p", { class: "aside" }, "Opening your deck…"));
  for (const id of ["actions", "standing", "lists"]) fill(byId(id, HTMLElement));
  fill(byId("options", HTMLElement), optionsForm(refresh), letteringSwitches(language));
  refresh();
}

/** “Review now” has been pressed already, so nothing more is asked. */
function beginReviews() {
  const fetch = () => scope.overview(language.code);
  attempt("sitting", fetch, (overview) => overview.owed > 0 && next(overview)());
}

/** @param {Parameters<typeof setList>[0]} list */
function changeList(list) {
  return setList(list, language, async () => {
    await refresh();
    (primary() ?? heading)?.focus();
  });
}

/** @param {string} text */
async function followList(text) {
  const linked = scope;
  linked.focus = await takeList(text, language, () => scope === linked);
  refresh();
}

/**
 * Whether the learner has just come for a list or a lesson, which goes before a board left open.
 * @param {string} [purpose]
 */
function arrivedFor(purpose) {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  return purpose !== undefined && visit?.type === "navigate";
}

ignoreSlips();
let resumed = readOpenBoard();
if (resumed?.aside) resumed = null;
followLanguage((chosen, { list, from, then }) => {
  [language, scope] = [chosen, new Scope()];
  scope.focus = from ?? "";
  scope.isErrand = then === "learn";
  if (list !== undefined) followList(list);
  if (resumed?.language === language && list === undefined && !arrivedFor(from ?? then)) {
    prepare(language.code);
    play(resumed.board);
  } else {
    showHome();
    if (scope.isErrand) beginReviews();
  }
  resumed = null;
}, resumed?.language);
onStale(() => (stage.isOpen ? renewOffer() : refresh()));
