// The dialog that corrects a word's reading or gloss.

/** @import { Child } from "../platform/dom.js" */
/** @import { Correction, Meaning } from "../platform/types.js" */
/** @import { Spot } from "../read/records.js" */
/** @import { StudiedText } from "./studied-text.js" */
import { dropDown, field } from "../platform/controls.js";
import { formDialog } from "../platform/dialogs.js";
import { counted, el, fill } from "../platform/dom.js";
import { ask, prepare } from "../platform/engine.js";
import { messageOf } from "../platform/notices.js";
import { tables } from "../platform/tables.js";
import { cited, KINDS } from "../read/explaining.js";
import { parsesInFull } from "../words/inflection.js";
import { keepAndTell } from "./keeping.js";
import { isSameWord } from "./studied-text.js";

/** @typedef {Correction["scope"]} Scope */

const TYPING_PAUSE = 250;
/** @type {Meaning} */
const BLANK = {
  kind: "name",
  lemma: "",
  headword: "",
  pos: "",
  gloss: "",
  parses: [],
  level: null,
  guessed: false,
  parts: [],
  genders: [],
};

/**
 * @param {StudiedText} text
 * @param {Spot} spot
 * @param {() => void} onClose
 */
export function correctWord(text, spot, onClose) {
  const { language, passage } = text;
  const [at, word] = [text.placeOf(spot), passage.lines[spot.line].words[spot.word]];
  const amendment = text.amended.get(at);
  const earlier = amendment && text.corrections[amendment.by];
  const own = word.meanings.map((place) => passage.meanings[place]);
  if (earlier?.gloss) own[0] = { ...own[0], gloss: earlier.usual };
  const kinds = /** @type {const} */ (["name", "foreign"])
    .filter((kind) => !own.some((meaning) => meaning.kind === kind))
    .map((kind) => ({ ...BLANK, kind, headword: word.text }));
  let chosen = own[0];

  const [readings, found] = [el("div"), el("div", { "aria-live": "polite" })];
  const parse = dropDown("Parse", [], "", () => {});
  const gloss = el("input", { maxlength: tables.limits.gloss, value: earlier?.gloss });
  const scope = dropDown("Apply to", [], "", () => {});
  const search = el("input", {
    type: "search",
    maxlength: tables.limits.word_letters,
    autocapitalize: "off",
    oninput: () => setTimeout(seek, TYPING_PAUSE, search.value),
    onkeydown: (/** @type {KeyboardEvent} */ e) => e.key === "Enter" && e.preventDefault(),
  });

  /** @param {Meaning} meaning */
  function option(meaning) {
    const [value, checked] = [JSON.stringify(meaning), meaning === chosen];
    const onchange = () => choose(meaning);
    const radio = el("input", { type: "radio", name: "reading", value, checked, onchange });
    return el("label", { class: "reading" }, radio, el("span", {}, described(meaning, text)));
  }

  /** @param {string} query */
  async function seek(query) {
    if (query !== search.value) return;
    const args = { lang: language.code, query, word: word.text };
    const answer = query.trim() ? await ask("notebook.lemmas", args).catch(messageOf) : [];
    if (query !== search.value) return;
    if (typeof answer === "string") return fill(found, el("p", { class: "aside" }, answer));
    const kept = found.querySelector("label:has(:checked)");
    const others = answer.filter((meaning) => !(kept && isSameWord(meaning, chosen)));
    const none = query.trim() && !answer.length && el("p", { class: "aside" }, "Nothing found.");
    fill(found, kept, others.map(option), none);
  }

  /** @param {Meaning} meaning */
  function choose(meaning) {
    chosen = meaning;
    const parses = meaning.parses.map((each) => [each, parsesInFull([each], language)]);
    offer(parse.select, parses, word.parse);
    parse.field.hidden = parses.length === 0;
    gloss.placeholder = meaning.gloss;
    const scopes = [
      ["here", "This word only"],
      ["spelling", `Every “${word.text}” in this text`],
      ...(meaning.level ? [["lemma", `Every form of ${meaning.headword}: gloss only`]] : []),
    ];
    offer(scope.select, scopes, scope.select.value || earlier?.scope);
  }

  /** A form that is parsed wrongly may not have the right parse among its own. */
  async function offerEveryParse() {
    const [meaning, args] = [chosen, { lang: language.code, lemma: chosen.lemma }];
    const every = meaning.level ? await ask("notebook.parses", args).catch(messageOf) : [];
    if (typeof every === "string") return fill(found, el("p", { class: "aside" }, every));
    const rest = every.filter((each) => !meaning.parses.includes(each));
    if (meaning !== chosen || !rest.length || parse.select.querySelector("optgroup")) return;
    const options = rest.map((value) => el("option", { value }, parsesInFull([value], language)));
    const none = !meaning.parses.length && el("option", { value: "" }, "Not given");
    const group = el("optgroup", { label: "Not usual for this spelling" }, options);
    parse.select.append(...(none ? [none, group] : [group]));
    parse.field.hidden = false;
  }

  async function save() {
    const reach = /** @type {Scope} */ (scope.select.value);
    const choice = { meaning: chosen, parse: parse.select.value, gloss: gloss.value, scope: reach };
    const about = { lang: language.code, passage: text.uncorrected.passage };
    const made = await ask("notebook.correct", { ...about, at, choice, held: text.corrections });
    if (text.isLoose) await keepAndTell(text);
    const { notes, corrections: held } = text;
    const places = await ask("notebook.superseded", { ...about, held, made });
    await text.correct(
      made,
      places.map((place) => notes[place]),
    );
  }

  fill(readings, [...own, ...kinds].map(option));
  choose(chosen);
  prepare(language.code);
  const offered = text.source.offered?.length ?? 0;
  const fields = [
    el(
      "fieldset",
      { onchange: offerEveryParse },
      el("legend", { class: "label" }, "Reading"),
      readings,
      field("Or find another word", search),
      found,
    ),
    parse.field,
    field("Your gloss", gloss),
    scope.field,
    offered > 0 &&
      el(
        "p",
        { class: "aside" },
        `Saving also keeps the sender’s ${counted(offered, "correction")}, which may go before yours.`,
      ),
  ];
  const action = !text.isLoose
    ? "Save"
    : `Keep the ${text.source.own ? "text" : "corrections"} and save`;
  const dialog = formDialog(`Correct “${word.text}”`, fields, action, save);
  dialog.classList.add("study-dialog");
  dialog.addEventListener("close", () => setTimeout(() => dialog.open || onClose()));
  offerEveryParse();
}

/**
 * @param {HTMLSelectElement} select
 * @param {string[][]} choices Each a value and its label.
 * @param {string} [wanted]
 */
function offer(select, choices, wanted) {
  const option = (/** @type {string[]} */ [value, label]) =>
    el("option", { value, selected: value === wanted }, label);
  fill(select, choices.map(option));
}

/**
 * @param {Pick<Meaning, "kind" | "headword" | "pos" | "gloss"> & { guessed?: boolean }} meaning
 * @param {StudiedText} text
 * @returns {Child[]}
 */
export function described({ kind, headword, pos, gloss, guessed }, { language }) {
  if (kind === "unknown") return ["Not recognised", gloss && `: ${gloss}`];
  if (kind !== "word")
    return [KINDS[kind].replace(/^./, (c) => c.toUpperCase()), gloss && `: ${gloss}`];
  const facts = el("small", {}, pos, guessed && ", a guess");
  return [cited(headword, language), ` ${gloss} `, facts];
}
