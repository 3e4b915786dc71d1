/** The records that `site_builder/site/cards.py` exports. */

import type { Lemma } from "../platform/types.js";

/** Before, the word, after, and the citation. */
export type Quotation = [string, string, string, string];

export interface Occurrences {
  total: number;
  /** The number of texts. */
  count: number;
  /** The title and link of those with the most occurrences. */
  named: [string, string][];
}

export interface Table {
  caption: string;
  columns: string[];
  /** Each starts with its heading. */
  rows: string[][];
}

export interface FormRecord {
  spellings: [string, number][];
  texts: Occurrences;
  quotation?: Quotation;
}

export interface LemmaRecord {
  id: string;
  headword: string;
  pos: string;
  level: Lemma["level"];
  gloss?: string;
  grammar?: string;
  principal_parts?: string;
  also?: string;
  link?: string;
  tables?: Table[];
  spellings?: [string, number][];
  texts?: Occurrences;
  entry?: Quotation;
}
