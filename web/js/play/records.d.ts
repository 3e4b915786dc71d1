/** What the Play page saves. The engine's part of it is declared in `platform/types.d.ts`. */

import type { ClockState } from "../board/clock.js";
import type { Amount, Hint, JudgedWord, Rules, Totals } from "../platform/types.js";

/** What decides the next board. */
export interface SoloSetUp {
  lang: string;
  side: number;
  /** Seconds, or nothing for an untimed round. */
  time: number | null;
  level: string;
  bonus: boolean;
  rules: Rules;
}

export interface SoloRound {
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
  /** When it stopped waiting. Older rounds lack it. */
  begun?: number;
  clock: ClockState;
  verdicts: JudgedWord[];
  /** Words that the engine has yet to judge. */
  queue: string[];
  /** By group, the last hint given. */
  hints: Record<string, Hint>;
  /** How much there is to find, once the engine has said. */
  survey: Amount | null;
  /** The engine's last answer, kept to show before it has started. */
  totals?: Totals;
  /** How many of its words joined the deck. Nothing until they have been handed over. */
  banked: number | null;
}
