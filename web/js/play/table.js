// The table at which a round is played: board, clock, field and verdict. It holds one round.

/** @import { SoloRound, SoloSetUp } from "./records.js" */
import { BoardView } from "../board/board-view.js";
import { marksOf } from "../board/bonus-marks.js";
import { Clock } from "../board/clock.js";
import { WordEntry } from "../board/word-entry.js";
import { notLoaded } from "../platform/data.js";
import { counted, el, fill } from "../platform/dom.js";
import { ask, isReady, prepare } from "../platform/engine.js";
import { facesOf } from "../platform/folding.js";
import { messageOf, notify } from "../platform/notices.js";
import { letteringSwitches } from "../platform/preferences.js";
import { tables } from "../platform/tables.js";
import { caughtUp, isAhead, oneTabAtATime } from "./copies.js";
import { realign, releaseHeight } from "./in-view.js";
import { judgeQueue, nextHint, surveyRound } from "./questions.js";
import { entriesIn, finds, languageIn } from "./round.js";
import { beginning, savedCopy, savedRoundLike, saveRound } from "./saved-rounds.js";
import { part, say, showPhase, showProgress } from "./table-view.js";
import { endLine, latestLine, taskLine } from "./verdicts.js";

const MAX_ENTRIES = 2000;
/** A round left for longer than this comes back paused, in milliseconds. */
const SHORT_ABSENCE = 60_000;
/** A running clock is saved this often, so that a player who is thinking does not seem absent. */
const HEARTBEAT = 5000;

/** @typedef {SoloRound["phase"]} Phase */

/**
 * Hand something to the deck at once, since its round may never be finished. A failure does not
 * disturb the round: the results hand it over again, and tell of that.
 * @template Module
 * @param {Promise<Module>} loading
 * @param {(module: Module) => Promise<unknown>} job
 */
function bank(loading, job) {
  loading.then(job).catch(() => {});
}

export class Table {
  /** @type {SoloRound | null} Nothing while a board is being dealt. */
  round = null;
  /** @type {string[]} */
  #faces = [];
  /** The round's work for the engine is done in turn, since each verdict depends on the last. */
  #work = Promise.resolve();
  #endedInWord = false;

  board = new BoardView(part("board"), { buttons: true });
  entry = new WordEntry(part("entry"), this.board, (text) => this.#enter(text));
  clock = new Clock(part("clock"), {
    onEnd: () => this.finish(["running"]),
    onLeave: () => this.#save(),
  });

  /**
   * @param {object} listeners
   * @param {(round: SoloRound) => void} listeners.onLay
   * @param {() => void} listeners.onReady A board can be played.
   * @param {(round: SoloRound) => void} listeners.onPhase The round is laid, begun, paused or ended.
   * @param {(round: SoloRound, why: string) => void} listeners.onRefusal Its board or rules are bad.
   */
  constructor(listeners) {
    this.listeners = listeners;
    this.entry.onSpell = () => this.round?.phase === "waiting" && this.start();
    setInterval(() => this.clock.running && !document.hidden && this.#save(), HEARTBEAT);
    addEventListener("storage", () => this.#lookAround());
    // Saving on return tells any other window what this one's clock says, for it to correct.
    document.addEventListener("visibilitychange", () => {
      this.#lookAround();
      if (!document.hidden) this.#save();
    });
  }

  /** @param {SoloRound} round */
  async lay(round) {
    const language = languageIn(round);
    let faces = facesOf(round.board, language);
    if (!faces) {
      const turn = this.clear(
        { ...round, side: tables.dealt_sides[0], time: round.clock.limit },
        "Reading the board…",
      );
      const asked = { lang: round.lang, board: round.board, rules: null };
      const read = await ask("words.board", asked).catch(
        (error) => void (turn === this.#work && this.listeners.onRefusal(round, messageOf(error))),
      );
      if (!read || turn !== this.#work) return;
      faces = read.faces;
    }
    this.#save();
    // Back and Forward may lead to the round that is being played.
    if (round.id === this.round?.id) round.clock = this.clock.state;
    if (round.phase === "running" && Date.now() - round.clock.at > SHORT_ABSENCE) {
      round.phase = "paused";
    }
    [this.round, this.#faces, this.#work] = [round, faces, Promise.resolve()];
    this.#endedInWord = false;
    this.clock.set({ ...round.clock, running: round.phase === "running" });
    saveRound({ ...round, clock: this.clock.state });
    releaseHeight();
    this.entry.show(faces, language, marksOf(faces, round.rules, language));
    const primer =
      language.primer && el("a", { href: language.primer.page }, language.primer.label);
    fill(part("lettering"), letteringSwitches(language), primer);
    fill(part("results"));
    const refuse = (/** @type {unknown} */ error) => {
      if (round === this.round) this.listeners.onRefusal(round, messageOf(error));
    };
    this.#inTurn(() => surveyRound(round, refuse));
    this.#judge();
    this.listeners.onLay(round);
    this.#show(round);
    this.entry.offer();
    performance.mark("board-ready");
    prepare(round.lang);
    this.listeners.onReady();
  }

  /**
   * Show blank dice and a stopped clock.
   * @param {Pick<SoloSetUp, "lang" | "side" | "time">} setUp
   * @param {string} why
   */
  clear({ lang, side, time }, why) {
    this.#save();
    this.round = null;
    this.clock.set({ limit: time });
    this.entry.show(Array(side * side).fill(""), languageIn({ lang }));
    this.entry.enabled = false;
    showPhase("dealing");
    for (const id of ["score", "day", "streak", "hint", "log", "results"]) fill(part(id));
    say(el("span", { class: "meaning" }, why));
    return (this.#work = Promise.resolve());
  }

  start() {
    if (!this.#turn(["waiting", "paused"], "running")) return;
    this.entry.focus();
    realign();
  }

  pause() {
    if (this.#turn(["running"], "paused")) part("resume").focus({ preventScroll: true });
  }

  /** @param {Phase[]} from */
  finish(from = ["waiting", "running", "paused"]) {
    if (!this.#turn(from, "over")) return;
    part("score").focus({ preventScroll: true });
    scrollTo({ top: 0 });
    part("verdict").scrollIntoView({ block: "nearest" });
  }

  hint() {
    const round = this.round;
    if (round?.phase !== "running") return;
    if (!isReady(round.lang)) fill(part("hint"), "A hint will come when the solver has started.");
    this.#inTurn(async () => {
      const hint = await nextHint(round);
      if (round !== this.round || round.phase !== "running") return;
      if (hint) round.hints[hint.group] = hint;
      else say("There is nothing left to hint at.");
      if (hint?.step === 1)
        bank(import("./banking.js").catch(notLoaded), ({ bankHint }) => bankHint(round, hint));
    });
  }

  /** @param {string} text */
  #enter(text) {
    this.#catchUp();
    const round = this.round;
    if (!round) return;
    if (entriesIn(round) >= MAX_ENTRIES) {
      return say(`A round holds at most ${counted(MAX_ENTRIES, "entry", "entries")}.`);
    }
    round.queue = [...round.queue, text];
    this.#save();
    if (!isReady(round.lang)) this.#sayLast();
    this.#draw();
    this.#judge();
  }

  #judge() {
    const round = this.round;
    this.#inTurn(async () => {
      if (!round) return;
      const hadFinds = finds(round).length > 0;
      if ((await judgeQueue(round)) && round === this.round) this.#sayLast();
      if (!round.day || hadFinds || !finds(round).length) return;
      bank(import("./daily.js").catch(notLoaded), ({ recordDaily }) => recordDaily(round));
    });
  }

  /** @param {SoloRound} round The word in hand still counts, and the results follow it. */
  #close(round) {
    if (this.entry.submit()) this.#endedInWord = true;
    releaseHeight();
    const view = import("./results.js").catch(notLoaded);
    fill(part("results"), el("p", { class: "aside" }, "Waiting for the solver…"));
    this.#inTurn(async () => {
      const { resultsView } = await view;
      await oneTabAtATime(round, async () => {
        if (!round.survey || round !== this.round) return;
        round.banked ??= savedCopy(round)?.banked ?? null;
        const results = await resultsView(round, this.#faces, this.board);
        saveRound(round);
        if (round === this.round) fill(part("results"), results);
      });
    });
  }

  /** @param {() => Promise<void>} job */
  #inTurn(job) {
    const round = this.round;
    this.#work = this.#work.then(job).then(
      () => {
        if (round !== this.round) return;
        this.#save();
        this.#draw();
      },
      (error) =>
        notify("round", messageOf(error), { label: "Reload", run: () => location.reload() }),
    );
  }

  /**
   * @param {Phase[]} from The phases that may turn so, once other tabs have had their say.
   * @param {Phase} to
   */
  #turn(from, to) {
    this.#catchUp();
    if (!this.round || !from.includes(this.round.phase)) return false;
    if (this.round.phase === "waiting") this.round.begun = beginning(this.round);
    if (to === "running") this.clock.start();
    else this.clock.pause();
    Object.assign(this.round, { phase: to, clock: this.clock.state });
    saveRound(this.round);
    this.#show(this.round);
    return true;
  }

  #save() {
    this.#catchUp();
    if (this.round) saveRound({ ...this.round, clock: this.clock.state });
  }

  /** Take in what other tabs have done to the round, and tell them what they lack. */
  #catchUp() {
    const round = this.round;
    const saved = round && savedCopy(round);
    if (!saved) return;
    const own = { ...round, clock: this.clock.state };
    Object.assign(round, caughtUp(own, saved));
    this.clock.set(round.clock);
    if (isAhead(own, saved)) saveRound({ ...round, clock: this.clock.state });
    const hasNewWords = round.verdicts !== own.verdicts;
    if (hasNewWords) this.#judge();
    if (round.phase !== own.phase || hasNewWords) this.#show(round);
    else if (round.hints !== own.hints) this.#draw();
  }

  /** A board that waits here may have been begun in another tab. */
  #lookAround() {
    const begun = this.round?.phase === "waiting" && savedRoundLike(this.round, null);
    if (begun) this.lay(begun);
    else this.#catchUp();
  }

  /** @param {SoloRound} round It has been laid, or turned, or added to in another tab. */
  #show(round) {
    if (round.phase === "over") this.#close(round);
    showPhase(round.phase);
    this.entry.enabled = round.phase === "running" || round.phase === "waiting";
    this.#draw();
    this.#sayLast();
    this.listeners.onPhase(round);
  }

  #draw() {
    if (this.round) showProgress(this.round, this.#faces, this.board);
  }

  #sayLast() {
    const round = this.round;
    if (!round) return;
    if (round.phase !== "over") return say(latestLine(round) ?? taskLine(round));
    say([endLine(round), " ", ...((this.#endedInWord && latestLine(round)) || [])]);
  }
}
