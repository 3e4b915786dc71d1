// The Play page: which round is on the table, and how the next one is chosen.

/** @import { SoloRound, SoloSetUp } from "../play/records.js" */
import { languagePicker } from "../platform/controls.js";
import { byId, fill } from "../platform/dom.js";
import { isReady, Refusal } from "../platform/engine.js";
import { facesOf } from "../platform/folding.js";
import { readLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { dailyRound, dealRound } from "../play/dealer.js";
import { optionsForm, optionsSummary } from "../play/options-form.js";
import { languageIn, linkOf, newRound, roundOfLink } from "../play/round.js";
import { savedRoundLike, unfinishedRound } from "../play/saved-rounds.js";
import { bonusesOf, remember, rememberedSetUp, setUpOf } from "../play/set-up.js";
import { Table } from "../play/table.js";

/** @type {Intl.DateTimeFormatOptions} */
const DATE = { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" };

const part = (/** @type {string} */ id) => byId(id, HTMLElement);
const table = new Table({ onPhase: reflect, onRefusal: refuse });

let setUp = rememberedSetUp();
/** Counts the requests for a round, so that only the latest is laid. */
let latest = 0;
/** A damaged link stays in the address bar, to be mended, until the player moves on. */
let keepAddress = false;

function followLink() {
  dismiss("link");
  keepAddress = false;
  latest++;
  try {
    const link = readLink(location.hash);
    if (!link) return goOn();
    const fresh = roundOfLink(link);
    if (fresh.board) return open(savedRoundLike(fresh, history.state?.id) ?? asDealt(fresh));
    const bare = Object.keys({ ...link.rules, ...link.extra }).length === 0;
    use(bare ? rememberedSetUp(fresh.lang) : setUpOf(fresh));
    deal();
  } catch (error) {
    notify("link", messageOf(error));
    keepAddress = true;
    goOn();
  }
}

/** @param {SoloRound} round A board that was dealt here is still that after a reload. */
function asDealt(round) {
  return { ...round, dealt: history.state?.dealt === true };
}

/** Without a link: the round that was left unfinished, else a new board. */
function goOn() {
  const round = unfinishedRound();
  if (round) return open(keepAddress ? { ...round, phase: "paused" } : round);
  use(rememberedSetUp());
  deal();
}

/** @param {SoloRound} round */
function open(round) {
  use(round.dealt && round.phase !== "waiting" ? rememberedSetUp(round.lang) : setUpOf(round));
  table.lay(round);
}

/** @param {SoloSetUp} chosen */
function use(chosen) {
  setUp = chosen;
  const hadFocus = part("language").contains(document.activeElement);
  const picker = languagePicker(languageIn(setUp), ({ code }) => choose({ lang: code }));
  fill(part("language"), picker);
  if (hadFocus) picker.querySelector("input:checked")?.closest("input")?.focus();
  fill(part("choices"), optionsForm(setUp, choose));
  fill(part("chosen"), optionsSummary(setUp));
}

/**
 * An option changes a round that has not begun, and otherwise waits for the next board.
 * @param {Partial<SoloSetUp>} change
 */
function choose(change) {
  remember(setUp.lang, change);
  if (change.lang) use(rememberedSetUp(change.lang));
  else setUp = { ...setUp, ...change };
  fill(part("chosen"), optionsSummary(setUp));
  moveOn();

  const { round } = table;
  if (round && round.phase !== "waiting" && !(change.lang && round.phase === "over")) return;
  const keepsBoard = round && ["time", ...(round.dealt && !round.day ? [] : ["level", "rules"])];
  if (!round || !Object.keys(change).every((option) => keepsBoard?.includes(option))) return deal();
  const { board, day, dealt } = round;
  const rules = change.rules ? { ...change.rules, ...bonusesOf(round) } : round.rules;
  table.lay(newRound({ ...setUp, rules }, { board, dealt, day: change.rules ? null : day }));
}

/** @param {{ start?: boolean, daily?: boolean }} [how] */
async function deal({ start = false, daily = false } = {}) {
  const turn = ++latest;
  leavePlace();
  table.clear(setUp, isReady(setUp.lang) ? "Shaking…" : "The clock waits for a board…");
  dismiss("deal");
  try {
    const fresh = await (daily ? dailyRound : dealRound)(setUp);
    if (turn !== latest) return;
    await table.lay(savedRoundLike(fresh, null) ?? fresh);
    if (start) table.start();
  } catch (error) {
    if (turn !== latest) return;
    table.clear(setUp, "No board was dealt.");
    const retry = { label: "Try again", run: () => deal({ start, daily }) };
    const reset = { label: "Use the usual rules", run: useUsualRules };
    notify("deal", messageOf(error), error instanceof Refusal ? reset : retry);
  }
}

function useUsualRules() {
  use({ ...setUp, rules: {} });
  choose({ rules: {} });
}

/**
 * The engine found fault with a link. Any words already entered wait for the usual rules.
 * @param {SoloRound} round
 * @param {string} why
 */
function refuse(round, why) {
  const message = `This link cannot be played. ${why}`;
  const faces = facesOf(round.board, languageIn(round));
  const mended = { ...round, rules: {}, clock: table.clock.state };
  if (!faces || !Object.keys(round.rules).length) {
    notify("link", message);
    keepAddress = true;
    use(rememberedSetUp(round.lang));
    return void deal();
  }
  use(rememberedSetUp(round.lang));
  table.clear(setUp, "This board waits for its rules.");
  const run = () => {
    moveOn();
    open(mended);
  };
  notify("link", message, { label: "Use the usual rules", run });
}

function moveOn() {
  keepAddress = false;
  dismiss("link");
  dismiss("share");
}

/** A round that was begun keeps its place in the history, so that Back returns to it. */
function leavePlace() {
  if (table.round && table.round.phase !== "waiting") history.pushState(null, "", location.href);
}

/** @param {SoloRound} round It has been laid, or has changed its phase. */
function reflect(round) {
  const { id, dealt, day, phase } = round;
  if (phase === "running") {
    moveOn();
    byId("options", HTMLDetailsElement).open = false;
  }
  if (!keepAddress) history.replaceState({ id, dealt }, "", linkOf(round));
  const date = day && new Date(day).toLocaleDateString("en-GB", DATE);
  fill(part("day"), date && `Board of the day, ${date}`);
}

async function share() {
  if (!table.round) return;
  const link = new URL(linkOf(table.round), location.href).href;
  const close = { label: "OK", run: () => dismiss("share") };
  try {
    await navigator.clipboard.writeText(link);
    notify("share", "The link to this board is copied.", close);
  } catch {
    notify("share", `This board’s link is ${link}`, close);
  }
}

function playAgain() {
  if (!table.round) return;
  const { board, day, dealt, clock } = table.round;
  const again = newRound({ ...table.round, time: clock.limit }, { board, day, dealt });
  leavePlace();
  table.lay(again).then(() => table.start());
}

const BUTTONS = {
  start: () => table.start(),
  resume: () => table.start(),
  cover: () => table.start(),
  pause: () => table.pause(),
  "ask-hint": () => table.hint(),
  finish: () => table.finish("The round is over."),
  shake() {
    moveOn();
    part("board").classList.add("shaken");
    deal({ start: true });
  },
  daily() {
    moveOn();
    deal({ daily: true });
  },
  again: playAgain,
  share,
};
for (const [id, run] of Object.entries(BUTTONS)) part(id).addEventListener("click", run);
// Asking for a hint leaves the cursor in the field, and a phone's keyboard up.
part("ask-hint").addEventListener("mousedown", (event) => event.preventDefault());
addEventListener("popstate", followLink);
followLink();
