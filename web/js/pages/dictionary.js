// The Dictionary page: `dictionary.html#v=1&lang=ang&q=…`.

/** @import { GuessHit, Hit, SearchResult } from "../platform/types.js" */
import { languagePicker, letterKeys } from "../platform/controls.js";
import { byId, counted, el, fill } from "../platform/dom.js";
import { ask, isReady, prepare } from "../platform/engine.js";
import { readLink, writeLink } from "../platform/link.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { asChosen, asKept, shapesSwitch } from "../platform/preferences.js";
import { setAddress } from "../platform/steps.js";
import { languages, tables } from "../platform/tables.js";
import { rememberedSetUp } from "../play/set-up.js";
import { readingOffers } from "../read/offers.js";
import { openCard } from "../words/dialog.js";
import { spelling } from "../words/word-view.js";

/** @type {Record<Hit["by"], string>} */
const SECTIONS = { spelling: "By spelling", gloss: "By meaning", beginning: "Beginning so" };
const PAUSE_MS = 150;
/** Of a pasted passage, as much as a link has room for in any script. */
const LONGEST_IN_ADDRESS = 600;

const input = byId("query", HTMLInputElement);
const status = byId("status", HTMLElement);
const results = byId("hits", HTMLElement);
const offers = byId("offers", HTMLElement);

let language = languages[0];
let latest = 0;
let pause = 0;
/** With the ends of lines that verse needs, and that the field drops. */
let pasted = "";

function followLink() {
  dismiss("link");
  try {
    const link = readLink(location.hash);
    if (link) {
      language = link.language;
      input.value = asChosen(link.extra.q ?? "", language);
    }
  } catch (error) {
    notify("link", messageOf(error));
  }
  const picker = languagePicker(language, (chosen) => {
    language = chosen;
    setUp();
  });
  fill(byId("language", HTMLElement), picker);
  setUp();
}

function setUp() {
  prepare(language.code);
  fill(byId("keys", HTMLElement), letterKeys(language, input));
  fill(byId("how", HTMLElement), language.typing);
  fill(byId("lettering", HTMLElement), shapesSwitch(language));
  fill(results);
  search();
}

/** The player's mode, if it has forms of its own to load. No other rule bears on a dictionary. */
function chosenRules() {
  const { mode } = rememberedSetUp(language.code).rules;
  return language.on_demand.includes(mode) ? { mode } : undefined;
}

/** @param {string} guessed How many guesses there are, as a sentence. */
function noEntry(guessed) {
  if (offers.hasChildNodes())
    return "The dictionary has no such word, but the Read page can show it.";
  const chosen = chosenRules()?.mode;
  const hints = language.modes
    .filter(({ name }) => name !== chosen && language.on_demand.includes(name))
    .map(({ label }) => ` Rule-made ${label} forms are found once you choose ${label} in Play.`);
  return `${guessed ? `No entry. ${guessed}` : "Nothing found."}${hints.join("")}`;
}

async function search() {
  clearTimeout(pause);
  const turn = ++latest;
  const query = asKept(input.value.trim(), language);
  if (query || status.hasChildNodes()) {
    setAddress(writeLink({ language, extra: { q: query.slice(0, LONGEST_IN_ADDRESS) } }));
  }
  fill(offers);
  if (!query) return [status, results].forEach((element) => fill(element));
  if (query.length > tables.limits.word_letters) {
    showOnly(`A search has at most ${tables.limits.word_letters} letters.`);
    return offerReading(query, false, turn);
  }
  if (!isReady(language.code)) fill(status, "The dictionary is loading…");
  try {
    const answer = await ask("words.search", { lang: language.code, query, rules: chosenRules() });
    if (turn !== latest) return;
    const offering = offerReading(query, !isUnexplained(answer), turn);
    if (!isUnexplained(answer)) return show(answer, []);
    // The rules of guessing may have yet to load, and what was found need not wait for them.
    if (answer.hits.length) show(answer, []);
    else showOnly("Searching…");
    const guesses = await ask("words.guess", { lang: language.code, query });
    if (!guesses.length) await offering;
    if (turn === latest && (guesses.length || !answer.hits.length)) show(answer, guesses);
  } catch (error) {
    if (turn === latest) fill(status, messageOf(error));
  }
}

/**
 * @param {string} query
 * @param {boolean} isFound
 * @param {number} turn
 */
async function offerReading(query, isFound, turn) {
  const isPasted = asKept(pasted, language).replace(/\s/g, "") === query.replace(/\s/g, "");
  const links = await readingOffers(isPasted ? pasted : query, language, isFound);
  if (turn === latest) fill(offers, links);
}

/** @param {string} message */
function showOnly(message) {
  fill(status, message);
  fill(results);
}

/**
 * Whether the query is no spelling of a lemma or a name, and no English sense.
 * @param {SearchResult} answer
 */
function isUnexplained({ hits }) {
  return hits.every(({ by, lemma, name }) => by === "beginning" || !(lemma || name));
}

/**
 * @param {SearchResult} answer
 * @param {GuessHit[]} guesses
 */
function show({ hits, more, reason, message }, guesses) {
  const count = `${more ? "The first " : ""}${counted(hits.length, "entry", "entries")}.`;
  const refused = reason === "name" || reason === "foreign";
  const guessed = guesses.length ? `${counted(guesses.length, "guess", "guesses")}.` : "";
  const found = hits.length ? `${count} ${guessed}`.trim() : !refused && noEntry(guessed);
  fill(status, refused && `${message} `, found);
  const sections = Object.entries(SECTIONS).flatMap(([by, title]) => {
    return section(title, hits.filter((hit) => hit.by === by).map(row));
  });
  const caution = "Worked out by rule, since the lexicon lacks it. A guess never earns points.";
  fill(results, sections, section("Guessed", guesses.map(guessRow), caution));
}

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 */
function section(title, rows, remark = "") {
  if (!rows.length) return [];
  const remarks = remark ? [el("p", { class: "aside" }, remark)] : [];
  return [el("h2", { class: "label" }, title), ...remarks, el("ul", { class: "entries" }, rows)];
}

/** @param {GuessHit} hit */
function guessRow({ guess: { lemma, headword, pos, gloss, parses, parts }, has_card }) {
  const title = el("span", { lang: language.tag }, headword);
  const open = () => openCard({ language, word: "", lemma, rules: chosenRules() });
  const made = el("span", { lang: language.tag }, parts.map((part) => part.headword).join(" + "));
  return el(
    "li",
    {},
    el(
      "span",
      {},
      has_card
        ? el("button", { type: "button", class: "word normal", onclick: open }, title)
        : title,
    ),
    el(
      "span",
      {},
      gloss,
      " ",
      el(
        "span",
        { class: "aside" },
        grammarOf(pos, parses),
        parts.length > 0 && ["; from ", made],
        " (a guess)",
      ),
    ),
  );
}

/**
 * @param {string | undefined} pos
 * @param {readonly string[]} parses
 */
function grammarOf(pos, parses) {
  return [pos, parses.slice(0, 2).join(", ")].filter(Boolean).join(": ");
}

/** @param {Hit} hit */
function row({ lemma, word, parses, name, by_rule }) {
  const open = () =>
    openCard({ language, word, lemma: lemma?.id, name: name?.form, rules: chosenRules() });
  const headword = lemma?.headword ?? name?.form;
  const title = headword ? el("span", { lang: language.tag }, headword) : spelling(word, language);
  const grammar = grammarOf(name ? "name" : lemma?.pos, parses);
  return el(
    "li",
    {},
    el("span", {}, el("button", { type: "button", class: "word normal", onclick: open }, title)),
    el(
      "span",
      {},
      (lemma ?? name)?.gloss,
      " ",
      el("span", { class: "aside" }, grammar || "unexplained", by_rule && " (unattested)"),
    ),
  );
}

input.addEventListener("input", () => {
  clearTimeout(pause);
  pause = setTimeout(search, PAUSE_MS);
});
input.addEventListener("paste", (event) => (pasted = event.clipboardData?.getData("text") ?? ""));
byId("form", HTMLFormElement).addEventListener("submit", (event) => {
  event.preventDefault();
  search();
});
addEventListener("hashchange", followLink);
followLink();
