// A round's scores, and the fate of every word.

/** @import { EnteredWord, Outcome, Round, RoundReport, Standing } from "../platform/types.js" */
/** @import { ClassDesk } from "./records.js" */
import { segments } from "../platform/controls.js";
import { counted, el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { pointsView, spelling } from "../words/word-view.js";
import { decide, openChallenge } from "./challenge.js";
import { attempt, button, named, sense, standingsTable, tickBox } from "./parts.js";
import { changeRound, isLive } from "./rounds.js";
import { bonusList, MOST_SIDES } from "./set-up-panel.js";
import { save, tongueOf } from "./set-up.js";
import { tournament } from "./tournament.js";
import { undoably } from "./undo.js";

const ORDERS = [
  { name: "players", label: "By player" },
  { name: "words", label: "By word" },
];
const NAMES_SHOWN = 6;
/** @type {[string, EnteredWord["status"][]][]} The likeliest to be challenged come first. */
const SECTIONS = [
  ["Refused", ["not-a-word", "wrong-mode"]],
  ["Scored", ["scored", "duplicate"]],
  ["Cancelled", ["cancelled"]],
  ["Not on the board, too short or too long", ["not-on-board", "too-short", "too-long"]],
];

export class ResultsPanel {
  order = ORDERS[0].name;
  /** @type {Set<string>} The players whose words are showing. */
  unfolded = new Set();
  lists = el("div");

  /**
   * @param {HTMLElement} panel
   * @param {ClassDesk} desk
   */
  constructor(panel, desk) {
    this.panel = panel;
    this.desk = desk;
    this.at = desk.at;
  }

  get round() {
    return tournament.rounds[this.at];
  }

  async refresh() {
    if (isLive(this.round)) return fill(this.panel, this.stillOn());
    const results = await ask("classroom.results", { round: this.round });
    const arrange = (/** @type {string} */ order) => {
      this.order = order;
      fill(this.lists, order === "words" ? this.byWord(results) : this.byPlayer(results));
    };
    const key = document.activeElement?.getAttribute("data-key");
    const reveal = button("Reveal on the projector", () => this.desk.go("reveal"), {
      class: "primary",
    });
    const summary = [reveal, standingsTable("Teams", results.teams), this.terms(results)];
    const lists = results.players.length
      ? [
          segments("Order", ORDERS, this.order, arrange),
          el("p", { class: "aside" }, "Choose any word to see its card, and accept or reject it."),
          this.lists,
        ]
      : el("p", {}, "No lists have been handed in yet.");
    const beside = el("div", { class: "summary" }, summary, this.rulings(results));
    fill(this.panel, el("div", { class: "spread" }, beside, el("div", {}, lists)));
    arrange(this.order);
    if (key) this.focus(key);
  }

  /** @param {string} key */
  focus(key) {
    const control = this.panel.querySelector(`[data-key="${CSS.escape(key)}"]`);
    if (control instanceof HTMLElement) control.focus({ preventScroll: true });
  }

  stillOn() {
    const end = () => {
      save({ live: null });
      return this.desk.go("results");
    };
    return [
      el("p", {}, "The round is not over, and its results would give words away."),
      el("div", { class: "row" }, button("End the round and score it", end, { class: "primary" })),
    ];
  }

  /** @param {RoundReport} results */
  terms({ teams, players }) {
    const { terms, vocabulary } = this.round;
    const set = async (/** @type {Partial<Round["terms"]>} */ changes) => {
      await changeRound(this.at, (round) => void Object.assign(round.terms, changes));
      await this.refresh();
    };
    const sides = teams.length || players.length;
    const warning = `With ${sides} sides, most words cancel. Switch that off to reward them all.`;
    const bonus = bonusList(terms.bonus, (bonus) => attempt(() => set({ bonus })));
    bonus.select.dataset.key = "bonus";
    return el(
      "div",
      {},
      tickBox(
        "Cancel words that two sides found",
        terms.cancel,
        (cancel) => set({ cancel }),
        "cancel",
      ),
      terms.cancel && sides > MOST_SIDES && el("p", { class: "notice" }, warning),
      Object.keys(vocabulary).length > 0 && bonus.field,
      this.round.first_keeps && this.olderCredit(),
    );
  }

  olderCredit() {
    const share = () =>
      undoably(this.desk, ({ rounds }) => {
        rounds[this.at].first_keeps = false;
        return "Every team-mate who found a word now has it.";
      });
    const older =
      "In this older round, a word that team-mates share counts for the first list only.";
    return el(
      "p",
      { class: "aside" },
      older,
      " ",
      button("Credit them all", share, { class: "quiet" }),
    );
  }

  /** @param {RoundReport} results */
  rulings({ words }) {
    const line = (/** @type {EnteredWord} */ { word, ruling }) => {
      const undo = () => decide(this.at, "rulings", word, null).then(() => this.refresh());
      return el(
        "li",
        {},
        el("span", {}, spelling(word, tongueOf(this.round)), ` ${ruling}ed`),
        button("Undo", undo, { class: "quiet", "aria-label": `Undo the ruling on ${word}` }),
      );
    };
    const ruled = words.filter(({ ruling }) => ruling);
    if (!ruled.length) return null;
    return el(
      "div",
      {},
      el("h2", {}, "Your rulings"),
      el("ul", { class: "ledger" }, ruled.map(line)),
    );
  }

  /** @param {RoundReport} results */
  byPlayer({ players, sheets, words }) {
    const entered = new Map(words.map((word) => [word.word, word]));
    const line = (/** @type {string} */ name, /** @type {Outcome} */ outcome, place = 0) => {
      const word = /** @type {EnteredWord} */ (entered.get(outcome.word));
      return this.line(word, { ...outcome, key: `${name} ${place}` });
    };
    return players.map((/** @type {Standing} */ { rank, name, team, total }) => {
      const list = el("ul", { class: "fates" });
      const unfold = () =>
        fill(
          list,
          sheets[name].map((each, place) => line(name, each, place)),
        );
      const ontoggle = () => {
        this.unfolded[details.open ? "add" : "delete"](name);
        if (details.open && !list.firstChild) unfold();
      };
      const scored = sheets[name].filter(({ status }) => status === "scored").length;
      const summary = el(
        "summary",
        {},
        el("span", { class: "rank" }, String(rank)),
        el("span", { class: "who" }, named(name, team)),
        el("span", { class: "aside" }, `${scored} of ${counted(sheets[name].length, "word")}`),
        el("b", {}, String(total), el("span", { class: "unseen" }, " points")),
      );
      const open = this.unfolded.has(name);
      const details = el("details", { class: "player", open, ontoggle }, summary, list);
      if (open) unfold();
      return details;
    });
  }

  /** @param {RoundReport} results */
  byWord({ words }) {
    const line = (/** @type {EnteredWord} */ word) => {
      const { players, status, worth, counts } = word;
      const more = players.length > NAMES_SHOWN ? ` and ${players.length - NAMES_SHOWN} more` : "";
      const who = `${players.slice(0, NAMES_SHOWN).join(", ")}${more}.`;
      const message = counts ? who : `${word.message} ${who}`;
      const points = status === "scored" ? worth : 0;
      return this.line(word, { status, points, message, key: word.word });
    };
    return SECTIONS.flatMap(([title, statuses]) => {
      const lines = words.filter(({ status }) => statuses.includes(status)).map(line);
      return lines.length ? [el("h2", {}, title), el("ul", { class: "fates" }, lines)] : [];
    });
  }

  /**
   * @param {EnteredWord} word
   * @param {{ status: EnteredWord["status"], points: number, message: string, key: string }} fate
   */
  line(word, { status, points, message, key }) {
    const language = tongueOf(this.round);
    const challenge = async () => {
      await openChallenge(this.at, word, () => this.refresh());
      this.focus(`word ${key}`);
    };
    const label = word.word ? spelling(word.word, language) : "(blank)";
    return el(
      "li",
      { "data-status": status },
      button(label, challenge, { class: "word", "data-key": `word ${key}` }),
      el("span", { class: "status" }, status.replaceAll("-", " ")),
      el(
        "span",
        { class: "why" },
        word.counts && sense(word, language),
        el("span", { class: "aside" }, word.ruling === "accept" && "You accepted it. ", message),
      ),
      el("b", {}, points > 0 && pointsView(points)),
    );
  }
}
