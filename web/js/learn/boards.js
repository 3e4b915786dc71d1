// A unit's words on boards, one after another, and on flash cards where no board holds them.

/** @import { WordRound } from "../platform/types.js" */
/** @import { Lesson } from "./lesson.js" */
import { diceToShake } from "../board/dice.js";
import { consult } from "../deck/deck.js";
import { onStale } from "../deck/watching.js";
import { BoardDrill } from "../drill/board-drill.js";
import { FlashCards } from "../drill/flash-cards.js";
import { whenReady } from "../drill/sitting.js";
import { button } from "../platform/controls.js";
import { openDialog } from "../platform/dialogs.js";
import { closeForm, el } from "../platform/dom.js";
import { inTurn, report } from "./record.js";
import { wordList } from "./words.js";

export class LessonBoards {
  /** @type {{ at: number, drill: BoardDrill } | null} */
  #inHand = null;

  /** @param {Lesson} lesson */
  constructor(lesson) {
    this.lesson = lesson;
    this.#goOn();
    onStale(() => this.#catchUp(), lesson.signal);
  }

  async #round(afresh = false) {
    const { outline, unit, earlier, language } = this.lesson;
    const { dice } = await diceToShake(language.code);
    const letters = [...earlier, unit].map((each) => each.letters).join("");
    const args = { outline, words: unit.words, dice, letters, afresh };
    return (await inTurn("lessons.deal", language.code, args)).round;
  }

  #goOn(afresh = false) {
    this.#inHand = null;
    const show = (/** @type {WordRound} */ round) => this.#show(round);
    whenReady(this.lesson.stage, () => this.#round(afresh), show, "Shaking the dice…");
  }

  /** Another tab may have answered some of these clues, taken answers back, or dealt anew. */
  #catchUp() {
    if (!this.#inHand) return;
    const { at, drill } = this.#inHand;
    drill.amend(async ({ clues }) => {
      const round = await this.#round();
      if (this.#inHand?.drill !== drill) return null;
      const board = round.boards[at];
      const isSame = String(board?.faces) === String(drill.board.faces);
      if (!isSame || clues.some(({ grade }, place) => grade && !board.clues[place].grade)) {
        this.#show(round);
        return null;
      }
      const newer = clues.map((own, place) =>
        own.grade || !board.clues[place].grade ? own : board.clues[place],
      );
      const isNews = newer.some((clue, place) => clue !== clues[place]);
      return isNews ? { clues: newer, message: "", change: null } : null;
    });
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
    const title = boards.length > 1 ? `Board ${at + 1} of ${boards.length}` : "Find these words";
    const advice = `Spell each clue in ${sitting.language.name}: type, or drag or tap dice that touch, even at a corner.`;
    const tool = button("Hint: see the words", () => this.#lookUp(drill), "quiet");
    tool.ariaHasPopup = "dialog";
    const drill = new BoardDrill(sitting, boards[at], { title, advice, tool });
    this.#inHand = { at, drill };
  }

  /** @param {string | false} [more] The label of what follows within the step, if anything does. */
  #sitting(more) {
    const { lesson } = this;
    const { course, unit, language } = lesson;
    return lesson.sitting(() => {
      const list = { course: course.id, title: course.title, words: unit.words };
      inTurn("lessons.list_words", language.code, list).catch(report);
      if (more) return [button(more, () => this.#goOn())];
      const onward = lesson.onward();
      const complete = () => onward.isConnected && lesson.complete();
      // Undo would open the last clues again, so the step then counts only as the learner goes on.
      if (this.#inHand?.drill.canUndo) lesson.signal.addEventListener("abort", complete);
      else lesson.complete();
      const again = () => {
        complete();
        this.#goOn(true);
      };
      return [onward, button("Play again", again)];
    });
  }

  /** @param {BoardDrill} drill */
  #lookUp(drill) {
    const { unit, language } = this.lesson;
    const isOpen = drill.board.clues.some(({ grade, hinted }) => !grade && !hinted);
    const cost = "Words that you find after this look count as found with help, and return sooner.";
    const title = "This lesson’s words";
    const dialog = openDialog(
      title,
      el("h2", { tabindex: "-1", autofocus: true }, title),
      isOpen && el("p", { class: "aside" }, cost),
      wordList(unit, language),
      closeForm(),
    );
    dialog.classList.add("unit-words");
    if (isOpen) drill.amend(({ lang, clues }) => consult("lessons.look_up", lang, { clues }));
  }
}
