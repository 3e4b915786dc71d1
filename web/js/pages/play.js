// The Play page: which round is on the table, and how the next one is chosen.

/** @import { SoloRound, SoloSetUp } from "../play/records.js" */
import { notLoaded } from "../platform/data.js";
import { byId, fill } from "../platform/dom.js";
import { isReady, prepare, Refusal } from "../platform/engine.js";
import { facesOf } from "../platform/folding.js";
import { readLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { ignoreSlips } from "../platform/slips.js";
import { keepInHistory, setAddress } from "../platform/steps.js";
import { recordNames } from "../platform/storage.js";
import { dailyRound, dealRound } from "../play/dealer.js";
import { bringIntoView } from "../play/in-view.js";
import { OptionsPanel } from "../play/options-panel.js";
import { dateOf, languageIn, linkOf, newRound, roundOfLink } from "../play/round.js";
import { firstAttempt, savedRoundLike, unfinishedRound } from "../play/saved-rounds.js";
import { bonusesOf, isOwn, remember, rememberedSetUp, setUpOf } from "../play/set-up.js";
import { part, say } from "../play/table-view.js";
import { Table } from "../play/table.js";
import { endWelcome, greet, isGreeting, offerLesson } from "../play/welcome.js";

const options = new OptionsPanel(choose);
const table = new Table({
  onLay: (round) => options.show(setUpOf(round), round),
  onReady() {
    loadTheRest();
    if (table.round) showNextUp(table.round).catch(() => {});
  },
  onPhase: reflect,
  onRefusal: refuse,
});

/** Counts the requests for a round, so that only the latest is laid. */
let latest = 0;
/** A damaged link stays in the address bar, to be mended, until the player moves on. */
let keepAddress = false;
/** @type {{ board: string, meanings: string } | undefined} Those of a passage's words on a board. */
let sought;
/** @type {Promise<typeof import("../platform/clipboard.js")> | undefined} */
let clipboard;

function followLink() {
  dismiss("link");
  keepAddress = false;
  latest++;
  try {
    const link = readLink(location.hash);
    greet(link !== null);
    if (!link) return goOn();
    const fresh = roundOfLink(link);
    const { seek } = link.extra;
    sought = seek ? { board: fresh.board, meanings: seek } : history.state?.sought;
    if (fresh.board) return table.lay(savedRoundLike(fresh, history.state?.id) ?? asDealt(fresh));
    const bare = Object.keys({ ...link.rules, ...link.extra }).length === 0;
    options.show(rememberedSetUp(fresh.lang));
    deal(bare ? {} : { linked: setUpOf(fresh) });
  } catch (error) {
    endWelcome();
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
  if (round) return table.lay(keepAddress ? { ...round, phase: "paused" } : round);
  options.show(rememberedSetUp());
  deal();
}

/** The player's own options, in the language on show. */
function ownSetUp() {
  return rememberedSetUp(options.setUp.lang);
}

/**
 * An option changes a round that has not begun, and otherwise waits for the next board.
 * @param {Partial<SoloSetUp>} change
 */
function choose(change) {
  moveOn();
  const { round } = table;
  if (round && round.phase !== "waiting" && !(change.lang && round.phase === "over")) return;
  const keepsBoard = round && ["time", ...(isOwn(round) ? [] : ["level", "rules"])];
  if (!round || !Object.keys(change).every((option) => keepsBoard?.includes(option))) return deal();
  const rules = change.rules ? { ...change.rules, ...bonusesOf(round) } : round.rules;
  const facts = { board: round.board, dealt: isOwn(round), day: change.rules ? null : round.day };
  table.lay(newRound({ ...options.setUp, rules }, facts));
}

/**
 * @param {object} [how]
 * @param {boolean} [how.start]
 * @param {boolean} [how.daily]
 * @param {SoloSetUp} [how.linked] A link's set-up, to serve once in place of the player's own.
 */
async function deal(how = {}) {
  const { start, daily, linked } = how;
  const setUp = linked ?? ownSetUp();
  const turn = ++latest;
  leavePlace();
  options.show(setUp);
  offerLesson(languageIn(setUp));
  table.clear(setUp, isReady(setUp.lang) ? "Shaking…" : "The clock waits for a board…");
  dismiss("deal");
  try {
    const fresh = await (daily ? dailyRound : dealRound)(setUp);
    if (turn !== latest) return;
    await table.lay(
      firstAttempt(fresh) ?? savedRoundLike(fresh, null) ?? { ...fresh, dealt: !linked },
    );
    if (start) begin();
  } catch (error) {
    if (turn !== latest) return;
    table.clear(setUp, "No board was dealt.");
    const retry = { label: "Try again", run: () => deal(how) };
    const useUsualRules = () => {
      if (!linked) remember(setUp, { rules: languageIn(setUp).start_rules });
      deal({ linked: linked && { ...linked, rules: {} } });
    };
    const reset = { label: "Use the usual rules", run: useUsualRules };
    notify("deal", messageOf(error), error instanceof Refusal ? reset : retry);
  }
}

/** Start by a button, from which the board may be out of sight. */
function begin() {
  table.start();
  bringIntoView("board");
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
  options.show(rememberedSetUp(round.lang));
  if (!faces || !Object.keys(round.rules).length) {
    notify("link", message);
    keepAddress = true;
    return void deal();
  }
  table.clear(options.setUp, "This board waits for its rules.");
  const run = () => {
    moveOn();
    table.lay(mended);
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
  if (table.round && table.round.phase !== "waiting") keepInHistory();
}

/**
 * Once a round has begun, the options can only be for the next.
 * @param {SoloRound} round It has been laid, or has changed its phase.
 */
function reflect(round) {
  const { id, dealt, day, phase } = round;
  if (phase === "over") endWelcome();
  offerLesson(languageIn(round));
  if (phase === "running") {
    moveOn();
    byId("options", HTMLDetailsElement).open = false;
  }
  if (phase !== "waiting") options.show(ownSetUp(), round);
  if (!keepAddress) setAddress(linkOf(round), { id, dealt, sought, greeted: isGreeting() });
  fill(byId("sought", HTMLElement), sought?.board === round.board && `Words of ${sought.meanings}`);
  fill(part("day"), day && `Board of the day, ${dateOf(round)}`);
  fill(part("streak"));
  // The results tell of the streak again, and of any failure.
  if (day && phase === "waiting") showStreak(round).catch(() => {});
}

/**
 * One who has a deck knows how to play, so their next step takes the place of the instruction.
 * @param {SoloRound} round
 */
async function showNextUp(round) {
  const hasDeck = recordNames().some((name) => name.startsWith(`deck.${round.lang}.`));
  if (!hasDeck || !isOwn(round)) return;
  await prepare(round.lang);
  const isWaiting = () => round === table.round && round.phase === "waiting";
  if (!isWaiting()) return;
  const { nextUp } = await import("../learn/next-up.js").catch(notLoaded);
  const line = await nextUp(languageIn(round));
  if (line && isWaiting()) say(line);
}

/** @param {SoloRound} round */
async function showStreak(round) {
  const { streakAtStake } = await import("../play/daily.js").catch(notLoaded);
  const line = await streakAtStake(round);
  if (round === table.round) fill(part("streak"), line);
}

/** What no board needs in order to show. The clipboard takes text only straight from a click. */
function loadTheRest() {
  const styles = byId("later", HTMLTemplateElement);
  styles.after(styles.content);
  clipboard ??= import("../platform/clipboard.js").catch(notLoaded);
  // Each tells of its failure when it is used.
  Promise.allSettled([clipboard, import("../play/hint-line.js").catch(notLoaded)]);
}

function share() {
  const link = table.round && new URL(linkOf(table.round), location.href).href;
  if (!link) return;
  clipboard?.then(
    ({ copyBoardLink }) => copyBoardLink(link),
    () => notify("share", `This board’s link is ${link}`),
  );
}

function playAgain() {
  if (!table.round) return;
  const { board, day, dealt, clock } = table.round;
  const again = newRound({ ...table.round, time: clock.limit }, { board, day, dealt });
  leavePlace();
  table.lay(again).then(begin);
}

const BUTTONS = {
  start: begin,
  resume: begin,
  cover: () => table.start(),
  pause: () => table.pause(),
  "ask-hint": () => table.hint(),
  finish: () => table.finish(),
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
ignoreSlips();
addEventListener("popstate", followLink);
followLink();
