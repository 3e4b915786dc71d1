// What a round of Play does to the deck, and the lines that tell of it.

/** @import { Language, Lemma } from "../platform/types.js" */
import { counted, el, fill, joined } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { askToPersist } from "../platform/keeping.js";
import { messageOf } from "../platform/notices.js";
import { askDeck, keep, MOST_PARTS, tidy } from "./deck.js";
import { isSaved, partsOf } from "./parts.js";

/**
 * @param {string} lang
 * @param {Lemma} lemma It has just been hinted at.
 */
export async function recordHint(lang, lemma) {
  await askDeck("drill_deck.call_up", lang, { lemma: lemma.id });
}

/**
 * Put a finished round's words in the deck. Call it once for a round.
 * @param {string} lang
 * @param {{ found: string[], missed: string[], hinted: string[], offered: string[] }} lemmas Their ids.
 * @throws {Error} If the change will not outlast the page.
 */
export async function recordRound(lang, lemmas) {
  const harvest = await askDeck("drill_deck.harvest", lang, lemmas);
  insistOnSaving();
  askToPersist();
  if (partsOf(lang).size > MOST_PARTS) await tidy(lang);
  return harvest;
}

/**
 * A line that offers to add the rare words found, if there are any.
 * @param {Language} language
 * @param {string[]} found Lemma ids.
 */
export async function luckyLine({ code, tag }, found) {
  const rare = await askDeck("drill_deck.lucky", code, { found });
  if (rare.length === 0) return null;
  const line = el("p", { class: "aside", role: "status", tabindex: "-1" });
  const onclick = async () => {
    try {
      keep(code, await ask("drill_deck.add", { found: rare.map(({ id }) => id) }));
      insistOnSaving();
      fill(line, `${counted(rare.length, "rare word")} joined your deck.`);
    } catch (error) {
      fill(line, `Your deck could not be updated. ${messageOf(error)}`);
    }
    line.focus();
  };
  const names = rare.map(({ headword }) => el("i", { lang: tag }, headword));
  const label = `Add ${rare.length === 1 ? "it" : "them"} to your deck`;
  const add = el("button", { type: "button", class: "quiet", onclick }, label);
  fill(line, "Rare in the texts, and so left out: ", joined(names, ", "), ". ", add);
  return line;
}

/** @throws {Error} If a change to the deck will not outlast the page. */
export function insistOnSaving() {
  if (!isSaved()) throw new Error("This browser’s storage is full or blocked.");
}
