/** The answers of the engine's `drill` and `drill_deck` messages, and the starter decks. */

import type { Lemma } from "../platform/types.js";

/** Missed, with a hint, unaided. */
export type Grade = 1 | 2 | 3;

export interface Clue {
  lemma: Lemma;
  key: string;
  path: number[];
  parse: string;
  hinted: boolean;
  grade: Grade | null;
  answer: string;
}

export interface DrillBoard {
  faces: string[];
  clues: Clue[];
  /** The ids of the lemmas that have never been reviewed. */
  new: string[];
}

export interface FlashCard {
  lemma: Lemma;
  key: string;
  front: "word" | "meaning";
  new: boolean;
}

export interface HeldList {
  name: string;
  title: string;
  size: number;
  known: number;
}

export interface Overview {
  size: number;
  known: number;
  due: number;
  new: number;
  /** Of those due and new, the words that no board can hold. */
  flash: number;
  begun_today: number;
  unseen: number;
  /** The words that have no meaning to ask for. */
  waiting: number;
  tomorrow: number;
  lists: HeldList[];
}

export interface Starter {
  name: string;
  title: string;
  kind: string;
  lemmas: string[];
}

export interface DeckWord {
  id: string;
  /** Nothing, if this release's lexicon lacks it. */
  lemma: Lemma | null;
  choice: "" | "starred" | "kept" | "removed";
  known: boolean;
  /** Days from today. Nothing for a new word. */
  due: number | null;
}

export interface Progress {
  history: { day: number; known: number; occurrences: number }[];
  forecast: number[];
  days_running: number;
  words: DeckWord[];
}
