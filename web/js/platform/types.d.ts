/** The tables that the build exports, and the answers of the engine's `words` messages. */

export interface Mode {
  name: string;
  label: string;
  help: string;
  each_spelling: boolean;
}

export interface RuleOption {
  name: string;
  label: string;
  help: string;
  default: string;
  /** The only modes in which it applies. Empty for all. */
  modes: string[];
  choices: { name: string; label: string }[];
}

export interface Language {
  code: string;
  name: string;
  /** Its tag for the `lang` attribute. */
  tag: string;
  alphabet: string;
  foldings: Record<string, string>;
  aliases: Record<string, string>;
  glyphs: Record<string, string>;
  keep_case: string;
  single_geminates: boolean;
  /** Whether its dice can be lettered in the insular script. */
  insular?: boolean;
  /** A page that teaches its letters. */
  primer?: { page: string; label: string };
  buttons: string;
  typing: string;
  letter_names: Record<string, string>;
  /** By host, the names of the sites that its lemmas link to. */
  references: Record<string, string>;
  default_mode: string;
  /** The mode that a class starts in, where that is not the default. */
  class_mode?: string;
  modes: Mode[];
  options: RuleOption[];
}

export interface Tables {
  languages: Record<string, Language>;
  /** By the side of a grid, the cells that touch each cell. */
  neighbours: Record<string, number[][]>;
  scoring: { name: string; label: string; points: number[] }[];
  /** The keys of a link that are rules in every language. */
  settings: string[];
  pyodide: string;
}

/** Rules by the names that links use. A missing one has its default. */
export type Rules = Record<string, string>;
export type Level = "core" | "common" | "rare";

export interface Lemma {
  id: string;
  headword: string;
  pos: string;
  gloss: string;
  level: Level;
  occurrences: number;
}

export interface Word {
  word: string;
  key: string;
  group: string;
  doubtful: boolean;
  level: Level;
  lemma: Lemma | null;
  parses: string[];
}

export interface Found extends Word {
  path: number[];
  points: number;
  /** The textbook spelling, if this one is odd. */
  normalised: string | null;
}

export interface Solution {
  board: string;
  faces: string[];
  score: number;
  words: Found[];
}

export interface Play extends Word {
  typed: string;
  fate:
    | "scored"
    | "duplicate"
    | "too-short"
    | "too-long"
    | "not-on-board"
    | "not-a-word"
    | "wrong-mode";
  path: number[] | null;
  points: number;
  message: string;
}

export interface Reading {
  lemma: Lemma | null;
  parses: string[];
  dialect: string;
  modes: string[];
  normalised: string | null;
}

export interface Description extends Word {
  reason: string | null;
  message: string;
  readings: Reading[];
}
