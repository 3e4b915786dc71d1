// Backups and the Anki export. Each function gives a sentence that says what it did.

/** @import { Language } from "../platform/types.js" */
import { counted, el } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { languageOf } from "../platform/tables.js";
import { askDeck, keep } from "../deck/deck.js";
import { allParts, isSaved } from "../deck/parts.js";

/** The engine has the same limit. This one spares the page reading a film. */
const MAX_BACKUP_MB = 20;

export async function backUp() {
  const stored = allParts();
  const name = `wordtafl-backup-${new Date().toLocaleDateString("sv")}.json`;
  /** @type {string[]} */
  const faults = await ask("drill_deck.faults", { parts: Object.values(stored).flat() });
  download(name, await ask("drill_deck.back_up", { stored }), "application/json");
  const gap = faults.some(Boolean) ? " It lacks the part of your deck that cannot be read." : "";
  return `Your backup is ${name}.${gap}`;
}

/** @param {File} file */
export async function restore(file) {
  if (file.size > MAX_BACKUP_MB * 1e6) {
    throw new Error(`This file is over ${MAX_BACKUP_MB} MB: it is not a backup.`);
  }
  /** @type {{ lang: string, change: string | null, words: number, removed: number, reviews: number }[]} */
  const decks = await ask("drill_deck.restore", { file: await base64(file), stored: allParts() });
  const told = decks.flatMap((deck) => {
    if (!keep(deck.lang, deck).change) return [];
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
  const { text, notes, left_out: leftOut } = await askDeck("drill_deck.anki", language.code);
  if (!notes) return `Your ${language.name} deck has no words to export yet.`;
  const name = `wordtafl-${language.code}-anki.txt`;
  download(name, text, "text/plain");
  const gap = leftOut ? ` It leaves out ${counted(leftOut, "word")} without a gloss.` : "";
  return `${name} has ${counted(notes, "word")}. In Anki, choose File, then Import.${gap}`;
}

/**
 * @param {string} name
 * @param {string} text
 * @param {string} type
 */
function download(name, text, type) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/**
 * @param {File} file
 * @returns {Promise<string>}
 */
function base64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(new Error("This file could not be read."));
    reader.readAsDataURL(new Blob([file]));
  });
}
