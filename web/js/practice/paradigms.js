// The ways into paradigm practice. Each draws in a sitting, and reports its own failures there.

/** @import { ClueKind } from "../drill/board-drill.js" */
/** @import { Sitting } from "../drill/sitting.js" */
/** @import { Messages } from "../platform/types.js" */
import { diceToShake } from "../board/dice.js";
import { consult } from "../deck/deck.js";
import { BoardDrill } from "../drill/board-drill.js";
import { sittingHeader } from "../drill/sitting.js";
import { el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { messageOf } from "../platform/notices.js";
import { parsesInFull } from "../words/inflection.js";
import { CellRound } from "./cell-round.js";
import { modeOf } from "./dialect.js";
import { citation, wordTables } from "./form-views.js";

/** @typedef {Messages["practice.deal"]["args"]["exercise"]} ExerciseName */

const TITLE = "Forms";

/**
 * For a lesson: show some cells, then ask them, with no word that a beginner lacks.
 * @param {Sitting} sitting
 * @param {string} paradigm `NAME`, or `NAME: PATTERN, PATTERN`.
 */
export function practiseParadigm(sitting, paradigm) {
  const { language } = sitting;
  return whenReady(
    sitting,
    () => consult("practice.show", language.code, { paradigm }),
    ({ about, grids }) => {
      const onclick = () => askParadigm(sitting, paradigm, "lesson", TITLE);
      const start = el("button", { type: "button", class: "primary", onclick }, "Practise these");
      const { heading } = draw(
        sitting,
        el("p", {}, about || "Read these forms aloud. They are hidden when you practise."),
        wordTables(grids, language, (lemma) => citation(lemma, language)),
        el("div", { class: "row" }, start),
      );
      heading.focus({ preventScroll: true });
    },
  );
}

/**
 * @param {Sitting} sitting
 * @param {string} paradigm
 * @param {ExerciseName} exercise
 * @param {string} title
 */
export function askParadigm(sitting, paradigm, exercise, title) {
  return whenReady(
    sitting,
    () => consult("practice.deal", sitting.language.code, { paradigm, exercise, seed: seed() }),
    (steps) =>
      steps[0] ? new CellRound(sitting, title, steps) : end(sitting, "It has no form to ask for."),
  );
}

/** @param {Sitting} sitting Ask the cells that are due. */
export function reviewCells(sitting) {
  return whenReady(
    sitting,
    () => consult("practice.review", sitting.language.code, { seed: seed() }),
    (steps) =>
      steps[0] ? new CellRound(sitting, TITLE, steps) : end(sitting, "No forms are due."),
  );
}

/**
 * A board with the forms of one paradigm, and parses for clues.
 * @param {Sitting} sitting
 * @param {string} paradigm
 */
export function plantParadigm(sitting, paradigm) {
  const { language } = sitting;
  /** @type {ClueKind} */
  const kind = {
    wording: ({ lemma, parse }) => [parsesInFull([parse], language), `of ${lemma.headword}`],
    guess: ({ lang, clues }, faces, word) =>
      consult("practice.guess", lang, { clues, mode: modeOf(language), faces, word }),
    hint: ({ lang, clues }, index) => consult("practice.hint", lang, { clues, index }),
    giveUp: ({ lang, clues }) => consult("practice.give_up", lang, { clues }),
    reopen: ({ lang, clues }, change) => ask("practice.reopen", { lang, clues, change }),
  };
  const mode = language.modes.find(({ name }) => name === modeOf(language));
  const how = { title: "Find these forms", advice: `Spellings: ${mode?.label}`, kind };
  return whenReady(
    sitting,
    async () =>
      consult("practice.board", language.code, { paradigm, ...(await diceToShake(language.code)) }),
    (board) => new BoardDrill(sitting, { ...board, new: [] }, how),
  );
}

/**
 * Say that something is on its way, and show it unless the learner has left meanwhile.
 * @template T
 * @param {Sitting} sitting
 * @param {() => Promise<T>} fetch
 * @param {(answer: T) => void} show
 */
async function whenReady(sitting, fetch, show) {
  const status = el("p", { class: "aside", role: "status" }, "Getting the tables ready…");
  draw(sitting, status).heading.focus({ preventScroll: true });
  try {
    const answer = await fetch();
    if (status.isConnected) show(answer);
  } catch (error) {
    const onclick = () => whenReady(sitting, fetch, show);
    fill(status, messageOf(error), " ", el("button", { type: "button", onclick }, "Try again"));
  }
}

/**
 * @param {Sitting} sitting
 * @param {string} reason
 */
function end(sitting, reason) {
  const foot = el("div", { class: "foot" });
  draw(sitting, el("p", {}, reason), foot);
  sitting.onFinish(foot);
}

/**
 * @param {Sitting} sitting
 * @param {HTMLElement[]} parts
 */
function draw(sitting, ...parts) {
  const { header, heading } = sittingHeader(TITLE, sitting);
  fill(sitting.element, el("div", { class: "cell-round" }, header, parts));
  return { heading };
}

function seed() {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}
