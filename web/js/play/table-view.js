// What the Play page shows of a round around its dice: controls, score, verdict, hint and log.

/** @import { BoardView } from "../board/board-view.js" */
/** @import { Child } from "../platform/dom.js" */
/** @import { Hint, Language } from "../platform/types.js" */
/** @import { SoloRound } from "./records.js" */
import { notLoaded } from "../platform/data.js";
import { byId, el, fill } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { asChosen } from "../platform/preferences.js";
import { finds, languageIn } from "./round.js";
import { entryLog, scoreLine } from "./verdicts.js";

let hintsShown = 0;

export const part = (/** @type {string} */ id) => byId(id, HTMLElement);

/** @param {SoloRound["phase"] | "dealing"} phase */
export function showPhase(phase) {
  part("play").dataset.phase = phase;
  byId("language", HTMLFieldSetElement).disabled = phase === "running";
  for (const id of ["start", "finish", "share"]) {
    byId(id, HTMLButtonElement).disabled = phase === "dealing";
  }
}

/** @param {Child | Child[]} line */
export function say(line) {
  fill(part("verdict"), el("span", {}, line));
}

/**
 * @param {SoloRound} round
 * @param {string[]} faces
 * @param {BoardView} board
 */
export function showProgress(round, faces, board) {
  fill(part("score"), scoreLine(round));
  const listed = round.phase === "over" && round.survey && !round.queue.length;
  fill(part("log"), !listed && entryLog(round));

  const last = round.phase === "running" && Object.values(round.hints).at(-1);
  const hint = last && !finds(round).some(({ group }) => group === last.group) ? last : null;
  showHint(hint, faces, languageIn(round));
  const marked = hint?.path.slice(0, [0, 1, Infinity][hint.step - 1]) ?? [];
  board.dice.forEach((die, cell) => die.classList.toggle("hinted", marked.includes(cell)));
}

/**
 * @param {Hint | null} hint
 * @param {string[]} faces
 * @param {Language} language
 */
async function showHint(hint, faces, language) {
  const turn = ++hintsShown;
  const words =
    hint &&
    (await import("./hint-line.js")
      .catch(notLoaded)
      .then(({ hintLine }) => hintLine(hint, faces, language), messageOf));
  const line = el("span", {}, words);
  // A screen reader would read an unchanged hint out again.
  const isShown = asChosen(line.textContent ?? "", language) === part("hint").textContent;
  if (turn !== hintsShown || isShown) return;
  fill(part("hint"), hint && line);
}
