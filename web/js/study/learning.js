// Taking the words of the chosen lines to the Drill page, or to a board on the Play page.

/** @import { Language, Lemma } from "../platform/types.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { diceToShake } from "../board/dice.js";
import { consult } from "../deck/deck.js";
import { addPart, deleteParts, isSaved } from "../deck/parts.js";
import { stepper } from "../drill/teaching.js";
import { counted, el, fill } from "../platform/dom.js";
import { askToPersist } from "../platform/keeping.js";
import { writeLink } from "../platform/link.js";
import { meaning } from "../words/word-view.js";
import { button, workingDialog } from "./jobs.js";
import { leftOutView } from "./left-out.js";

/** The meanings that stand by the board travel in its link. */
const [MOST_SOUGHT, LONGEST_SOUGHT] = [16, 40];
const FULL = "This browser’s storage is full or blocked, so nothing was added to your deck.";

/** @param {StudiedText} text */
export function learn({ language, excerpt, extent }) {
  return workingDialog("Learn these words", async () => {
    const list = await consult("exercises.learn", language.code, { excerpt });
    const { name, words, known, left_out: leftOut, change } = list;
    const fault = el("div", { role: "alert" });
    const drill = () => {
      if (!isKept(language, change)) return fill(fault, el("p", { class: "notice" }, FULL));
      location.assign(`drill.html${writeLink({ language, extra: { from: name } })}`);
    };
    const size = `${extent ?? "This text"}: ${counted(words.length, "word")} to learn`;
    const rest = known ? `, of which you know ${known.toLocaleString("en")}` : "";
    const whole = [
      el(
        "p",
        {},
        `${size}${rest}. Each is drilled with its sentence, and new ones come a day’s share at a time.`,
      ),
      fault,
      el("p", { class: "row" }, button("Add to my deck and drill", drill, "primary")),
      el("details", {}, el("summary", {}, "The words"), wordList(words, language)),
    ];
    const none = el("p", {}, "These lines have no word that can be drilled.");
    return [...(words.length ? whole : [none]), leftOutView(leftOut, language)];
  });
}

/** @param {StudiedText} text */
export function play({ language, excerpt, extent }) {
  return workingDialog("Play a board", async () => {
    const shaking = await diceToShake(language.code);
    const dealt = await consult("exercises.board", language.code, { excerpt, ...shaking });
    const { board, words, left_out: leftOut, change } = dealt;
    const start = () => {
      isKept(language, change); // the board can be played without its sentences
      const meanings = words
        .slice(0, MOST_SOUGHT)
        .map(({ gloss }) => gloss.slice(0, LONGEST_SOUGHT));
      const seek = `${excerpt.title}${extent ? `, ${extent.toLowerCase()}` : ""}: ${meanings.join(" · ")}`;
      location.assign(`index.html${writeLink({ language, board, extra: { seek } })}`);
    };
    const glosses = words.map(({ gloss }) => el("li", {}, gloss));
    /** @type {() => void} */
    const teach = () =>
      fill(whole, stepper(dealt.new, language, { onDone: start, lastLabel: "Play it" }));
    const whole = el(
      "div",
      {},
      el("p", {}, `This board has ${counted(words.length, "word")} of these lines, meaning:`),
      el("ul", { class: "word-list" }, glosses),
      el(
        "p",
        { class: "row" },
        dealt.new.length > 0 &&
          button(`Meet ${counted(dealt.new.length, "new word")} first`, teach, "primary"),
        button("Play it", start, dealt.new.length ? undefined : "primary"),
      ),
    );
    const none = el("p", {}, "These lines have no word that a board can hold.");
    return [words.length ? whole : none, leftOutView(leftOut, language)];
  });
}

/**
 * The next page would know nothing of a change that storage had refused.
 * @param {Language} language
 * @param {string | null} change
 */
function isKept({ code }, change) {
  if (!change) return true;
  const key = addPart(code, change);
  const saved = isSaved();
  if (saved) askToPersist();
  else deleteParts([key]);
  return saved;
}

/**
 * @param {Lemma[]} words
 * @param {Language} language
 */
function wordList(words, language) {
  const rows = words.map((lemma) => el("li", {}, meaning(lemma, language)));
  return el("ul", { class: "word-list" }, rows);
}
