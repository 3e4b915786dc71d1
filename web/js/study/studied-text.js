// A text from any source, with its corrections and the lines that are chosen.

/** @import { Amended, Amendment, Correction, Excerpt, Language } from "../platform/types.js" */
/** @import { Meaning, OwnText } from "../platform/types.js" */
/** @import { ShownText, Spot } from "../read/records.js" */
/** @import { CorrectionNote, TextNote } from "./own-texts.js" */
import { subjectOf, writeNote } from "../deck/notebook.js";
import { ask } from "../platform/engine.js";
import { askToPersist } from "../platform/keeping.js";
import { writeLink } from "../platform/link.js";
import { tables } from "../platform/tables.js";
import { unitOf } from "../read/pager.js";
import { correctionsOf, keepText, textNamed, textsOf } from "./own-texts.js";
import { recalled, workedOut } from "./remembered.js";

/**
 * @typedef {object} Source
 * @property {Record<string, string>} keys Those by which a link names it.
 * @property {OwnText} [own] Nothing for a text of the library.
 * @property {TextNote} [note] If it is one of the reader's kept texts.
 * @property {Correction[]} [offered] The corrections of a link, for as long as it is not kept.
 */

/** @type {Amended} */
const NONE = { words: [], unplaced: [] };

export class StudiedText {
  /** @type {[number, number] | null} The places of the first and the last line chosen. */
  chosen = null;
  /** @type {Correction[]} Those that `passage` has, oldest first. */
  corrections = [];
  /** @type {CorrectionNote[]} Their notes, if they are kept. */
  notes = [];
  /** @type {number[]} The places of those whose words are not found. */
  unplaced = [];
  /** @type {Map<number, Amendment>} By the place of a word in the passage. */
  amended = new Map();
  onChange = () => {};

  /** @type {number[]} The place of each line's first word. */
  #starts = [];
  #turn = 0;

  /**
   * @param {ShownText} uncorrected
   * @param {Language} language
   * @param {Source} source
   */
  constructor(uncorrected, language, source) {
    this.uncorrected = uncorrected;
    this.language = language;
    this.source = source;
    this.passage = uncorrected.passage;
    let at = 0;
    this.#starts = uncorrected.passage.lines.map(
      ({ words }) => (at += words.length) - words.length,
    );
  }

  /** A kept text as it now stands, which another tab may have edited. */
  get #version() {
    const { note } = this.source;
    return note && (textNamed(note.lang, note.id) ?? note);
  }

  /** What its corrections are about. Empty until it is kept. */
  get #subject() {
    const version = this.#version;
    return this.source.offered ? "" : version ? subjectOf(version) : `text:${this.uncorrected.id}`;
  }

  /** The notes of its corrections, as they are stored now. */
  get held() {
    return this.source.offered
      ? []
      : correctionsOf(this.language.code, this.#version ?? this.#subject);
  }

  /** Whether `passage` lacks a change to those. */
  get isStale() {
    const [held, shown] = [this.held, this.notes].map((notes) => notes.map(({ id }) => id).join());
    return held !== shown;
  }

  /** @returns {Excerpt} */
  get excerpt() {
    const [first, last] = this.chosen ?? [0, this.passage.lines.length - 1];
    return { title: this.uncorrected.title, passage: this.passage, first, last };
  }

  /** The numbers of the first and the last line chosen. */
  get numbers() {
    const { first, last } = this.excerpt;
    return [first, last].map((at) => this.passage.lines[at].number);
  }

  /** “Lines 3–7”, or nothing for the whole. */
  get extent() {
    const [first, last] = this.numbers;
    const unit = unitOf(this.passage);
    return this.chosen && (first === last ? `${unit} ${first}` : `${unit}s ${first}–${last}`);
  }

  /** @returns {Record<string, string>} */
  get lineKeys() {
    return this.chosen ? { lines: [...new Set(this.numbers)].join("-") } : {};
  }

  /** @param {Record<string, string>} [more] */
  address(more) {
    return writeLink({
      language: this.language,
      extra: { ...this.source.keys, ...this.lineKeys, ...more },
    });
  }

  /** @param {Spot} spot */
  placeOf({ line, word }) {
    return this.#starts[line] + word;
  }

  /**
   * Choose the lines from one number to another.
   * @param {number} from
   * @param {number} to
   * @returns {boolean} Whether the text has any.
   */
  choose(from, to) {
    const { lines } = this.passage;
    const first = lines.findIndex(({ number }) => number >= Math.min(from, to));
    const last = lines.findLastIndex(({ number }) => number <= Math.max(from, to));
    if (first < 0 || last < first) return false;
    this.chosen = [first, last];
    return true;
  }

  /**
   * Bring `passage` up to date with the corrections that there are now.
   * @param {{ python?: boolean }} [how] Without Python, only an answer from before will do.
   * @returns {Promise<boolean>} Whether it is.
   */
  async amend({ python = true } = {}) {
    const [turn, lang, { passage }] = [++this.#turn, this.language.code, this.uncorrected];
    const notes = this.held;
    const corrections = this.source.offered ?? notes.map(({ correction }) => correction);
    /** @type {Amended | undefined} */
    let answer = NONE;
    if (corrections.length) {
      const words = passage.lines.map((line) => line.words.map(({ text }) => text).join(" "));
      const question = {
        slot: `${this.#subject}/corrected/${lang}`,
        input: JSON.stringify([words, corrections]),
        edition: passage.meanings.map(({ lemma }) => lemma).join(),
        work: () => ask("notebook.amend", { lang, passage, corrections }),
      };
      answer = (await recalled(question)) ?? (python ? await workedOut(question) : undefined);
    }
    if (!answer || turn !== this.#turn) return Boolean(answer);
    [this.notes, this.corrections, this.unplaced] = [notes, corrections, answer.unplaced];
    this.amended = new Map(answer.words.map((amendment) => [amendment.at, amendment]));
    this.passage = this.#patched();
    this.onChange();
    return true;
  }

  /**
   * Store corrections in place of others.
   * @param {Correction[]} corrections
   * @param {CorrectionNote[]} [earlier]
   */
  async correct(corrections, earlier = []) {
    const [lang, about] = [this.language.code, this.#subject];
    const [held, most] = [this.held, tables.limits.corrections];
    if (held.length + corrections.length - earlier.length > most) {
      throw new Error(`A text has at most ${most.toLocaleString("en")} corrections.`);
    }
    // The later of two corrections stands, whatever the clock has done since the earlier.
    const start = Math.max(Date.now(), (held.at(-1)?.time ?? 0) + 1);
    const notes = corrections.map((correction, at) =>
      writeNote(lang, { about, correction, time: start + at }, at ? [] : earlier),
    );
    if (!notes.length && earlier.length) writeNote(lang, { about }, earlier);
    askToPersist();
    await this.amend();
    return /** @type {CorrectionNote[]} */ (notes);
  }

  /** Whether it is pasted or shared and not yet kept, or another tab has deleted it. */
  get isLoose() {
    const { note, offered } = this.source;
    return Boolean(offered || (note && !textNamed(this.language.code, note.id)));
  }

  /**
   * Make it and its corrections the reader's own. To do so twice adds nothing.
   * @returns {Promise<CorrectionNote[]>} The corrections that were added.
   */
  async keep() {
    const [lang, { own }, corrections] = [this.language.code, this.source, this.corrections];
    if (own) {
      const isSame = (/** @type {TextNote} */ { text }) =>
        text.body === own.body && text.title === own.title && text.verse === own.verse;
      const note =
        textsOf(lang).find(isSame) ?? (await keepText(lang, own, this.uncorrected.passage));
      this.source = { keys: { own: note.id }, own, note };
    } else this.source = { keys: { text: this.source.keys.text } };
    const held = this.held.map((note) => JSON.stringify(note.correction));
    return this.correct(corrections.filter((each) => !held.includes(JSON.stringify(each))));
  }

  #patched() {
    const { passage } = this.uncorrected;
    if (!this.amended.size) return passage;
    const meanings = [...passage.meanings];
    const lines = passage.lines.map((line, at) => {
      const words = line.words.map((word, place) => {
        const amendment = this.amended.get(this.#starts[at] + place);
        if (!amendment) return word;
        const { meaning, parse, here } = amendment;
        const others = word.meanings.filter(
          (other) => meanings[other].kind !== "unknown" && !isSameWord(meanings[other], meaning),
        );
        return { ...word, parse, here, meanings: [meanings.push(meaning) - 1, ...others] };
      });
      return { ...line, words };
    });
    return { ...passage, lines, meanings };
  }
}

/**
 * @param {Meaning} one
 * @param {Meaning} other
 */
export function isSameWord(one, other) {
  return one.kind === other.kind && one.lemma === other.lemma && one.headword === other.headword;
}
