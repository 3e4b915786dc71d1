// Backups and the Anki export. Each function gives a sentence that says what it did.

/** @import { Language } from "../platform/types.js" */
import { askDeck, keep } from "../deck/deck.js";
import { allParts, isSaved } from "../deck/parts.js";
import { counted } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { base64Of, datedName, download } from "../platform/files.js";
import { languageOf, tables } from "../platform/tables.js";

export async function backUp() {
  const stored = allParts();
  const name = datedName("backup", "json");
  const faults = await ask("drill_deck.faults", { parts: Object.values(stored).flat() });
  download(name, await ask("drill_deck.back_up", { stored }), "application/json");
  const gap = faults.some(Boolean) ? " It lacks the part of your deck that cannot be read." : "";
  return `Your backup is ${name}.${gap}`;
}

/** @param {File} file */
export async function restore(file) {
  const data = await base64Of(file, tables.limits.backup_bytes, "This file");
  const decks = await ask("drill_deck.restore", { file: data, stored: allParts() });
  const told = decks.flatMap((deck) => {
    keep(deck.lang, deck);
    if (!deck.change) return [];
    const gained = `${counted(deck.words, "word")} and ${counted(deck.reviews, "review")} added`;
    const lost = deck.removed ? `; ${deck.removed} that you had removed taken out` : "";
    return `${languageOf(deck.lang)?.name ?? deck.lang}: ${gained}${lost}.`;
  });
  if (!told.length) return "Everything in this backup is here already.";
  const fate = isSaved() ? "Restored." : "Restored, but only until you leave this page.";
  return [fate, ...told].join(" ");
}

/** @param {Language} language */
export async function exportForAnki(language) {
  const { text, notes, left_out: leftOut } = await askDeck("drill_deck.anki", language.code, {});
  if (!notes) return `Your ${language.name} deck has no words to export yet.`;
  const name = `wordtafl-${language.code}-anki.txt`;
  download(name, text, "text/plain");
  const gap = leftOut ? ` It leaves out ${counted(leftOut, "word")} without a gloss.` : "";
  return `${name} has ${counted(notes, "word")}. In Anki, choose File, then Import.${gap}`;
}
