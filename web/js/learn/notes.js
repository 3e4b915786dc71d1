// A unit's notes. They are built as elements, so whatever a course says stays text.

/** @import { Language, NoteBlock, NoteSpan, Unit } from "../platform/types.js" */
/** @import { Lesson } from "./lesson.js" */
import { el, fill } from "../platform/dom.js";

export const AUTHORSHIP = "The course’s notes and sentences are model-written, and may be wrong.";

/** @param {Lesson} lesson */
export function showNotes(lesson) {
  const blocks = lesson.unit.notes.map((block) => blockView(block, lesson.language));
  const onward = lesson.onward();
  onward.addEventListener("click", () => lesson.complete());
  fill(
    lesson.stage,
    el(
      "div",
      { class: "notes", "data-own-shapes": comparesShapes(lesson.unit, lesson.language) },
      blocks,
    ),
    el("div", { class: "row onward" }, onward),
    el("p", { class: "aside" }, AUTHORSHIP),
  );
}

/**
 * @param {NoteBlock} block
 * @param {Language} language
 */
function blockView({ kind, rows }, language) {
  const spans = (/** @type {NoteSpan[]} */ cell) =>
    cell.flatMap((span) => spanView(span, language));
  if (kind === "paragraph") return el("p", {}, rows.flat().flatMap(spans));
  if (kind === "list") {
    const items = rows.map((row) => el("li", {}, row.flatMap(spans)));
    return el("ul", {}, items);
  }
  const [headings, ...body] = rows;
  const heading = (/** @type {NoteSpan[]} */ cell, scope = "col") =>
    isBlank(cell) ? el("td") : el("th", { scope }, spans(cell));
  const hasRowHeadings = isBlank(headings[0]);
  const line = (/** @type {NoteSpan[][]} */ cells) =>
    el(
      "tr",
      {},
      cells.map((cell, at) =>
        hasRowHeadings && at === 0
          ? heading(cell, "row")
          : el("td", { "data-heading": plain(headings[at] ?? []) }, spans(cell)),
      ),
    );
  const head = headings.map((cell) => heading(cell));
  const table = el(
    "table",
    {},
    !headings.every(isBlank) && el("thead", {}, el("tr", {}, head)),
    el("tbody", {}, body.map(line)),
  );
  return el(
    "div",
    { class: "scrolls", tabindex: "0", role: "group", "aria-label": "Table" },
    table,
  );
}

/** @param {NoteSpan[]} cell */
function plain(cell) {
  return cell.map(({ text }) => text).join("");
}

/** @param {NoteSpan[]} cell */
function isBlank(cell) {
  return !plain(cell).trim();
}

/** @param {Unit} unit */
function notesText({ notes }) {
  return notes.flatMap(({ rows }) => rows.flat().map(plain)).join(" ");
}

/**
 * Notes that show a script's other shapes beside the usual ones must stay as they are written.
 * @param {Unit} unit
 * @param {Language} language
 */
function comparesShapes(unit, { other_shapes: other }) {
  const text = notesText(unit);
  return Object.values(other?.glyphs ?? {}).some((glyph) => text.includes(glyph));
}

/**
 * @param {NoteSpan} span
 * @param {Language} language
 */
function spanView({ text, style, link }, language) {
  const foreign = { lang: language.tag, translate: "no" };
  const views = {
    plain: () => withLargeRunes(text),
    foreign: () => el("i", foreign, text),
    strong: () =>
      isTransliteration(text, language) ? el("b", foreign, text) : el("strong", {}, text),
  };
  return link ? el("a", { href: link }, views[style]()) : views[style]();
}

/** @param {string} text At the size of letters, their twigs are too fine to learn from. */
function withLargeRunes(text) {
  const pieces = text.split(/(\p{Script=Runic}+)/u);
  return pieces.map((piece, at) => (at % 2 ? el("span", { class: "large" }, piece) : piece));
}

/**
 * Bold marks both a new term and, as runologists print it, a transliteration.
 * @param {string} text
 * @param {Language} language
 */
function isTransliteration(text, { glyphs }) {
  return text.match(/\p{L}/gu)?.every((letter) => glyphs[letter]);
}

/**
 * The terms of a parse that the notes of these units have used, and a learner may be told.
 * @param {Unit[]} units
 * @param {Language} language
 */
export function termsMet(units, { terms }) {
  const said = units.map(notesText).join("").toLowerCase();
  return Object.keys(terms).filter((term) => !said || said.includes(terms[term]));
}
