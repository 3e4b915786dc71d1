// The page of a language's sounds.

/** @import { Child } from "../platform/dom.js" */
/** @import { Language, Sound, SoundGroup, SoundGuide } from "../platform/types.js" */
import { followLanguage } from "../platform/page-language.js";
import { loadData } from "../platform/data.js";
import { byId, el, fill } from "../platform/dom.js";
import { dismiss, messageOf, notify } from "../platform/notices.js";
import { openCard } from "../words/dialog.js";
import { guideText, keyword, transcribed } from "../words/phonetics.js";

const place = byId("guide", HTMLElement);
/** @type {Language} */
let chosen;

followLanguage(show);

/** @param {Language} language */
async function show(language) {
  chosen = language;
  dismiss("sounds");
  try {
    const guide = await loadData(language.code, "sounds");
    if (language !== chosen) return;
    const lacking = el("p", {}, `There is no guide to the sounds of ${language.name} yet.`);
    fill(place, guide ? guideView(guide, language) : lacking);
  } catch (error) {
    fill(place);
    notify("sounds", messageOf(error));
  }
}

/**
 * @param {SoundGuide} guide
 * @param {Language} language
 * @returns {Child[]}
 */
function guideView(guide, language) {
  return [
    el("p", {}, guideText(guide.introduction, language.tag)),
    ...guide.groups.map((group) => groupView(group, language)),
    remarks("A few rules", guide.advice, language),
    remarks("Where scholars are unsure", guide.doubts, language),
  ];
}

/**
 * @param {SoundGroup} group
 * @param {Language} language
 */
function groupView({ title, note, sounds }, language) {
  const items = sounds.map((sound) => soundItem(sound, language));
  return el(
    "section",
    {},
    el("h2", {}, title),
    note && el("p", {}, guideText(note, language.tag)),
    el("ul", { class: "sounds" }, items),
  );
}

/**
 * @param {Sound} sound
 * @param {Language} language
 */
function soundItem(sound, language) {
  const { id, headword, gloss, ipa } = sound.example;
  const onclick = () => openCard({ language, lemma: id });
  const word = el("i", { lang: language.tag }, headword);
  const where = sound.where && el("div", { class: "aside" }, `${sound.where}:`);
  return el(
    "li",
    {},
    el(
      "div",
      { class: "spelt" },
      el("b", { lang: language.tag }, sound.spelt),
      " ",
      sound.runes && el("span", { class: "carved" }, sound.runes.replaceAll(" ", ", ")),
    ),
    transcribed(sound.ipa),
    el("div", { class: "keyword" }, where, keyword(sound)),
    el(
      "div",
      { class: "example" },
      el("button", { type: "button", class: "quiet", "aria-haspopup": "dialog", onclick }, word),
      el("span", { class: "aside" }, " ", transcribed(ipa), ` ‘${gloss.split(/[,;]/)[0]}’`),
    ),
  );
}

/**
 * @param {string} title
 * @param {[string, string][]} texts
 * @param {Language} language
 */
function remarks(title, texts, language) {
  const terms = texts.flatMap(([topic, text]) => [
    el("dt", {}, topic),
    el("dd", {}, guideText(text, language.tag)),
  ]);
  return el("section", {}, el("h2", {}, title), el("dl", { class: "terms" }, terms));
}
