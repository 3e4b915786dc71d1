// The ways into paradigm practice. Each draws in a sitting, and reports its own failures there.

/** @import { ClueKind } from "../drill/board-drill.js" */
/** @import { Sitting } from "../drill/sitting.js" */
/** @import { Messages, RoundStep } from "../platform/types.js" */
import { diceToShake } from "../board/dice.js";
import { consult } from "../deck/deck.js";
import { BoardDrill } from "../drill/board-drill.js";
import { sittingHeader, whenReady } from "../drill/sitting.js";
import { button } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { ask, newSeed } from "../platform/engine.js";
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
 * @param {string} [title]
 */
export function practiseParadigm(sitting, paradigm, title = TITLE) {
  const { language } = sitting;
  const start = () => askParadigm(sitting, paradigm, "lesson", title);
  return prepared(
    sitting,
    title,
    () => consult("practice.show", language.code, { paradigm, is_lesson: true }),
    ({ about, grids }) =>
      draw(
        sitting,
        title,
        el("p", {}, about || "Read these forms aloud. They are hidden when you practise."),
        wordTables(grids, language, (lemma) => citation(lemma, language)),
        el("div", { class: "row" }, button("Practise these", start, "primary")),
      ),
  );
}

/**
 * @param {Sitting} sitting
 * @param {string} paradigm
 * @param {ExerciseName} exercise
 * @param {string} title
 */
export function askParadigm(sitting, paradigm, exercise, title) {
  return prepared(
    sitting,
    title,
    () => consult("practice.deal", sitting.language.code, { paradigm, exercise, seed: newSeed() }),
    (steps) => begin(sitting, title, steps, "It has no form to ask for."),
  );
}

/** @param {Sitting} sitting Ask the cells that are due. */
export function reviewCells(sitting) {
  return prepared(
    sitting,
    TITLE,
    () => consult("practice.review", sitting.language.code, { seed: newSeed() }),
    (steps) => begin(sitting, TITLE, steps, "No forms are due."),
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
  return prepared(
    sitting,
    how.title,
    async () =>
      consult("practice.board", language.code, { paradigm, ...(await diceToShake(language.code)) }),
    (board) => new BoardDrill(sitting, { ...board, new: [] }, how),
  );
}

/**
 * @template T
 * @param {Sitting} sitting
 * @param {string} title
 * @param {() => Promise<T>} fetch
 * @param {(answer: T) => void} show
 */
function prepared(sitting, title, fetch, show) {
  const place = el("div");
  draw(sitting, title, place);
  return whenReady(place, fetch, show, "Getting the tables ready…");
}

/**
 * @param {Sitting} sitting
 * @param {string} title
 * @param {RoundStep[]} steps
 * @param {string} otherwise What to say if there are none.
 */
function begin(sitting, title, steps, otherwise) {
  if (steps.length > 0) return new CellRound(sitting, title, steps);
  const foot = el("div", { class: "foot" });
  draw(sitting, title, el("p", {}, otherwise), foot);
  sitting.onFinish(foot);
}

/**
 * @param {Sitting} sitting
 * @param {string} title
 * @param {HTMLElement[]} parts
 */
function draw(sitting, title, ...parts) {
  const { header, heading } = sittingHeader(title, sitting);
  fill(sitting.element, el("div", { class: "cell-round" }, header, parts));
  heading.focus({ preventScroll: true });
}
