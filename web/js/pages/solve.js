// The Solve page: the words of any board.

/** @import { Rules, SolvedBoard } from "../platform/types.js" */
import { BoardView } from "../board/board-view.js";
import { otherRules } from "../board/other-rules.js";
import { asOffered, rulesForm } from "../board/rules-form.js";
import { copyBoardLink } from "../platform/clipboard.js";
import { languagePicker, letterKeys } from "../platform/controls.js";
import { loadData } from "../platform/data.js";
import { byId, fill } from "../platform/dom.js";
import { ask, isReady, prepare } from "../platform/engine.js";
import { readLink, writeLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { letteringSwitches } from "../platform/preferences.js";
import { setAddress } from "../platform/steps.js";
import { languages, shown } from "../platform/tables.js";
import { solvedView } from "../words/solutions-view.js";

const input = byId("faces", HTMLInputElement);
const board = new BoardView(byId("board", HTMLElement));
const aboutBoard = byId("about-board", HTMLElement);
const onward = byId("onward", HTMLElement);
const solutions = byId("solutions", HTMLElement);

let language = languages[0];
/** @type {Rules} */
let rules = {};
/** @type {[string, string][]} A link's keys that only a round heeds. They are handed on. */
let forPlay = [];
let latest = 0;

function followLink() {
  dismiss("link");
  try {
    const link = readLink(location.hash);
    if (link)
      [language, rules, input.value] = [
        link.language,
        asOffered(link.language, link.rules),
        link.board,
      ];
    forPlay = Object.entries(link?.extra ?? {}).filter(([key]) => ["level", "time"].includes(key));
    if (Object.keys(rules).length) byId("rules", HTMLDetailsElement).open = true;
  } catch (error) {
    notify("link", messageOf(error));
  }
  const picker = languagePicker(language, (chosen) => {
    [language, rules, forPlay, input.value] = [chosen, {}, [], ""];
    setUp();
  });
  fill(byId("language", HTMLElement), picker);
  setUp();
}

function setUp() {
  prepare(language.code);
  fill(byId("keys", HTMLElement), letterKeys(language, input));
  fill(byId("aliases", HTMLElement), aliasAdvice());
  fill(byId("lettering", HTMLElement), letteringSwitches(language));
  const form = rulesForm(language, rules, apply);
  fill(byId("rules-form", HTMLElement), form);
  apply(rules);

  /** @param {Rules} changed */
  function apply(changed) {
    rules = changed;
    const rows = otherRules(form, rules, language, (rest) => {
      rules = rest;
      setUp();
      byId("rules", HTMLElement).querySelector("summary")?.focus();
    });
    fill(byId("other-rules", HTMLElement), rows);
    solve();
  }
}

/** “Type [th] for þ, [ae] for æ.” */
function aliasAdvice() {
  const typable = Object.entries(language.aliases).filter(([alias]) => /^[a-z]+$/.test(alias));
  const ways = typable.map(
    ([alias, letter]) =>
      `${alias.length > 1 ? `[${alias}]` : alias} for ${shown(letter, language)}`,
  );
  return ways.length > 0 && `Type ${ways.join(", ")}.`;
}

async function solve() {
  const turn = ++latest;
  const lang = language.code;
  dismiss("board");
  dismiss("share");
  board.element.hidden = onward.hidden = true;
  fill(aboutBoard);
  fill(solutions);
  if (!input.value.trim()) return;
  if (!isReady(lang)) fill(aboutBoard, "The solver is starting…");
  try {
    const read = await ask("words.read_board", { lang, text: input.value });
    const solution = await ask("words.solve", { lang, board: read.board, rules });
    const dice = await loadData(lang, "dice");
    const roll = await ask("words.roll", { lang, board: solution.board, dice });
    if (turn === latest) show(solution, `${read.note} ${roll}`);
  } catch (error) {
    if (turn !== latest) return;
    fill(aboutBoard);
    notify("board", messageOf(error));
  }
}

/**
 * @param {SolvedBoard} solution
 * @param {string} remarks How it was read, and whether the dice could have rolled it.
 */
function show(solution, remarks) {
  const link = writeLink({
    language,
    board: solution.board,
    rules,
    extra: Object.fromEntries(forPlay),
  });
  const unheeded = forPlay.map(
    ([key, value]) => ` The link’s ${key}, “${value}”, applies only in play.`,
  );
  setAddress(link);
  board.show(solution.faces, language, solution.marks);
  board.element.hidden = onward.hidden = false;
  fill(aboutBoard, remarks, unheeded);
  byId("play", HTMLAnchorElement).href = `index.html${link}`;
  fill(solutions, solvedView(solution, { language, rules, board }));
}

byId("form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  solve();
});
byId("copy", HTMLElement).addEventListener("click", () => copyBoardLink(location.href));
addEventListener("hashchange", followLink);
followLink();
