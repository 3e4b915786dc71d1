// After a round: the words found and missed, and their way into the deck.

/** @import { BoardView } from "../board/board-view.js" */
/** @import { FoundWord, ReviewedWord } from "../platform/types.js" */
/** @import { SoloRound } from "./records.js" */
import { counted, el } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { wordList } from "../words/solutions-view.js";
import { deckLines, worthLearning } from "./banking.js";
import { dailyView } from "./daily.js";
import { missedView } from "./missed-view.js";
import { finds, groupsFound, languageIn, question } from "./round.js";

/**
 * @param {SoloRound} round With every word judged.
 * @param {string[]} faces
 * @param {BoardView} board
 */
export async function resultsView(round, faces, board) {
  const found = groupsFound(round);
  const review = await ask("play.review", { ...question(round), found });
  // Without the deck, the missed words are still listed.
  const useful = await worthLearning(round).catch(() => []);
  const that = (/** @type {ReviewedWord["standing"]} */ wanted) =>
    review.words.filter(({ standing }) => standing === wanted);
  const accepted = round.verdicts.filter(({ fate }) => fate === "duplicate").concat(finds(round));
  const scene = {
    ...{ language: languageIn(round), rules: round.rules, board, faces },
    found: new Set(accepted.map(({ word }) => word)),
  };
  const refused = round.verdicts.filter((verdict) => !accepted.includes(verdict));
  const reasons = [...new Set(refused.map(({ message }) => message))];
  const { words: scored = 0, extras = 0 } = round.totals ?? {};
  const andExtras = extras ? ` and ${counted(extras, "extra")}` : "";

  return el(
    "div",
    { class: "results" },
    await dailyView(round),
    finds(round).length > 0 &&
      el(
        "section",
        { id: "found" },
        el("h2", { class: "tally" }, `Found: ${counted(scored, "word")}${andExtras}`),
        wordList(foundWords(round, that("found")), scene),
      ),
    reasons.length > 0 &&
      el(
        "details",
        {},
        el("summary", {}, `Did not count: ${reasons.length}`),
        el("ul", { class: "log" }, ...reasons.map((why) => el("li", { class: "refused" }, why))),
      ),
    missedView(review, useful, scene),
    await deckLines(round, that("missed"), useful),
  );
}

/**
 * The player's words as they were judged, most useful first, each with its other spellings.
 * @param {SoloRound} round
 * @param {FoundWord[]} spellings Those on the board of the groups found.
 * @returns {FoundWord[]}
 */
function foundWords(round, spellings) {
  const own = finds(round).map((verdict) => ({
    ...verdict,
    path: verdict.path ?? [],
    normalised: verdict.normalised ?? null,
  }));
  const listed = spellings.map(
    (s) => own.find(({ word }) => word === s.word) ?? { ...s, points: 0 },
  );
  return [...new Set([...listed, ...own])];
}
