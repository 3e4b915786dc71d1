// This week's vocabulary: reading a list or a passage, putting it right, and sharing it.

/** @import { Doubt, KnownEntry, LayoutChoices, ListReading, Unknown, WeekList } from "../platform/types.js" */
/** @import { ClassDesk } from "./records.js" */
import { field } from "../platform/controls.js";
import { counted, el, fill } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { base64Of, fileButton } from "../platform/files.js";
import { tables } from "../platform/tables.js";
import { attempt, button, redraw } from "./parts.js";
import { savedSetUp, saveSetUp } from "./set-up.js";
import { shareDeck } from "./share-deck.js";
import { offerUndo } from "./undo.js";
import { LONGEST_DRAFT, savedDraft, saveDraft } from "./vocabulary-draft.js";
import { knownLine, unknownLine } from "./vocabulary-entries.js";
import { layoutControls, layoutTable, unusedGroup } from "./vocabulary-layout.js";
import { glossesOf, vocabularyOf } from "./week.js";

const { limits } = tables;
const AT_A_TIME = 100;
const GRAMMAR_WORDS = ["determiner", "pronoun", "preposition", "conjunction"];

/** @typedef {ListReading & { text: string, choices: LayoutChoices }} Reading With its source. */

export class VocabularyPanel {
  language = savedSetUp().language;
  /** @type {WeekList} */
  vocabulary = { title: "", known: [] };
  /** @type {Reading | null} */
  reading = null;
  /** @type {LayoutChoices} Those for the text in the field. */
  choices = {};
  /** What storage held when this tab last looked or wrote. */
  stored = "";
  /** Whether the list holds work that reading its text again would lose. */
  edited = true;
  shown = { rows: 6, doubts: 5, known: AT_A_TIME, unknown: AT_A_TIME };
  text = el("textarea", { rows: 9, spellcheck: "false", autocapitalize: "none" });
  unkept = el("p", { class: "aside" }, "This text is too long to outlast a reload. Its list will.");
  controls = el("div");
  said = el("p", { role: "status" });
  lists = el("div");

  /**
   * @param {HTMLElement} panel
   * @param {ClassDesk} desk
   * @param {AbortSignal} signal
   */
  constructor(panel, desk, signal) {
    this.desk = desk;
    this.showDraft();
    addEventListener("storage", () => attempt(() => this.follow()), { signal });
    this.text.addEventListener("beforeinput", () => {
      const { selectionStart, selectionEnd, value } = this.text;
      if (selectionEnd - selectionStart === value.length) this.choices = {}; // another list
    });
    this.text.addEventListener("input", () => this.keepDraft());
    const help = "A word a line, with your own gloss beside it if you like. Or paste a passage.";
    const source = el(
      "section",
      {},
      el("h2", {}, `This week’s ${this.language.name}`),
      field("List or passage", this.text, help),
      this.unkept,
      el(
        "div",
        { class: "row" },
        button("Read", () => this.read(), { class: "primary" }),
        fileButton("Upload a file", (file) => attempt(() => this.upload(file))),
      ),
      this.controls,
    );
    fill(panel, el("div", { class: "spread" }, source, el("section", {}, this.said, this.lists)));
  }

  inStorage() {
    return JSON.stringify([savedSetUp(this.language).list, savedDraft(this.language)]);
  }

  showDraft() {
    const { text, choices } = savedDraft(this.language);
    [this.text.value, this.choices, this.stored] = [text, choices, this.inStorage()];
    this.unkept.hidden = text.length <= LONGEST_DRAFT;
  }

  /** Take up what another tab has done, which this one would otherwise overwrite. */
  async follow() {
    if (this.stored === this.inStorage()) return;
    this.showDraft();
    await this.open();
  }

  async open() {
    const [setUp, { text, choices, list }] = [savedSetUp(this.language), savedDraft(this.language)];
    const { stored } = this;
    const vocabulary = await vocabularyOf(setUp);
    [this.vocabulary, this.reading, this.edited] = [vocabulary, null, true];
    try {
      if (list === setUp.list) {
        const { reading, vocabulary: asRead } = await this.understand(text, choices);
        if (stored !== this.stored) return;
        const [listed, read] = [glossesOf(vocabulary.known), glossesOf(asRead.known)];
        const open = (/** @type {Unknown} */ { suggestions }) =>
          !suggestions.some(({ id }) => id in listed && !(id in read));
        this.reading = { ...reading, unknown: reading.unknown.filter(open) };
      }
    } finally {
      this.draw();
    }
  }

  /** @param {File} file */
  async upload(file) {
    const subject = `The file ${file.name}`;
    const data = await base64Of(file, limits.vocabulary_bytes, subject);
    const text = await ask("class_lists.text_of", { data, subject });
    await this.read({}, text, file.name.replace(/\.\w+$/, "").slice(0, limits.list_title));
  }

  /** @param {string} [title] For a text that has none. */
  async read(choices = this.choices, text = this.text.value, title = "") {
    if (!text.trim()) throw new Error("Paste a list or a passage first, or upload a file.");
    if (text.length > limits.vocabulary_bytes) {
      throw new Error(`That is over ${limits.vocabulary_bytes / 1e6} MB of text.`);
    }
    const uploaded = text !== this.text.value;
    this.said.textContent = "Reading…";
    try {
      const { vocabulary, reading } = await this.understand(text, choices);
      const again = reading.text === this.reading?.text;
      vocabulary.title = again ? this.vocabulary.title : vocabulary.title || title;
      const message = again && !this.edited ? "" : "Your earlier list was replaced.";
      await this.replace(vocabulary, reading, message, uploaded ? text : undefined);
      this.edited = false;
    } finally {
      this.draw();
    }
  }

  /**
   * @param {string} text
   * @param {LayoutChoices} choices
   */
  async understand(text, choices) {
    const read = await ask("class_lists.read", { lang: this.language.code, text, choices });
    return { ...read, reading: { ...read.reading, text: text.replace(/\r\n?/g, "\n"), choices } };
  }

  /**
   * @param {WeekList} vocabulary
   * @param {Reading | null} reading
   * @param {string} message Comes with an undo. Empty if nothing is lost.
   * @param {string} [text] To put in the field.
   */
  async replace(vocabulary, reading, message, text) {
    const old = { vocabulary: this.vocabulary, reading: this.reading };
    await this.keep(vocabulary);
    const typed = text === undefined ? undefined : this.text.value;
    if (text !== undefined) this.text.value = text;
    [this.reading, this.choices, this.edited] = [reading, reading?.choices ?? {}, true];
    this.keepDraft();
    if (message && (old.vocabulary.known.length || typed)) {
      offerUndo(message, () => {
        const untouched = this.text.value === text;
        return this.replace(old.vocabulary, old.reading, "", untouched ? typed : undefined);
      });
    }
    this.draw();
  }

  async keep(vocabulary = this.vocabulary) {
    const { title, known } = vocabulary;
    const list = known.length
      ? await ask("class_lists.pack", { title, glosses: glossesOf(known) })
      : "";
    this.vocabulary = vocabulary;
    saveSetUp({ ...savedSetUp(this.language), list });
    this.keepDraft();
  }

  keepDraft() {
    const text = this.text.value;
    const list = text === this.reading?.text ? savedSetUp(this.language).list : null;
    saveDraft(this.language, { text, choices: this.choices, list });
    this.stored = this.inStorage();
    this.unkept.hidden = text.length <= LONGEST_DRAFT;
  }

  /**
   * @param {KnownEntry[]} entries
   * @param {string} message
   */
  async remove(entries, message) {
    const { known } = this.vocabulary;
    await this.edit(known.filter((entry) => !entries.includes(entry)));
    offerUndo(message, () => {
      const now = [...this.vocabulary.known];
      for (const entry of entries) now.splice(known.indexOf(entry), 0, entry);
      return this.edit(now);
    });
  }

  /** @param {KnownEntry[]} [known] Without it, an entry was changed in place and shows it. */
  async edit(known) {
    this.edited = true;
    if (known) {
      this.vocabulary = { ...this.vocabulary, known };
      this.draw();
    }
    await this.keep();
  }

  draw() {
    const { vocabulary, reading, language } = this;
    const { known } = vocabulary;
    const { layout, table = [], columns = [], unknown = [], unused = [] } = reading ?? {};
    const found = `${counted(known.length, layout === null ? "lemma" : "word")} recognised`;
    const listed = glossesOf(known);
    const doubts = (reading?.doubts ?? []).filter(({ lemma, gloss }) => listed[lemma] === gloss);
    const summary = [
      unknown.length ? `${found}, ${unknown.length.toLocaleString("en")} not.` : `${found}.`,
      ...(doubts.length ? [`${doubts.length.toLocaleString("en")} to check.`] : []),
    ].join(" ");
    const doubt = (/** @type {Doubt} */ { line, message }) =>
      el("li", {}, `Line ${line}: ${message}`);
    const empty = "Boards will be rich in the words of your list, and they can earn a bonus.";
    const choose = (/** @type {LayoutChoices} */ choices) => this.read(choices);
    const ledger = (/** @type {string} */ name, /** @type {HTMLElement[]} */ lines) =>
      el("ul", { class: `vocabulary ${name}` }, lines);
    const unknownOne = (/** @type {Unknown} */ entry) =>
      unknownLine(entry, language, (chosen) => this.take(entry, chosen));
    const knownOne = (/** @type {KnownEntry} */ entry) =>
      knownLine(entry, language, {
        gloss: () => this.edit(),
        meaning: () => this.edit(known),
        remove: () => this.remove([entry], `${entry.lemmas[0].headword} was removed.`),
      });

    fill(this.said, known.length || reading ? el("b", {}, summary) : empty);
    redraw(this.controls, reading && layoutControls(reading.layout, reading.choices, choose));
    const across = this.lists.querySelector(".as-read")?.scrollLeft ?? 0;
    redraw(
      this.lists,
      layout &&
        this.section(
          "rows",
          `Read as ${counted(table.length, "row")} in ${counted(columns.length, "column")}`,
          table,
          (rows) => layoutTable(layout, columns, rows, choose),
        ),
      this.section("doubts", "To check", doubts, (all) =>
        el("ul", { class: "doubts" }, all.map(doubt)),
      ),
      unused.length > 0 && [el("h2", {}, "Not used"), ...unused.map(unusedGroup)],
      known.length > 0 && this.actions(),
      this.section("unknown", "Not recognised", unknown, (all) =>
        ledger("unknown", all.map(unknownOne)),
      ),
      this.section("known", "Recognised", known, (all) => ledger("known", all.map(knownOne))),
    );
    this.lists.querySelector(".as-read")?.scrollTo(across, 0);
  }

  /**
   * @param {Unknown} entry
   * @param {KnownEntry} chosen What it turned out to be.
   */
  take(entry, chosen) {
    const { reading, vocabulary } = this;
    if (reading) reading.unknown = reading.unknown.filter((other) => other !== entry);
    const others = vocabulary.known.filter(({ lemmas }) => lemmas[0].id !== chosen.lemmas[0].id);
    return this.edit([chosen, ...others]);
  }

  actions() {
    const { title, known } = this.vocabulary;
    const name = el("input", {
      type: "text",
      maxlength: limits.list_title,
      value: title,
      "data-key": "title",
    });
    name.addEventListener("input", () => {
      this.vocabulary.title = name.value;
      attempt(() => this.keep());
    });
    const grammar = known.filter(({ lemmas }) => GRAMMAR_WORDS.includes(lemmas[0].pos));
    const prune = () => this.remove(grammar, "The grammar words were left out.");
    const clear = () => this.replace({ title: "", known: [] }, null, "The list was cleared.");
    const share = () => this.keep().then(() => shareDeck(savedSetUp(this.language)));
    const quiet = { class: "quiet" };
    return el(
      "div",
      { class: "list-actions" },
      field("Title", name),
      el(
        "div",
        { class: "row" },
        button("Use in a game", () => this.keep().then(() => this.desk.go("set-up")), {
          class: "primary",
        }),
        button("Share as a deck", share),
        el("a", { class: "button", href: "worksheet.html" }, "Worksheets"),
        button("Clear", clear, quiet),
        this.reading?.layout === null &&
          grammar.length > 0 &&
          button("Leave out grammar words", prune, quiet),
      ),
    );
  }

  /**
   * @template T
   * @param {"rows" | "doubts" | "known" | "unknown"} name
   * @param {string} title
   * @param {T[]} entries
   * @param {(shown: T[]) => HTMLElement} show
   */
  section(name, title, entries, show) {
    const more = () => {
      this.shown[name] += 5 * AT_A_TIME;
      this.draw();
    };
    const left = entries.length - this.shown[name];
    return (
      entries.length > 0 && [
        el("h2", {}, title),
        show(entries.slice(0, this.shown[name])),
        left > 0 && button(`Show more of the other ${left}`, more, { "data-key": `more ${name}` }),
      ]
    );
  }
}
