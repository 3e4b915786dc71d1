// The Solve page: the words of any board.

/** @import { Rules, SolvedBoard } from "../platform/types.js" */
import { BoardView } from "../board/board-view.js";
import { rulesForm } from "../board/rules-form.js";
import { languagePicker, letterKeys } from "../platform/controls.js";
import { loadData } from "../platform/data.js";
import { byId, el, fill } from "../platform/dom.js";
import { ask, isReady, prepare } from "../platform/engine.js";
import { readLink, writeLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { languages } from "../platform/tables.js";
import { solvedView } from "../words/solutions-view.js";

const input = byId("faces", HTMLInputElement);
const board = new BoardView(byId("board", HTMLElement));
const aboutBoard = byId("about-board", HTMLElement);
const solutions = byId("solutions", HTMLElement);

let language = languages[0];
/** @type {Rules} */
let rules = {};
let latest = 0;

function followLink() {
  dismiss("link");
  try {
    const link = readLink(location.hash);
    if (link) ({ language, rules, board: input.value } = link);
  } catch (error) {
    notify("link", messageOf(error));
  }
  const picker = languagePicker(language, (chosen) => {
    [language, rules, input.value] = [chosen, {}, ""];
    setUp();
  });
  fill(byId("language", HTMLElement), picker);
  setUp();
}

function setUp() {
  prepare(language.code);
  fill(byId("keys", HTMLElement), letterKeys(language, input));
  const form = rulesForm(language, rules, (changed) => {
    rules = changed;
    solve();
  });
  fill(byId("rules", HTMLElement), form);
  solve();
}

async function solve() {
  const turn = ++latest;
  const lang = language.code;
  dismiss("board");
  board.element.hidden = true;
  fill(aboutBoard);
  fill(solutions);
  if (!input.value.trim()) return;
  if (!isReady(lang)) fill(aboutBoard, "The solver is starting…");
  try {
    const solution = await ask("words.solve", { lang, board: input.value, rules });
    const dice = await loadData(lang, "dice");
    const roll = await ask("words.roll", { lang, board: solution.board, dice });
    if (turn === latest) show(solution, roll);
  } catch (error) {
    if (turn !== latest) return;
    fill(aboutBoard);
    notify("board", messageOf(error));
  }
}

/**
 * @param {SolvedBoard} solution
 * @param {string} roll Whether the dice could have rolled it, as a sentence.
 */
function show(solution, roll) {
  const link = writeLink({ language, board: solution.board, rules });
  history.replaceState(null, "", link);
  board.show(solution.faces, language, solution.marks);
  board.element.hidden = false;
  fill(aboutBoard, roll, " ", el("a", { href: `index.html${link}` }, "Play this board"));
  fill(solutions, solvedView(solution, { language, rules, board }));
}

byId("form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  solve();
});
addEventListener("hashchange", followLink);
followLink();
