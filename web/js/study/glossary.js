// The glossary of a handout, from which any entry can be struck before it is printed.

/** @import { GlossaryEntry, HandoutGlossary, Language } from "../platform/types.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { counted, el, joined } from "../platform/dom.js";
import { cited } from "../read/explaining.js";
import { unitOf } from "../read/pager.js";

/** @param {GlossaryEntry} entry What tells it from the others, whichever are left out. */
export function nameOf({ headword, pos, gloss }) {
  return `${headword} ${pos} ${gloss}`;
}

/**
 * @param {HandoutGlossary} glossary
 * @param {StudiedText} text
 * @param {object} how
 * @param {string} how.omittedLists
 * @param {Set<string>} how.struck The names of the entries that are not to be printed.
 * @param {() => void} how.onStrike Called when those have changed.
 */
export function glossaryView(
  { entries, omitted, references },
  text,
  { omittedLists, struck, onStrike },
) {
  const { language, uncorrected } = text;
  const notes = [
    `${unitOf(text.passage)} numbers are in brackets.`,
    omitted > 0 && `Left out: ${omittedLists} (${counted(omitted, "word")}).`,
    entries.some(({ guessed }) => guessed) && "? marks a guess by rule.",
    entries.some(({ corrected }) => corrected) && "† marks a correction.",
    "Glosses are model-labelled",
  ];
  const standing = uncorrected.standing === "checked" ? "." : ", and words are analysed by rule.";
  const pointers = references.map(({ form, before, see }) => {
    const headword = el("b", { lang: language.tag }, entries[see].headword);
    return {
      before,
      see,
      row: el("li", {}, cited(form, language), el("small", {}, " see "), headword),
    };
  });
  const rows = entries.map((entry, at) => {
    const name = nameOf(entry);
    const tick = el("input", { type: "checkbox", checked: !struck.has(name), onchange });
    const row = el("li", {}, el("label", {}, tick, entryView(entry, language)));
    const own = [row, ...pointers.filter(({ see }) => see === at).map(({ row }) => row)];
    const mark = () => own.forEach((each) => each.classList.toggle("struck", !tick.checked));
    function onchange() {
      if (tick.checked) struck.delete(name);
      else struck.add(name);
      mark();
      onStrike();
    }
    mark();
    return { before: at, row };
  });
  const inOrder = [...pointers, ...rows].sort((a, b) => a.before - b.before);
  return [
    el("h3", {}, "Glossary"),
    el("p", { class: "key" }, joined(notes, " "), standing),
    el(
      "ul",
      { class: "headwords" },
      inOrder.map(({ row }) => row),
    ),
  ];
}

/**
 * @param {GlossaryEntry} entry
 * @param {Language} language
 */
function entryView({ headword, pos, gloss, forms, guessed, corrected }, language) {
  const uses = forms.map(({ text, parse, lines }) =>
    el(
      "span",
      {},
      text !== headword && [cited(text, language), " "],
      parse && el("span", { class: "with-parses" }, `${parse} `),
      `(${lines.join(", ")})`,
    ),
  );
  return [
    el("b", { lang: language.tag }, headword),
    guessed && "?",
    corrected && "†",
    " ",
    el("small", {}, pos),
    ` ${gloss}${gloss && "."} `,
    el("small", {}, joined(uses, "; ")),
  ];
}
