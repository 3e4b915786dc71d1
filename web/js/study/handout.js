// The chosen lines for paper, with their numbers and a glossary.

/** @import { GlossaryEntry, Line } from "../platform/types.js" */
/** @import { View } from "../read/records.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { dropDown, tickBox } from "../platform/controls.js";
import { counted, el, fill, joined } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { csvSeparator, datedName, download } from "../platform/files.js";
import { messageOf } from "../platform/notices.js";
import { setAddress } from "../platform/steps.js";
import { addressWith } from "../read/addresses.js";
import { CAESURA } from "../read/typesetting.js";
import { credits } from "../words/credits.js";
import { glossaryView, nameOf } from "./glossary.js";
import { button } from "./jobs.js";
import { omissions } from "./omissions.js";
import { wayBack } from "./way-back.js";

/** What the link's key `with` can name. */
const SWITCHES = {
  core: "Leave out the core words too",
  parses: "Parses",
  spelling: "Transliteration",
  normalised: "Normalised text",
  translation: "Translation",
};
const USUAL = "core,parses,spelling";

/**
 * @param {StudiedText} text
 * @param {Record<string, string>} keys Those of the link.
 * @param {() => Promise<string>} classList
 * @returns {Promise<View>}
 */
export async function handout(text, keys, classList) {
  const { language } = text;
  const { id, title, credit, stone, translator } = text.uncorrected;
  const [lists] = await Promise.all([omissions(language, classList), text.amend()]);
  const named = (/** @type {string=} */ name) =>
    lists.find((list) => list.name === name) ?? lists[0];
  const on = new Set((keys.with ?? USUAL).split(","));
  /** @type {Set<string>} */
  const struck = new Set(history.state?.struck);
  const [glossary, said] = [el("section"), el("p", { class: "aside", role: "status" })];
  const choice = dropDown("The glossary leaves out", lists, named(keys.omit).name, redraw);
  const translation = translationView(text);
  const offered = { core: true, parses: true, spelling: stone, normalised: stone, translation };
  const ticks = Object.entries(SWITCHES).map(([name, label]) => {
    const flip = (/** @type {boolean} */ checked) => {
      if (checked) on.add(name);
      else on.delete(name);
      if (name === "core") redraw();
      else apply();
    };
    return Reflect.get(offered, name) && tickBox(label, on.has(name), flip);
  });
  const signum = stone && id && !title.includes(id) && id;
  const paper = el(
    "article",
    { class: "paper handout", "data-own-shapes": !id },
    el("h2", {}, title, " ", el("small", {}, joined([signum, text.extent?.toLowerCase()], ", "))),
    linesView(text),
    translation,
    glossary,
    el(
      "footer",
      {},
      credit && el("p", {}, credit),
      translation && el("p", { class: "with-translation" }, translator),
      stone && el("p", {}, language.inscription_note),
      credits(language),
    ),
  );

  function show() {
    paper.dataset.with = [...on].join(" ");
    ticks[0].hidden = !named(choice.select.value).omission.lemmas.length;
  }

  function apply() {
    show();
    const address = addressWith({ omit: choice.select.value, with: [...on].join() || "none" });
    setAddress(address, { ...history.state, struck: [...struck] });
  }

  function redraw() {
    apply();
    drawn = draw();
    drawn.catch((error) => {
      fill(glossary);
      fill(said, messageOf(error));
    });
  }

  async function draw() {
    const { omission, label } = named(choice.select.value);
    const isBoth = omission.lemmas.length > 0 && on.has("core");
    const amended = [...text.amended.values()];
    const answer = await ask("exercises.glossary", {
      lang: language.code,
      excerpt: text.excerpt,
      omission: { ...omission, core: omission.core || isBoth },
      corrected: amended.map(({ at }) => at),
      glossed: amended.filter(({ glossed }) => glossed).map(({ at }) => at),
    });
    const omittedLists = isBoth ? `${label}, and the core words` : label;
    fill(glossary, glossaryView(answer, text, { omittedLists, struck, onStrike: apply }));
    fill(said, summary(answer.entries, answer.omitted));
    return answer.entries;
  }

  async function exportCsv() {
    const entries = (await drawn).filter((entry) => !struck.has(nameOf(entry)));
    const sheet = await ask("exercises.spreadsheet", { entries, separator: csvSeparator() });
    const words = title.toLowerCase().match(/[\p{L}\p{M}\p{N}]{1,20}/gu) ?? [];
    download(datedName(["glossary", ...words.slice(0, 5)].join("-"), "csv"), sheet, "text/csv");
  }

  let drawn = draw();
  await drawn;
  show();
  const controls = el(
    "div",
    { class: "handout-controls" },
    el("h1", { tabindex: "-1" }, "Handout"),
    choice.field,
    el("div", { class: "row" }, ticks),
    said,
    el(
      "div",
      { class: "row" },
      button("Print", () => drawn.then(() => print()), "primary"),
      button("Glossary as CSV", exportCsv),
      wayBack(text),
    ),
  );
  return { title: `Handout of ${title}`, element: el("div", {}, controls, paper) };
}

/**
 * @param {GlossaryEntry[]} entries
 * @param {number} omitted
 */
function summary(entries, omitted) {
  const bare = entries.filter(({ gloss }) => !gloss).length;
  const sentences = [
    `${counted(entries.length, "entry", "entries")}, and ${counted(omitted, "word")} left out.`,
    "A word with a gloss of your own always stays.",
    bare > 0 && `${counted(bare, "entry has", "entries have")} no gloss.`,
    "Untick any that you do not want.",
  ];
  return joined(sentences, " ");
}

/** @param {StudiedText} text */
function linesView({ excerpt: { passage, first, last }, language, uncorrected: { stone } }) {
  /** @type {(line: Line, at: number) => HTMLElement} */
  const row = ({ number, words, after, opens_paragraph: opens }, at) => {
    const whole = words.map(({ before, text }) => before + text).join("") + after;
    const halves = whole.split(CAESURA).map((half) => el("span", { class: "stretch" }, half));
    const layers = stone && [
      el("span", { class: "carved" }, stone.runes[first + at].join(" ")),
      el("span", { class: "with-spelling" }, whole),
      el(
        "i",
        { class: "with-normalised" },
        stone.normalised[first + at].map((word) => word || "…").join(" "),
      ),
    ];
    return el(
      "p",
      { class: opens && at > 0 && "opens" },
      el("span", { class: "figure" }, String(number)),
      " ",
      el("span", {}, layers ?? joined(halves, " ")),
    );
  };
  const attributes = { class: "numbered", lang: language.tag, translate: "no" };
  return el("div", attributes, passage.lines.slice(first, last + 1).map(row));
}

/** @param {StudiedText} text */
function translationView({ numbers: [from, to], uncorrected: { translation = [] } }) {
  const rows = translation
    .filter(({ first, last }) => first <= to && last >= from)
    .map(({ first, text }) => el("p", {}, el("small", {}, `${first} `), text));
  const heading = el("h3", {}, "Translation");
  return rows.length > 0 && el("section", { class: "with-translation" }, heading, rows);
}
