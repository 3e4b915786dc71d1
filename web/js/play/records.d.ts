/** A round of Play, as it is saved, and the answers of the engine's `play` messages. */

import type { ClockState } from "../board/clock.js";
import type { Found, Play, Rules } from "../platform/types.js";

/** What decides the next board. */
export interface SetUp {
  lang: string;
  side: number;
  /** Seconds, or nothing for an untimed round. */
  time: number | null;
  level: string;
  bonus: boolean;
  rules: Rules;
}

/** An extra is a word that the rules accept, but that lies beyond the round's level. */
export interface Verdict extends Omit<Play, "fate"> {
  fate: Play["fate"] | "extra";
  normalised?: string | null;
}

export interface Hint extends Found {
  /** 1 gives the meaning, 2 the first die, 3 the word. */
  step: number;
}

export interface Reviewed extends Found {
  standing: "found" | "missed" | "beyond" | "doubtful";
}

export interface Round {
  /** Tells two rounds on one board apart. */
  id: string;
  lang: string;
  board: string;
  rules: Rules;
  level: string;
  /** Whether the board was dealt in this browser, and not taken from a link. */
  dealt: boolean;
  /** The date, if it is a board of the day. */
  day: string | null;
  phase: "waiting" | "running" | "paused" | "over";
  clock: ClockState;
  verdicts: Verdict[];
  /** Words that the engine has yet to judge. */
  queue: string[];
  /** By group, the last hint given. */
  hints: Record<string, Hint>;
  /** How much there is to find, once the engine has said. */
  survey: { words: number; points: number } | null;
  /** How many of its words joined the deck. Nothing until they have been handed over. */
  banked: number | null;
}
