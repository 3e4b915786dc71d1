// A unit's words on boards, one after another, and on flash cards where no board holds them.

/** @import { DrillBoard, WordRound } from "../platform/types.js" */
/** @import { Lesson } from "./lesson.js" */
import { diceToShake } from "../board/dice.js";
import { onStale } from "../deck/watching.js";
import { BoardDrill } from "../drill/board-drill.js";
import { FlashCards } from "../drill/flash-cards.js";
import { openDialog } from "../platform/dialogs.js";
import { closeForm, el, fill } from "../platform/dom.js";
import { inTurn, report } from "./record.js";
import { wordList } from "./words.js";

export class LessonBoards {
  /** @type {{ at: number, board: DrillBoard } | null} */
  #inHand = null;

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    fill(lesson.stage, el("p", { class: "aside", role: "status" }, "Shaking the dice…"));
    this.#goOn();
    onStale(() => this.#catchUp().catch(report), lesson.signal);
  }

  async #round(afresh = false) {
    const { outline, unit, earlier, language } = this.lesson;
    const { dice } = await diceToShake(language.code);
    const letters = [...earlier, unit].map((each) => each.letters).join("");
    const args = { outline, words: unit.words, dice, letters, afresh };
    return (await inTurn("lessons.deal", language.code, args)).round;
  }

  #goOn(afresh = false) {
    this.#round(afresh)
      .then((round) => this.#show(round))
      .catch(report);
  }

  /** Another tab may have answered some of these clues. */
  async #catchUp() {
    if (!this.#inHand) return;
    const round = await this.#round();
    if (!this.#inHand) return;
    const { at, board } = this.#inHand;
    const state = (/** @type {Pick<DrillBoard, "faces" | "clues">} */ { faces, clues }) =>
      String([faces, clues.map(({ grade }) => grade)]);
    if (!round.boards[at] || state(round.boards[at]) !== state(board)) this.#show(round);
  }

  /** @param {WordRound} round */
  #show(round) {
    if (this.lesson.signal.aborted) return;
    const { boards, cards } = round;
    const open = boards.findIndex(({ clues }) => clues.some(({ grade }) => !grade));
    this.#inHand = null;
    if (open >= 0) this.#play(round, open);
    else if (cards.length > 0) new FlashCards(this.#sitting(), cards);
    else if (boards.length > 0) this.#play(round, boards.length - 1);
    else {
      const sitting = this.#sitting();
      sitting.onFinish(sitting.element);
    }
  }

  /**
   * @param {WordRound} round
   * @param {number} at
   */
  #play(round, at) {
    const { boards, cards } = round;
    const isLast = boards.slice(at + 1).every(({ clues }) => clues.every(({ grade }) => grade));
    const sitting = this.#sitting(isLast ? cards.length > 0 && "Flash cards" : "Next board");
    const board = { ...boards[at], new: [] };
    const title = boards.length > 1 ? `Board ${at + 1} of ${boards.length}` : "Find these words";
    this.#inHand = { at, board };
    const onclick = () => this.#lookUp(round, at, board).catch(report);
    const attributes = { type: "button", class: "quiet", "aria-haspopup": "dialog", onclick };
    const advice = `Spell each clue in ${sitting.language.name}: type, or drag or tap dice that touch, even at a corner.`;
    new BoardDrill(sitting, board, { title, advice });
    sitting.element.querySelector("header")?.append(el("button", attributes, "See the words"));
  }

  /** @param {string | false} [more] The label of what follows within the step, if anything does. */
  #sitting(more) {
    const { lesson } = this;
    const { course, unit, language } = lesson;
    const button = (/** @type {string} */ label, /** @type {string} */ kind, afresh = false) =>
      el("button", { type: "button", class: kind, onclick: () => this.#goOn(afresh) }, label);
    return lesson.sitting(() => {
      const list = { course: course.id, title: course.title, words: unit.words };
      inTurn("lessons.list_words", language.code, list).catch(report);
      if (more) return [button(more, "primary")];
      lesson.complete();
      return [lesson.onward(), button("Play again", "", true)];
    });
  }

  /**
   * @param {WordRound} round
   * @param {number} at
   * @param {DrillBoard} board
   */
  async #lookUp(round, at, board) {
    const { unit, language } = this.lesson;
    const isOpen = board.clues.some(({ grade, hinted }) => !grade && !hinted);
    const cost = "Words that you find after this look count as found with help, and return sooner.";
    const title = "This unit’s words";
    const dialog = openDialog(
      title,
      el("h2", { tabindex: "-1", autofocus: true }, title),
      wordList(unit, language),
      isOpen && el("p", { class: "aside" }, cost),
      closeForm(),
    );
    dialog.classList.add("unit-words");
    if (!isOpen) return;
    const closed = new Promise((resolve) => dialog.addEventListener("close", resolve));
    const { clues } = await inTurn("lessons.look_up", language.code, { clues: board.clues });
    await closed;
    round.boards[at].clues = clues;
    if (!this.lesson.signal.aborted) this.#play(round, at);
  }
}
