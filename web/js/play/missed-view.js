// The words that a round missed: the few worth learning, and the rest folded away.

/** @import { FoundWord, Language, RoundReview } from "../platform/types.js" */
/** @import { Scene } from "../words/solutions-view.js" */
import { loadRecord } from "../platform/data.js";
import { counted, el, fill } from "../platform/dom.js";
import { formSense, withMarks } from "../words/inflected-form.js";
import { parsesInFull } from "../words/inflection.js";
import { solutionsView, wordButton, wordList } from "../words/solutions-view.js";
import { pointsView, spelling } from "../words/word-view.js";

/**
 * @param {RoundReview} review
 * @param {FoundWord[]} useful
 * @param {Scene} scene
 */
export function missedView({ words, groups }, useful, scene) {
  const shown = new Set(useful.map(({ word }) => word));
  const rest = words.filter(
    ({ word, standing }) => ["missed", "doubtful"].includes(standing) && !shown.has(word),
  );
  const beyond = words.filter(({ standing }) => standing === "beyond");
  const more = groups.missed - useful.length;
  const others = more
    ? `${useful.length ? "Also missed" : "Missed"}: ${counted(more, "word")}`
    : "";
  const title = `${counted(useful.length, "missed word")} worth learning`;
  const rows = useful.map((word) => usefulRow(word, scene));
  return [
    el(
      "section",
      { id: "missed" },
      groups.missed === 0 && el("h2", { class: "tally" }, "You missed nothing"),
      useful.length > 0 && [
        el("h2", { class: "tally" }, title),
        el("ul", { id: "useful", class: "entries" }, rows),
      ],
      rest.length > 0 &&
        el(
          "details",
          {},
          el("summary", {}, others || "Other spellings"),
          solutionsView(rest, scene, `${counted(groups.missed, "word")} missed in all`),
        ),
    ),
    beyond.length > 0 &&
      el(
        "details",
        { id: "beyond" },
        el("summary", {}, `Beyond this level: ${counted(groups.beyond, "word")}`),
        wordList(beyond, scene),
      ),
  ];
}

/**
 * “dest  dōn to do / dēst is its present 2nd singular”. The gloss is the headword's, so that leads.
 * @param {FoundWord} word
 * @param {Scene} scene
 */
function usefulRow(word, scene) {
  const { language } = scene;
  const { lemma, parses, normalised, points } = word;
  const isHeadword = lemma?.headword === (normalised ?? word.word);
  const headword = !isHeadword && el("i", { lang: language.tag }, lemma?.headword);
  const face = [
    ...spelling(normalised ?? word.word, language),
    " ",
    pointsView(points),
    normalised &&
      el("small", { class: "note" }, " on this board spelt ", spelling(word.word, language)),
  ];
  return el(
    "li",
    {},
    el("span", {}, wordButton(word, face, scene)),
    el(
      "span",
      {},
      el("span", { class: "gloss" }, headword, " ", lemma?.gloss),
      " ",
      parses.length > 0 && formLine(word, language),
    ),
  );
}

/**
 * It gains the form's marks and its own English when the lemma's record comes, if it does.
 * @param {FoundWord} word
 * @param {Language} language
 */
function formLine({ lemma, parses, normalised, key }, language) {
  const line = el("span", { class: "meaning" });
  const [taught, parse] = [normalised ?? key, parses.slice(0, 1)];
  const write = (/** @type {string} */ form, sense = "") =>
    fill(
      line,
      el("i", { lang: language.tag }, form),
      sense && ` ‘${sense}’`,
      ` is its ${parsesInFull(parse, language)}`,
    );
  write(taught);
  loadRecord(language.code, "lemmas", lemma?.id ?? "").then(
    (record) => record && write(withMarks(taught, record, language), formSense(parse, record)),
    () => {},
  );
  return line;
}
