import type { Language, LibraryText } from "../platform/types.js";

/**
 * What the Read page shows for one address. It is made with an `AbortSignal`, which is aborted when
 * it is left, or when a later address overtakes it before it is shown.
 */
export interface View {
  element: HTMLElement;
  /** For the browser's tab and history. */
  title: string;
  /** Called with the keys of its link, once it is in the page and that is at its top. */
  arrive?(keys?: Record<string, string>): void;
}

/** A text from anywhere. Only one of the library has an `id`. */
export type ShownText = Pick<LibraryText, "title" | "passage"> & Partial<LibraryText>;

/** A word, by its places in `Passage.lines` and in `Line.words`. */
export interface Spot {
  line: number;
  word: number;
}

/** The lines from `start` up to `end`, by their places in `Passage.lines`. */
export interface Span {
  start: number;
  end: number;
}

/** A text that was opened before, and the number of the line that was reached. */
export interface Bookmark {
  lang: Language["code"];
  id: string;
  title: string;
  line: number;
  /** What its lines are called. */
  unit: string;
}
