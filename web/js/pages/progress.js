// The Progress page: charts, the words of the deck, and files to keep.

/** @import { Course, DeckProgress } from "../platform/types.js" */
import { askDeck, tidy } from "../deck/deck.js";
import { onStale } from "../deck/watching.js";
import { chartView } from "../drill/charts.js";
import { DeckView } from "../drill/deck-view.js";
import { drawFiles, offerFiles } from "../drill/files-view.js";
import { courseIfAny, lessonsView } from "../drill/lessons.js";
import { drillNav } from "../drill/navigation.js";
import { followLanguage } from "../platform/page-language.js";
import { paradigmsView } from "../drill/paradigms-view.js";
import { showRisks } from "../drill/risks.js";
import { fadedLine } from "../drill/today.js";
import { loadData } from "../platform/data.js";
import { byId, counted, el, fill } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { messageOf, notify } from "../platform/notices.js";
import { ignoreSlips } from "../platform/slips.js";
import { languages } from "../platform/tables.js";
import { standingsView } from "../words/letter-standings.js";

const DAY = 86_400_000;
const dates = new Intl.DateTimeFormat("en-GB", { day: "numeric", month: "short", timeZone: "UTC" });

const outline = byId("outline", HTMLElement);
const charts = byId("charts", HTMLElement);
const counting = byId("counting", HTMLElement);
const studies = byId("studies", HTMLElement);

let language = languages[0];
/** @type {DeckView} */
let deck;
let latest = 0;

async function refresh() {
  const [turn, lang] = [++latest, language.code];
  drawFiles();
  try {
    await tidy(lang);
    const progress = await askDeck("drill_deck.progress", lang, {});
    const { running_words: runningWords } = await loadData(lang, "decks");
    const course = await courseIfAny(language);
    if (turn !== latest) return;
    drawOutline(progress);
    fill(charts, hasCards(progress) && chartsOf(progress, runningWords));
    counting.hidden = !hasCards(progress);
    drawStudies(progress, course);
    byId("words", HTMLElement).hidden = progress.words.length === 0;
    deck.show(progress.words);
    await showRisks(lang, refresh);
  } catch (error) {
    complain(error);
  }
}

/** @param {unknown} error */
function complain(error) {
  notify("progress", messageOf(error));
}

/** @param {DeckProgress} progress */
function hasCards({ words, paradigms, letters }) {
  const isMet = letters.some(({ stage }) => stage !== "new");
  return words.length + paradigms.length > 0 || isMet;
}

/**
 * @param {DeckProgress} progress
 * @param {Course | null} course
 */
function drawStudies({ paradigms, letters, lessons }, course) {
  const open = [...studies.querySelectorAll("details[open][data-paradigm]")];
  const unfolded = open.map((details) => details.getAttribute("data-paradigm") ?? "");
  const href = language.primer && `${language.primer.page}#drill`;
  const practise = href && el("p", {}, el("a", { href }, "Practise the runes"));
  const sections = {
    paradigms: [paradigmsView(paradigms, language, unfolded)],
    letters: letters.length > 0 && [standingsView(letters, language), practise].flat(),
    lessons: course && lessonsView(course, lessons, language, (day) => dates.format(day * DAY)),
  };
  for (const [id, contents] of Object.entries(sections)) {
    fill(byId(id, HTMLElement), contents);
    byId(id, HTMLElement).closest("section")?.toggleAttribute("hidden", !contents);
  }
  studies.hidden = false;
}

/** @param {DeckProgress} progress */
function drawOutline(progress) {
  const { history, days_running: run, words } = progress;
  const [weekAgo, today] = [history.at(-8) ?? history[0], history[history.length - 1]];
  const gain = today.known - weekAgo.known;
  const link = hasCards(progress) ? "Go to your drill" : "Choose a starter deck";
  fill(
    outline,
    words.length === 0 &&
      `Your ${language.name} deck ${hasCards(progress) ? "has no words yet" : "is empty"}. `,
    gain > 0 && `You know ${counted(gain, "more word")} than a week ago. `,
    fadedLine(progress.faded),
    run > 1 && `You have drilled ${run} days running. `,
    el("a", { href: `drill.html${writeLink({ language })}` }, link),
  );
}

/**
 * @param {DeckProgress} progress
 * @param {number} runningWords
 */
function chartsOf({ history, forecast }, runningWords) {
  const today = history[history.length - 1];
  const label = (/** @type {number} */ day) =>
    day === today.day ? "Today" : dates.format(day * DAY);
  const percent = (/** @type {number} */ words) => Math.round((1000 * words) / runningWords) / 10;
  return [
    chartView({
      figure: today.known.toLocaleString("en"),
      title: today.known === 1 ? "word known" : "words known",
      subject: "the words known",
      kind: "line",
      points: history.map(({ day, known }) => ({ label: label(day), value: known })),
    }),
    chartView({
      figure: `${percent(today.occurrences)}%`,
      title: "of the texts’ words recognised",
      subject: "the share recognised",
      kind: "line",
      unit: "%",
      points: history.map((past) => ({ label: label(past.day), value: percent(past.occurrences) })),
    }),
    chartView({
      figure: forecast[0].toLocaleString("en"),
      title: forecast[0] === 1 ? "review due" : "reviews due",
      subject: "the reviews to come",
      kind: "bars",
      points: forecast.map((value, ahead) => ({ label: label(today.day + ahead), value })),
    }),
  ];
}

offerFiles(() => language, refresh);
followLanguage((chosen) => {
  language = chosen;
  fill(outline, "Opening your deck…");
  fill(charts);
  counting.hidden = studies.hidden = true;
  fill(byId("sub-nav", HTMLElement), drillNav(language, "progress.html"));
  deck = new DeckView(byId("deck", HTMLElement), language, {
    choose: (lemma, choice) =>
      askDeck("drill_deck.choose", chosen.code, { lemma, choice }).then(refresh, complain),
    search: (query) => askDeck("drill_deck.search", chosen.code, { query }).catch(complain),
  });
  refresh();
});
onStale(refresh);
ignoreSlips();
