// A round's words on their way to the deck.

/** @import { FoundWord } from "../platform/types.js" */
/** @import { SoloRound } from "./records.js" */
import { askDeck } from "../deck/deck.js";
import { luckyLine, recordHint, recordRound } from "../deck/harvest.js";
import { counted, el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { messageOf } from "../platform/notices.js";
import { finds, groupsFound, languageIn, question } from "./round.js";

/**
 * @param {SoloRound} round
 * @param {FoundWord} hint
 */
export async function bankHint({ lang }, { lemma }) {
  if (lemma) await recordHint(lang, lemma);
}

/** @param {SoloRound} round The missed words to show first, from which the deck takes its own. */
export function worthLearning(round) {
  const { lang, ...asked } = question(round);
  const [found, hinted] = [groupsFound(round), ids(Object.values(round.hints))];
  return askDeck("play_deck.worth_learning", lang, { ...asked, found, hinted });
}

/**
 * Hand the round's lemmas to the deck, once, and say what came of it. A round in which the
 * player did nothing says nothing of what they know.
 * @param {SoloRound} round
 * @param {FoundWord[]} missed
 * @param {FoundWord[]} useful Those that `worthLearning` gave.
 */
export async function deckLines(round, missed, useful) {
  const [found, hinted] = [ids(finds(round)), ids(Object.values(round.hints))];
  if (!round.verdicts.length && !hinted.length) return null;
  const language = languageIn(round);
  try {
    const { joined, sooner } =
      round.banked === null
        ? await recordRound(round.lang, {
            found,
            missed: ids(missed),
            hinted,
            offered: ids(useful),
          })
        : { joined: round.banked, sooner: 0 };
    round.banked = joined;
    const news = el(
      "p",
      { class: "aside" },
      joined > 0 && `${counted(joined, "word")} joined your deck. `,
      sooner > 0 && `${counted(sooner, "word")} already in your deck will come up sooner. `,
      el("a", { href: `drill.html${writeLink({ language })}` }, "Drill your deck"),
    );
    // The deck has been updated, whatever becomes of this offer.
    return [news, await luckyLine(language, found).catch(() => null)];
  } catch (error) {
    return el("p", { class: "aside" }, `Your deck could not be updated. ${messageOf(error)}`);
  }
}

/** @param {Pick<FoundWord, "lemma">[]} words */
function ids(words) {
  return words.flatMap(({ lemma }) => (lemma ? [lemma.id] : []));
}
