// A sentence of a unit, whose every word tells its meaning at a tap.

/** @import { Example, ExampleWord, Language } from "../platform/types.js" */
import { el, fill } from "../platform/dom.js";
import { shown } from "../platform/tables.js";
import { openCard } from "../words/dialog.js";
import { parsesInFull } from "../words/inflection.js";

/**
 * @param {Example} sentence
 * @param {Language} language
 * @param {string[]} terms Those that may be named. A word's card has its whole parse.
 */
export function tappableSentence({ words, after }, language, terms) {
  const panel = el("p", { class: "word-help", role: "status" });
  const idle = () => fill(panel, el("span", { class: "aside" }, "Tap any word for its meaning."));
  const buttons = words.map((word) => {
    const attributes = { type: "button", "aria-pressed": "false" };
    const button = el("button", attributes, inScript(word.text, language));
    button.addEventListener("click", () => {
      const isOn = button.ariaPressed === "false";
      for (const each of buttons) each.ariaPressed = String(isOn && each === button);
      if (isOn) fill(panel, explained(word, language, terms));
      else idle();
    });
    return button;
  });
  // Punctuation is kept on the line of its word, which a button would otherwise part it from.
  const gaps = [...words.map(({ before }) => before), after];
  const line = buttons.flatMap((button, at) => {
    const opening = at === 0 ? gaps[0] : gaps[at].replace(/^\S*\s*/, "");
    const [closing] = gaps[at + 1].match(at === words.length - 1 ? /.*/s : /^\S*/) ?? [];
    return [el("span", {}, opening, button, closing), " "];
  });
  idle();
  return [el("p", { class: "example", lang: language.tag, translate: "no" }, line), panel];
}

/**
 * Runes are shown without their transliteration, but it is what a screen reader can say.
 * @param {string} text
 * @param {Language} language
 */
export function inScript(text, language) {
  const glyphs = shown(text, language);
  if (glyphs === text) return [text];
  return [el("span", { "aria-hidden": "true" }, glyphs), el("span", { class: "unseen" }, text)];
}

/** @param {Example} sentence */
export function printed({ words, after }) {
  return words.map(({ before, text }) => before + text).join("") + after;
}

/**
 * @param {ExampleWord} word
 * @param {Language} language
 * @param {string[]} terms
 */
function explained({ text, lemma, headword, gloss, parse }, language, terms) {
  const named = parse.split(" ").filter((term) => terms.includes(term));
  const form = named.length > 0 && parsesInFull([named.join(" ")], language);
  const cited = el("i", { lang: language.tag }, headword);
  const onclick = () => openCard({ language, lemma, form: { text, parses: parse ? [parse] : [] } });
  const attributes = { type: "button", class: "quiet", "aria-haspopup": "dialog", onclick };
  const card = lemma && el("button", attributes, cited);
  return [
    el("b", { lang: language.tag }, text),
    ` ‘${gloss}’`,
    el(
      "span",
      { class: "aside" },
      card ? [form ? `${form} of ` : "More about ", card] : ["a name", form && `, ${form}`],
    ),
  ];
}
