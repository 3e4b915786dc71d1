// A drill board: meanings as clues, and their words somewhere on the dice.

/** @import { Clue, DrillBoard, Language, Move, Now } from "../platform/types.js" */
/** @import { Sitting } from "./sitting.js" */
import { BoardView, placeOf } from "../board/board-view.js";
import { WordEntry } from "../board/word-entry.js";
import { consult, keep, now } from "../deck/deck.js";
import { counted, el, fill } from "../platform/dom.js";
import { ask, isReady } from "../platform/engine.js";
import { messageOf } from "../platform/notices.js";
import { shown, spoken } from "../platform/tables.js";
import { parsesInFull } from "../words/inflection.js";
import { answersOf, sentenceView } from "../words/sentence.js";
import { spelling } from "../words/word-view.js";
import { cardButton, OUTCOMES, sittingHeader, summary, taught } from "./sitting.js";
import { teach } from "./teaching.js";

/** @typedef {{ lang: string, now: Now, clues: Clue[] }} BoardState */
/**
 * @typedef {object} ClueKind What a board's clues say, and the messages that judge its moves.
 * @property {(clue: Clue, language: Language) => string[]} wording The clue, then a detail.
 * @property {(state: BoardState, faces: string[], word: string) => Promise<Move>} guess
 * @property {(state: BoardState, index: number) => Promise<Move>} hint
 * @property {(state: BoardState) => Promise<Move>} giveUp
 * @property {(state: BoardState, change: string) => Promise<Move>} reopen
 */

/** @type {ClueKind} */
const MEANINGS = {
  wording: ({ lemma, parse }, language) => [
    lemma.gloss,
    parse ? parsesInFull([parse], language) : lemma.pos,
  ],
  guess: (state, faces, word) => ask("drill.guess", { ...state, faces, word }),
  hint: ({ lang, clues }, index) => consult("drill.hint", lang, { clues, index }),
  giveUp: ({ now, clues }) => ask("drill.give_up", { now, clues }),
  reopen: ({ lang, clues }, change) => consult("drill.reopen", lang, { clues, change }),
};

export class BoardDrill {
  #list = el("ol", { class: "clues", "aria-label": "Clues" });
  #said = el("p", { class: "said", role: "status" });
  #foot = el("div", { class: "foot" });
  #showAnswers = el(
    "button",
    { type: "button", onclick: () => this.#move(this.#kind.giveUp, true) },
    "Show answers",
  );
  #undo;
  #onChange;
  #kind;
  /** @type {string[]} The changes to the deck that were made by showing answers. */
  #shown = [];
  #field = el("div");
  #view = new BoardView(el("div"), { buttons: true });
  #entry = new WordEntry(this.#field, this.#view, (word) => this.#guess(word));
  /** Each move starts from the clues as the last one left them. */
  #moves = Promise.resolve();

  /**
   * @param {Sitting} sitting
   * @param {DrillBoard} board
   * @param {object} [how]
   * @param {string} [how.title]
   * @param {ClueKind} [how.kind]
   * @param {string} [how.advice] What is said before the first move.
   * @param {HTMLElement} [how.tool] A control for its header.
   * @param {(board: DrillBoard | null) => void} [how.onChange] Given the board to keep over a
   *   reload, or nothing once it is finished.
   */
  constructor(sitting, board, { title = "Find these words", advice, tool, onChange, kind } = {}) {
    this.#kind = kind ?? MEANINGS;
    this.sitting = sitting;
    this.board = board;
    this.#onChange = onChange;
    const { heading, header, undo } = sittingHeader(title, sitting, () => this.#reopen());
    this.#undo = undo;
    if (tool) header.append(tool);
    fill(this.#said, advice);
    this.#teach(() => this.#begin(header, heading));
  }

  /** Whether answers that were shown can still be taken back. */
  get canUndo() {
    return this.#shown.length > 0;
  }

  /**
   * Change the clues from outside, in turn with the learner's own moves.
   * @param {(state: BoardState) => Promise<Move | null>} send
   */
  amend(send) {
    return this.#move(send);
  }

  /** @param {() => void} onDone */
  #teach(onDone) {
    const { board } = this;
    const seen = board.taught ?? [];
    const unasked = board.clues.filter(({ grade, hinted }) => !grade && !hinted);
    const words = board.new
      .flatMap((id) => unasked.filter(({ lemma }) => lemma.id === id))
      .map(({ lemma, key, parse, sentence }) =>
        parse ? { lemma, sentence, form: { key, parse } } : { lemma, sentence, key },
      );
    const untaught = words.findIndex(({ lemma }) => !seen.includes(lemma.id));
    const onStep = (/** @type {number} */ at) => {
      board.taught = words.slice(0, at).map(({ lemma }) => lemma.id);
      this.#onChange?.(board);
    };
    if (untaught < 0) onDone();
    else teach(this.sitting, words, { from: untaught, onStep, onDone, lastLabel: "To the board" });
  }

  /**
   * @param {HTMLElement} header
   * @param {HTMLElement} heading
   */
  #begin(header, heading) {
    const { sitting, board } = this;
    const table = el("div", { class: "table" }, this.#view.element, this.#said, this.#field);
    fill(
      sitting.element,
      el("div", { class: "drill-board" }, header, this.#list, table, this.#foot),
    );
    this.#entry.show(board.faces, sitting.language);
    this.#draw();
    heading.focus({ preventScroll: true });
    this.#entry.focus();
    this.#scrollToClues();
  }

  #scrollToClues() {
    const block = matchMedia("(width < 52rem)").matches ? "start" : "nearest";
    this.sitting.element.querySelector("header")?.scrollIntoView({ block });
  }

  /** @param {string} word */
  #guess(word) {
    this.#move((state) => this.#kind.guess(state, this.board.faces, word));
  }

  /** @param {number} index */
  async #hint(index) {
    await this.#move((state) => this.#kind.hint(state, index), true);
    if (this.#finished) return;
    const { key, path, grade } = this.board.clues[index];
    const { language } = this.sitting;
    const [asked] = this.#kind.wording(this.board.clues[index], language);
    const place = placeOf(path[0], this.#view.side);
    const die = [
      el("span", { "aria-hidden": "true" }, shown(key[0], language)),
      el("span", { class: "unseen" }, spoken(key[0], language)),
    ];
    if (grade) fill(this.#said, `‘${asked}’ is `, spelling(key, language), ".");
    else fill(this.#said, "It starts with ", die, ` in ${place}.`);
    this.#entry.clear();
    this.#view.mark(grade ? path : path.slice(0, 1));
    this.#list.children[index].querySelector("button")?.focus({ preventScroll: true });
  }

  async #reopen() {
    await this.#move(async (state) => {
      const change = this.#shown.pop();
      return change ? this.#kind.reopen(state, change) : null;
    });
    this.#entry.clear();
    this.#entry.focus();
  }

  /**
   * @param {(state: BoardState) => Promise<Move | null>} send
   * @param {boolean} [shows] Whether it may show answers, which can be undone.
   */
  #move(send, shows) {
    if (!isReady(this.sitting.language.code)) fill(this.#said, "One moment…");
    this.#moves = this.#moves.then(async () => {
      try {
        const wasFinished = this.#finished;
        const lang = this.sitting.language.code;
        const answer = await send({ lang, now: now(), clues: this.board.clues });
        if (!answer || (wasFinished && !answer.change)) return;
        keep(lang, answer);
        const settles = answer.clues.some(({ grade }, at) => grade !== this.board.clues[at].grade);
        if (shows && settles && answer.change) this.#shown.push(answer.change);
        this.board.clues = answer.clues;
        fill(this.#said, answer.message);
        if (this.#list.isConnected) this.#draw();
      } catch (error) {
        fill(this.#said, messageOf(error));
      }
    });
    return this.#moves;
  }

  get #finished() {
    return this.board.clues.every((clue) => clue.grade);
  }

  #draw() {
    const { clues } = this.board;
    this.#onChange?.(this.#finished ? null : this.board);
    const hidden = clues
      .filter((open) => !open.grade)
      .flatMap((open) => [
        open.key,
        open.lemma.headword,
        ...(open.sentence ? answersOf(open.sentence) : []),
      ]);
    fill(
      this.#list,
      clues.map((clue, index) => this.#row(clue, index, hidden)),
    );
    this.#view.dice.forEach((die, cell) => {
      const starts = clues.some(({ hinted, grade, path }) => hinted && !grade && path[0] === cell);
      die.classList.toggle("hinted", starts);
    });
    this.#undo.hidden = !this.canUndo;
    this.#entry.enabled = !this.#finished;
    this.#field.hidden = this.#finished;
    if (!this.#finished) {
      if (!this.#showAnswers.isConnected) fill(this.#foot, this.#showAnswers);
      return;
    }
    fill(this.#said, summary(clues.map((clue) => clue.grade)));
    this.#scrollToClues();
    this.sitting.onFinish(this.#foot);
  }

  /**
   * @param {Clue} clue
   * @param {number} index
   * @param {string[]} hidden The words that would give an open clue away.
   */
  #row(clue, index, hidden) {
    const { lemma, key, hinted, grade, sentence } = clue;
    const isNew = this.board.new.includes(lemma.id);
    const [asked, about] = this.#kind.wording(clue, this.sitting.language);
    const facts = [about, counted(key.length, "letter")];
    const detail = grade ? [facts[0], OUTCOMES[grade]] : [...facts, ...(isNew ? ["new"] : [])];
    const help = el(
      "button",
      { type: "button", class: "quiet", onclick: () => this.#hint(index) },
      hinted ? "Show" : "Hint",
      el("span", { class: "unseen" }, `: ${asked}`),
    );
    const start = `${shown(key[0], this.sitting.language)}…`;
    return el(
      "li",
      { "data-grade": grade },
      el("span", { class: "clue" }, asked, " ", el("small", {}, detail.join(" · "))),
      grade ? this.#answer(clue) : [hinted && el("b", {}, start), help],
      sentence &&
        sentenceView(sentence, this.sitting.language, {
          blank: !grade,
          gloss: lemma.gloss,
          hidden,
          verse: "own line",
        }),
    );
  }

  /** @param {Clue} clue */
  #answer({ lemma, key, parse, path }) {
    const { language } = this.sitting;
    const label = parse ? spelling(key, language) : taught(lemma, key, language);
    const button = cardButton(lemma, language, label, { word: key, faces: this.board.faces, path });
    for (const event of ["pointerenter", "focus"]) {
      button.addEventListener(event, () => this.#finished && this.#view.mark(path));
    }
    return button;
  }
}
