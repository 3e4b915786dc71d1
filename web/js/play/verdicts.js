// The engine's verdicts and the score, put into words.

/** @import { Child } from "../platform/dom.js" */
/** @import { JudgedWord, Language } from "../platform/types.js" */
/** @import { SoloRound } from "./records.js" */
import { counted, el } from "../platform/dom.js";
import { tables } from "../platform/tables.js";
import { meaning, spelling } from "../words/word-view.js";
import { languageIn } from "./round.js";

/**
 * “+1 stanas stān stone”, or why the word does not count.
 * @param {JudgedWord} verdict
 * @param {Language} language
 * @returns {Child[]}
 */
function verdictLine(verdict, language) {
  const { fate, points, word, lemma, message, remark } = verdict;
  if (fate !== "scored" && fate !== "extra") {
    return [el("span", { class: "refused" }, message)];
  }
  const plain = [
    el("b", {}, spelling(word, language)),
    " ",
    lemma ? meaning(lemma, language) : el("span", { class: "meaning" }, "not yet explained"),
  ];
  return [
    el(
      "b",
      { class: `points ${fate}` },
      fate === "extra" ? "extra" : `+${points}`,
      el("span", { class: "unseen" }, " for"),
    ),
    " ",
    ...(remark ? [el("span", { class: "remark" }, remark)] : plain),
    fate === "extra" && el("span", { class: "meaning" }, " (beyond this level)"),
  ];
}

/**
 * What came of the last word entered, if there is one.
 * @param {SoloRound} round
 */
export function latestLine(round) {
  const [typed, verdict] = [round.queue.at(-1), round.verdicts.at(-1)];
  return typed ? waitingLine(typed) : verdict && verdictLine(verdict, languageIn(round));
}

/** @param {SoloRound} round */
export function endLine({ clock: { limit, spent } }) {
  return el("b", {}, spent >= (limit ?? Infinity) * 1000 ? "Time is up." : "The round is over.");
}

/**
 * @param {string} typed
 * @returns {Child[]}
 */
function waitingLine(typed) {
  return [el("b", {}, typed), " ", el("span", { class: "meaning" }, "waits for the solver…")];
}

/** @param {SoloRound} round */
export function taskLine({ rules }) {
  const least = rules["min-length"] ?? tables.settings["min-length"].default;
  return el("span", { class: "meaning" }, `Make words of ${least}+ letters from dice that touch.`);
}

/**
 * @param {SoloRound} round
 * @returns {Child[]}
 */
export function scoreLine({ phase, totals }) {
  const lines = (/** @type {string} */ first, /** @type {string} */ second) => [
    el("b", {}, first),
    " ",
    el("span", {}, second),
  ];
  if (phase === "waiting") return lines("One word", "is a good start");
  // A beginner need not hear how much there is before finding any of it.
  if (!totals || (!totals.words && phase !== "over")) return lines("0 points", "0 words");
  const { words, points, possible } = totals;
  const most = phase === "over" ? ` of ${possible.points.toLocaleString("en")}` : "";
  return lines(counted(points, "point") + most, `${words} of ${counted(possible.words, "word")}`);
}

/**
 * A line for each word entered, the latest first.
 * @param {SoloRound} round
 */
export function entryLog(round) {
  const judged = round.verdicts.filter(({ fate }) => fate !== "duplicate");
  const lines = [
    ...judged.map((verdict) => verdictLine(verdict, languageIn(round))),
    ...round.queue.map(waitingLine),
  ];
  return lines.reverse().map((line) => el("li", {}, line));
}
