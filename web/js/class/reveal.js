// After a round, on the projector: who won, the best words, and those that nobody found.

/** @import { Child } from "../platform/dom.js" */
/** @import { EnteredWord, Round, Standings, TaughtWord } from "../platform/types.js" */
/** @import { ClassDesk } from "./records.js" */
import { BoardView } from "../board/board-view.js";
import { marksOf } from "../board/bonus-marks.js";
import { counted, el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { credits } from "../words/credits.js";
import { spelling } from "../words/word-view.js";
import { openChallenge } from "./challenge.js";
import { dealRound } from "./dealing.js";
import { button, redraw, sense, standingsTable } from "./parts.js";
import { about, facesIn } from "./rounds.js";
import { savedSetUp, tongueOf } from "./set-up.js";
import { controlBar, Stage } from "./stage.js";
import { tournament } from "./tournament.js";

const PLACES_SHOWN = 8;
const NAMES_SHOWN = 2;

/** @typedef {{ title: string, body: () => Child | Child[] }} Slide */

/**
 * @param {HTMLElement} panel
 * @param {ClassDesk} desk
 * @param {AbortSignal} leaving
 */
export async function reveal(panel, desk, leaving) {
  const stage = new Stage(leaving);
  const [title, body] = [el("h1", { "aria-live": "polite" }), el("div", { class: "slide" })];
  let slides = await slidesOf(desk.at, refresh);
  let place = 0;

  async function refresh() {
    slides = await slidesOf(desk.at, refresh);
    turn(0);
  }

  /** @param {number} step */
  function turn(step) {
    place = Math.max(0, Math.min(slides.length - 1, place + step));
    title.textContent = slides[place].title;
    redraw(body, slides[place].body());
    back.disabled = place === 0;
    next.disabled = place === slides.length - 1;
    if (step) (next.disabled ? back : next).blur();
  }

  const again = () => dealRound(desk, savedSetUp(tongueOf(tournament.rounds[desk.at])));
  const back = stage.control("Back", {
    keys: ["arrowleft", "pageup"],
    cap: "←",
    run: () => turn(-1),
  });
  const forward = { keys: ["arrowright", "pagedown", " "], cap: "→", run: () => turn(1) };
  const next = stage.control("Next", forward);
  next.classList.add("primary");
  const bar = controlBar(
    back,
    next,
    stage.control("Next round", { keys: ["n"], cap: "N", run: again }),
    stage.fullScreenControl(),
    stage.control("Leave", { keys: ["escape"], cap: "Esc", run: () => desk.go("results") }),
  );
  if (leaving.aborted) return;
  bar.append(...credits(tongueOf(tournament.rounds[desk.at])));
  fill(panel, el("div", { class: "stage reveal" }, title, body, bar));
  turn(0);
}

/**
 * @param {number} at
 * @param {() => Promise<void>} onChange Called when a ruling has changed the round.
 * @returns {Promise<Slide[]>}
 */
async function slidesOf(at, onChange) {
  const round = tournament.rounds[at];
  const rounds = tournament.rounds.slice(0, at + 1);
  const shown = await ask("classroom.reveal", about(round));
  const words = (
    /** @type {(TaughtWord | EnteredWord)[]} */ list,
    /** @type {string} */ otherwise,
  ) => wordSlide(round, list, otherwise, (word) => openChallenge(at, word, onChange));
  const slides = [
    { title: `Round ${at + 1}: standings`, body: () => standingsSlide(shown) },
    { title: "The best words", body: () => words(shown.best, "No word scored.") },
    { title: "Words that nobody found", body: () => words(shown.missed, "None. Well done!") },
  ];
  if (rounds.length === 1) return slides;
  const overall = await ask("classroom.standings", { rounds });
  return [...slides, { title: `After ${at + 1} rounds`, body: () => standingsSlide(overall) }];
}

/** @param {Standings} standings */
function standingsSlide({ teams, players }) {
  const first = (/** @type {Standings["players"]} */ rows) => rows.slice(0, PLACES_SHOWN);
  const tables = teams.length
    ? [standingsTable("Teams", first(teams)), standingsTable("Players", first(players))]
    : [first(players), first(players.slice(PLACES_SHOWN))].map((rows, column) =>
        standingsTable(column ? "Continued" : "Players", rows),
      );
  return players.length ? tables : el("p", {}, "No lists were handed in.");
}

/**
 * @param {Round} round
 * @param {(TaughtWord | EnteredWord)[]} words
 * @param {string} otherwise
 * @param {(word: TaughtWord) => unknown} onChoose
 */
function wordSlide(round, words, otherwise, onChoose) {
  const language = tongueOf(round);
  const board = new BoardView(el("div"));
  const faces = facesIn(round);
  board.show(faces, language, marksOf(faces, round.rules, language));
  const line = (/** @type {TaughtWord | EnteredWord} */ word) => {
    const show = () => board.mark(word.path);
    const attributes = { class: "word", onfocus: show, "data-key": `word ${word.word}` };
    return el(
      "li",
      { onpointerenter: show },
      button(spelling(word.word, language), () => onChoose(word), attributes),
      sense(word, language),
      "players" in word && el("span", { class: "credit" }, credit(word)),
    );
  };
  board.mark(words[0]?.path ?? []);
  const list = words.length
    ? el("ol", { class: "shown" }, words.map(line))
    : el("p", {}, otherwise);
  return [el("div", { class: "table" }, board.element), list];
}

/** @param {EnteredWord} word */
function credit({ players, worth }) {
  const who = players.length > NAMES_SHOWN ? counted(players.length, "player") : players.join(", ");
  return [
    el("bdi", {}, who),
    " ",
    el("b", {}, String(worth)),
    worth === 1 ? "\u00a0pt" : "\u00a0pts",
  ];
}
