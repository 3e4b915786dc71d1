// The chosen lines for paper, with their numbers and a glossary.

/** @import { GlossaryEntry, HandoutGlossary, Language, Line } from "../platform/types.js" */
/** @import { View } from "../read/records.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { dropDown } from "../platform/controls.js";
import { counted, el, fill, joined } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { csvSeparator, datedName, download } from "../platform/files.js";
import { setAddress } from "../platform/steps.js";
import { CAESURA } from "../read/typesetting.js";
import { credits } from "../words/credits.js";
import { omissions } from "./omissions.js";
import { button, cited, wayBack } from "./parts.js";


/**
 * @param {StudiedText} text
 * @param {string | undefined} omit The name of the list to leave out.
 * @param {() => Promise<string>} classList
 * @returns {Promise<View>}
 */
export async function handout(text, omit, classList) {
  const { language } = text;
  const [lists] = await Promise.all([omissions(language, classList), text.amend()]);
  const named = (/** @type {string=} */ name) =>
    lists.find((list) => list.name === name) ?? lists[0];
  const [glossary, said] = [el("section"), el("p", { class: "aside", role: "status" })];
  const choice = dropDown("The glossary leaves out", lists, named(omit).name, (name) => {
    setAddress(text.address({ view: "handout", omit: name }), history.state);
    drawn = draw();
  });

  async function draw() {
    const { omission, label } = named(choice.select.value);
    const amended = [...text.amended.values()];
    const answer = await ask("exercises.glossary", {
      ...{ lang: language.code, excerpt: text.excerpt, omission },
      corrected: amended.map(({ at }) => at),
      glossed: amended.filter(({ glossed }) => glossed).map(({ at }) => at),
    });
    fill(glossary, glossaryView(answer, label, text));
    const size = counted(answer.entries.length, "entry", "entries");
    fill(
      said,
      `${size}, and ${counted(answer.omitted, "word")} left out. A word with a gloss of your own always stays.`,
    );
    return answer.entries;
  }

  async function exportCsv() {
    const args = { entries: await drawn, separator: csvSeparator() };
    download(datedName("glossary", "csv"), await ask("exercises.spreadsheet", args), "text/csv");
  }

  let drawn = draw();
  await drawn;
  const controls = el(
    "div",
    { class: "handout-controls" },
    el("h1", { tabindex: "-1" }, "Handout"),
    choice.field,
    said,
    el(
      "div",
      { class: "row" },
      button("Print", () => drawn.then(() => print()), "primary"),
      button("Glossary as CSV", exportCsv),
      wayBack(text),
    ),
  );
  const { title, credit, stone } = text.text;
  const paper = el(
    "article",
    { class: "paper handout" },
    el("h2", {}, title, " ", text.extent && el("small", {}, text.extent.toLowerCase())),
    linesView(text),
    glossary,
    el(
      "footer",
      {},
      credit && el("p", {}, credit),
      stone && el("p", {}, language.inscription_note),
      credits(language),
    ),
  );
  return { title: `Handout of ${title}`, element: el("div", {}, controls, paper) };
}

/** @param {StudiedText} text */
function linesView({ excerpt: { passage, first, last }, language, text: { stone } }) {
  /** @type {(line: Line, at: number) => HTMLElement} */
  const row = ({ number, words, after, opens_paragraph: opens }, at) => {
    const whole = words.map(({ before, text }) => before + text).join("") + after;
    const halves = whole.split(CAESURA).map((half) => el("span", { class: "stretch" }, half));
    const runes = stone?.runes[first + at];
    return el(
      "p",
      { class: opens && at > 0 && "opens" },
      el("span", { class: "figure" }, String(number)),
      " ",
      el(
        "span",
        {},
        runes && el("span", { class: "carved" }, runes.join(" ")),
        joined(halves, " "),
      ),
    );
  };
  const attributes = { class: "numbered", lang: language.tag, translate: "no" };
  return el("div", attributes, passage.lines.slice(first, last + 1).map(row));
}

/**
 * @param {HandoutGlossary} glossary
 * @param {string} omittedList
 * @param {StudiedText} text
 */
function glossaryView({ entries, omitted }, omittedList, { language, text }) {
  const notes = [
    "Line numbers are in brackets.",
    omitted > 0 && `Left out: ${omittedList} (${counted(omitted, "word")}).`,
    entries.some(({ guessed }) => guessed) && "? marks a guess by rule.",
    entries.some(({ corrected }) => corrected) && "† marks a correction.",
    "Glosses are model-labelled",
  ];
  const standing = text.standing === "checked" ? "." : ", and words are analysed by rule.";
  const rows = entries.map((entry) => entryView(entry, language));
  return [
    el("h3", {}, "Glossary"),
    el("p", { class: "key" }, joined(notes, " "), standing),
    el("ul", { class: "headwords" }, rows),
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
      joined([text !== headword && cited(text, language), parse, `(${lines.join(", ")})`], " "),
    ),
  );
  return el(
    "li",
    {},
    el("b", { lang: language.tag }, headword),
    guessed && "?",
    corrected && "†",
    " ",
    el("small", {}, pos),
    ` ${gloss}${gloss && "."} `,
    el("small", {}, joined(uses, "; ")),
  );
}
