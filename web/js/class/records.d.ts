/** What a class game stores (`wordtafl/classroom/records.py`), and what the engine makes of it. */

import type { Language, Lemma, Rules } from "../platform/types.js";

export interface SetUp {
  language: Language;
  rules: Rules;
  /** Seconds, or nothing for an untimed round. */
  time: number | null;
  side: number;
  /** Zero if the instructor has not said. */
  players: number;
  teams: string[];
  cancel: boolean;
  bonus: number;
  /** This week's vocabulary, as the engine packs it. */
  list: string;
}

export type Ruling = "accept" | "reject";

export interface Decisions {
  rulings: Record<string, Ruling>;
  glosses: Record<string, string>;
}

export interface Sheet {
  name: string;
  team: string;
  sender: string;
  typed: string[];
}

export interface Round {
  lang: string;
  board: string;
  rules: Rules;
  terms: { cancel: boolean; beginners: string[]; teams: string[]; bonus: number };
  vocabulary: Record<string, string>;
  sheets: Sheet[];
  decisions: Decisions;
}

export interface Tournament {
  format: "wordtafl-class";
  version: 1;
  rounds: Round[];
  kept: Record<string, Decisions>;
}

export interface Receipt {
  kind: "taken" | "renamed" | "repeated" | "other-board" | "damaged" | "refused";
  message: string;
  round: number | null;
}

export interface Standing {
  rank: number;
  name: string;
  team: string;
  scores: (number | null)[];
  total: number;
}

export interface Standings {
  players: Standing[];
  teams: Standing[];
}

export interface Outcome {
  typed: string;
  word: string;
  status: string;
  points: number;
  message: string;
}

/** A word on a board, with its meaning. The last three are empty if it has no lemma. */
export interface Taught {
  word: string;
  path: number[];
  listed: boolean;
  lemma: string;
  headword: string;
  gloss: string;
}

export interface Lesson extends Taught {
  pos: string;
  parses: string[];
}

export interface Entered extends Taught {
  /** Why the lexicon refused it. */
  fault: string;
  message: string;
  status: string;
  counts: boolean;
  worth: number;
  ruling: Ruling | null;
  players: string[];
}

export interface Results extends Standings {
  sheets: Record<string, Outcome[]>;
  words: Entered[];
}

export interface Reveal extends Standings {
  best: Entered[];
  missed: Lesson[];
}

export interface Worksheet {
  board: string;
  faces: string[];
  lessons: Lesson[];
  words: string[];
}

export interface KnownEntry {
  text: string;
  gloss: string;
  /** The chosen one first. */
  lemmas: Lemma[];
}

export interface UnknownEntry {
  line: number;
  text: string;
  gloss: string;
  suggestions: Lemma[];
}

export interface Vocabulary {
  title: string;
  known: KnownEntry[];
  kind?: "list" | "passage";
  unknown?: UnknownEntry[];
  skipped?: string[];
}

/** What the panels of the class page may ask of it. */
export interface Desk {
  /** The index of the round that the panels show. */
  at: number;
  go(view: string, at?: number): Promise<void>;
}
