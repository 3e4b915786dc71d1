// A student's page. It records words without Python, and says nothing of them until hand-in.

/** @import { Game } from "../class/handed-in.js" */
/** @import { OwnSheet } from "../class/student-sheets.js" */
import { BoardView } from "../board/board-view.js";
import { marksOf } from "../board/bonus-marks.js";
import { Clock, minutes } from "../board/clock.js";
import { WordEntry } from "../board/word-entry.js";
import { attempt, button } from "../class/parts.js";
import { rulesInBrief, setUpFrom } from "../class/set-up.js";
import { passOn, saveSheet, sheetFor, sign, student } from "../class/student-sheets.js";
import { notLoaded } from "../platform/data.js";
import { confirmed } from "../platform/dialogs.js";
import { byId, counted, el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { facesOf } from "../platform/folding.js";
import { readLink } from "../platform/link.js";
import { notify } from "../platform/notices.js";
import { step } from "../platform/steps.js";
import { tables } from "../platform/tables.js";

const EXTRA_SECONDS = 30;

const part = (/** @type {string} */ id) => byId(id, HTMLElement);
const name = byId("name", HTMLInputElement);
const team = byId("team", HTMLSelectElement);
const board = new BoardView(part("board"), { buttons: true });
const entry = new WordEntry(part("entry"), board, record);
const clock = new Clock(part("clock"), { waits: false, onEnd: timeUp });

/** @type {Game & { faces: string[], time: number | null }} */
let game;
/** @type {OwnSheet | undefined} */
let sheet;
/** @type {{ word: string, place: number } | undefined} The word last taken off the list. */
let removed;
let leaveCorrecting = () => {};

async function followLink() {
  const link = readLink(location.hash);
  if (!link?.board) return show("no-link");
  const { language, rules, teams, time } = setUpFrom(link);
  const checked = ask("words.board", { lang: language.code, board: link.board, rules });
  attempt(() => checked);
  const faces = facesOf(link.board, language) ?? (await checked).faces;
  game = { language, board: link.board, rules, teams, time, faces };
  sheet = sheetFor(`${language.code} ${faces.join(" ")}`);
  removed = undefined;
  const length = time ? minutes(time) : "untimed";
  part("brief").textContent = `${language.name} · ${rulesInBrief(language, rules)} · ${length}`;
  if (!sheet) askName();
  else if (sheet.handedIn) await handIn();
  else play();
  performance.mark("board-ready");
}

/** @param {string} id */
function show(id) {
  for (const section of document.querySelectorAll("main > section")) {
    section.toggleAttribute("hidden", section.id !== id);
  }
  document.body.classList.toggle("in-play", id === "play");
}

function askName() {
  const known = sheet?.by ?? student();
  [name.value, name.maxLength] = [known.name, tables.limits.name];
  const option = (/** @type {string} */ label) =>
    el("option", { value: label, selected: label === known.team }, label);
  fill(team, el("option", { value: "" }, "Choose…"), game.teams.map(option));
  team.required = game.teams.length > 0;
  part("team-field").hidden = !team.required;
  part("start").textContent = sheet ? "Save" : "Start";
  part("wait").hidden = Boolean(sheet);
  part("keep-name").hidden = !sheet;
  show("join");
}

function correctName() {
  leaveCorrecting = step(() => attempt(handIn));
  askName();
}

function join() {
  const who = { name: name.value.trim(), team: team.value };
  const key = `${game.language.code} ${game.faces.join(" ")}`;
  // Another tab may have begun this board, or corrected its name.
  const begun = sheetFor(key);
  if (sheet) {
    sheet = { ...sheet, by: sign(who, (begun ?? sheet).by) };
    saveSheet(sheet);
    return handIn();
  }
  if (begun) return followLink();
  clock.set({ limit: game.time, running: true });
  sheet = { board: key, words: [], clock: clock.state, handedIn: false, by: sign(who) };
  saveSheet(sheet);
  return play();
}

function play() {
  if (!sheet) return;
  show("play");
  entry.show(game.faces, game.language, marksOf(game.faces, game.rules, game.language));
  entry.enabled = true;
  part("more").hidden = true;
  fill(part("said"));
  clock.set(sheet.clock);
  listWords();
  entry.focus();
  // The form before it may have been longer than the screen.
  scrollTo({ top: 0 });
}

/** @param {(sheet: OwnSheet) => Partial<OwnSheet>} edit Works on what any other tab has saved. */
function update(edit) {
  if (!sheet) return;
  sheet = sheetFor(sheet.board) ?? sheet;
  if (sheet.handedIn) return void attempt(handIn);
  sheet = { ...sheet, ...edit(sheet) };
  saveSheet(sheet);
  listWords();
}

/** @param {string} text */
function record(text) {
  const added = text.split(/[\s,;]+/).filter(Boolean);
  if ((sheet?.words.length ?? 0) + added.length > tables.limits.code_words) {
    return notify("class", `A list has at most ${tables.limits.code_words} words.`);
  }
  update(({ words }) => ({ words: [...words, ...added] }));
  fill(part("said"), el("span", { class: "unseen" }, `${text} noted`));
}

function listWords() {
  const words = sheet?.words ?? [];
  const chip = (/** @type {string} */ word, /** @type {number} */ place) => {
    const remove = () => {
      removed = { word, place };
      update(({ words }) => ({ words: words.toSpliced(place, 1) }));
    };
    const cross = button("×", remove, { class: "quiet cross", "aria-label": `Remove ${word}` });
    return el("li", {}, el("span", { lang: game.language.tag }, word), cross);
  };
  const chips = words.map(chip);
  if (removed) chips.splice(removed.place, 0, putBack(removed));
  fill(part("words"), chips.reverse());
  part("count").textContent = counted(words.length, "word");
}

/** @param {NonNullable<typeof removed>} gone */
function putBack({ word, place }) {
  const undo = () => {
    removed = undefined;
    update(({ words }) => ({ words: words.toSpliced(place, 0, word) }));
  };
  return el("li", { class: "removed" }, button(`Put back ${word}`, undo, { class: "quiet" }));
}

function timeUp() {
  if (entry.input.value.trim()) record(entry.input.value);
  entry.clear();
  entry.enabled = false;
  part("more").hidden = false;
  fill(part("said"), el("b", {}, "Time is up. Hand in your words."));
  part("hand-in").focus();
  navigator.vibrate?.(300);
}

function extend() {
  const { limit, spent } = clock.state;
  clock.set({ limit: (limit ?? 0) + EXTRA_SECONDS, spent, running: true });
  update(() => ({ clock: clock.state }));
  play();
}

async function askToHandIn() {
  if (clock.running && !(await confirmed("You cannot add words afterwards.", "Hand in now")))
    return;
  if (entry.input.value.trim()) record(entry.input.value);
  update(() => ({ handedIn: true }));
  await handIn();
}

async function handIn() {
  if (!sheet) return;
  const own = sheet;
  leaveCorrecting();
  clock.pause();
  show("handed-in");
  fill(part("hand-in-code"), el("p", {}, "Your words are safe. Making the code…"));
  fill(part("solutions"));
  const { codeView, showSolutions } = await import("../class/handed-in.js").catch(notLoaded);
  fill(part("hand-in-code"), await codeView(game, own));
  fill(
    part("solutions"),
    button("Show solutions", () => showSolutions(part("solutions"), game, own.words)),
  );
  part("handed-in-title").focus();
}

async function nextPlayer() {
  const question = "This clears your list. Has your instructor got its code?";
  if (!sheet || !(await confirmed(question, "Clear it"))) return;
  passOn(sheet.board);
  sheet = removed = undefined;
  askName();
}

byId("join-form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  attempt(join);
});
part("hand-in").addEventListener("click", () => attempt(askToHandIn));
part("more").addEventListener("click", extend);
part("another").addEventListener("click", () => attempt(nextPlayer));
part("rename").addEventListener("click", correctName);
part("keep-name").addEventListener("click", () => attempt(handIn));
addEventListener("hashchange", () => attempt(followLink));
attempt(followLink);
