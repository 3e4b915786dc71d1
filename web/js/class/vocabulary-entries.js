// The lines of this week's vocabulary, where a gloss or a meaning can be put right.

/** @import { KnownEntry, Language, Lemma, Unknown } from "../platform/types.js" */
import { el } from "../platform/dom.js";
import { tables } from "../platform/tables.js";
import { meaning } from "../words/word-view.js";
import { attempt, button } from "./parts.js";
import { shortened } from "./vocabulary-layout.js";

/**
 * @param {Unknown} entry
 * @param {Language} language
 * @param {(entry: KnownEntry) => unknown} onTake
 */
export function unknownLine({ line, text, gloss, suggestions, guesses }, language, onTake) {
  const offer = (/** @type {Lemma} */ lemma) =>
    button(meaning(lemma, language), () =>
      onTake({ text, gloss, lemmas: [...new Set([lemma, ...suggestions])] }),
    );
  const place = el("span", { class: "aside" }, `${gloss && `‘${gloss}’, `}line ${line}`);
  const lacking = guesses
    .slice(0, 1)
    .filter(({ lemma }) => !suggestions.some(({ id }) => id === lemma));
  const guessed = lacking.map(({ headword, gloss }) =>
    el(
      "span",
      { class: "aside" },
      ". Perhaps ",
      el("span", { lang: language.tag }, headword),
      gloss && ` ‘${gloss}’`,
      ", which the games lack.",
    ),
  );
  return el(
    "li",
    {},
    el("span", {}, el("bdi", {}, shortened(text)), " ", place, guessed),
    el("span", { class: "offers" }, suggestions.map(offer)),
  );
}

/**
 * @param {KnownEntry} entry The line changes it in place.
 * @param {Language} language
 * @param {Record<"gloss" | "meaning" | "remove", () => unknown>} on
 */
export function knownLine(entry, language, on) {
  const [lemma] = entry.lemmas;
  const gloss = el("input", {
    type: "text",
    maxlength: tables.limits.gloss,
    value: entry.gloss,
    placeholder: lemma.gloss || "Your gloss",
    "aria-label": `Gloss of ${lemma.headword}`,
    oninput: () => {
      entry.gloss = gloss.value.trim();
      attempt(on.gloss);
    },
  });
  return el(
    "li",
    {},
    entry.lemmas.length > 1 ? homographs(entry, on.meaning) : headword(entry, language),
    gloss,
    button("×", on.remove, { class: "quiet cross", "aria-label": `Remove ${lemma.headword}` }),
  );
}

/**
 * @param {KnownEntry} entry
 * @param {Language} language
 */
function headword({ text, lemmas: [{ headword, pos }] }, language) {
  const from = text && text !== headword ? `${pos}, from ${text}` : pos;
  const word = el("i", { lang: language.tag }, headword);
  return el("span", {}, word, " ", el("span", { class: "aside" }, from));
}

/**
 * @param {KnownEntry} entry
 * @param {() => unknown} onChange
 */
function homographs(entry, onChange) {
  const { lemmas, text } = entry;
  const option = (/** @type {Lemma} */ { headword, pos, gloss }) =>
    el("option", {}, `${headword} (${pos}) ${gloss}`);
  const onchange = () => {
    entry.lemmas = [...new Set([lemmas[list.selectedIndex], ...lemmas])];
    attempt(onChange);
  };
  const label = `Meaning of ${text}`;
  const list = el(
    "select",
    { onchange, "aria-label": label, "data-key": label },
    lemmas.map(option),
  );
  return list;
}
