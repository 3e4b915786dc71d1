// The runes page, whose drill is at `runes.html#drill`.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { LetterStanding } from "../platform/types.js" */
import { askDeck } from "../deck/deck.js";
import { partsOf } from "../deck/parts.js";
import { onStale } from "../deck/watching.js";
import { drillNav } from "../drill/navigation.js";
import { byId, counted, el, fill } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { shapesSwitch } from "../platform/preferences.js";
import { ignoreSlips } from "../platform/slips.js";
import { step } from "../platform/steps.js";
import { languageOf, languages } from "../platform/tables.js";
import { drillLetters, learnLetters } from "../practice/letters.js";
import { standingsView } from "../words/letter-standings.js";

const home = byId("home", HTMLElement);
const stage = byId("sitting", HTMLElement);
const actions = byId("actions", HTMLElement);
const language = languageOf(home.dataset.lang) ?? languages[0];

/** @type {(() => void) | null} Takes the open sitting out of the history. */
let leaveStep = null;

/** @type {Sitting} */
const sitting = {
  element: stage,
  language,
  leaveLabel: "Back to the runes",
  onLeave: leave,
  async onFinish(place) {
    const done = el("button", { type: "button", onclick: leave }, "Done");
    const standings = await askDeck("letters.standings", language.code, {}).catch(() => null);
    fill(place, el("div", { class: "row" }, standings && onward(standings), done));
  },
};

/** @param {() => unknown} drill The table of runes gives way to it, since it has the answers. */
function sit(drill) {
  leaveStep ??= step(close);
  [home.hidden, stage.hidden] = [true, false];
  scrollTo(0, 0);
  drill();
}

function leave() {
  leaveStep?.();
  close();
}

async function close() {
  leaveStep = null;
  fill(stage);
  [home.hidden, stage.hidden] = [false, true];
  await refresh();
  if (document.activeElement === document.body) actions.querySelector("button")?.focus();
}

/**
 * The button for what is due and what is new, if there is any.
 * @param {readonly LetterStanding[]} standings
 */
function onward(standings) {
  const due = standings.filter((each) => each.due > 0).length;
  const isBegun = standings.some(({ read }) => read !== "new");
  const isUnfinished = standings.some(({ read, write }) => [read, write].includes("new"));
  const learn = isBegun ? "Learn more runes" : "Learn the first runes";
  const review = `Review ${counted(due, "rune")}${isUnfinished ? ", then learn more" : ""}`;
  const onclick = () => sit(() => learnLetters(sitting));
  const attributes = { type: "button", class: "primary", onclick };
  return (due > 0 || isUnfinished) && el("button", attributes, due ? review : learn);
}

/** @param {readonly LetterStanding[]} standings */
function draw(standings) {
  const onclick = () => sit(() => drillLetters(sitting, language.alphabet));
  const hadFocus = actions.contains(document.activeElement);
  fill(byId("standings", HTMLElement), standingsView(standings, language));
  fill(actions, onward(standings), el("button", { type: "button", onclick }, "Drill all sixteen"));
  if (hadFocus) actions.querySelector("button")?.focus();
}

async function refresh() {
  try {
    draw(await askDeck("letters.standings", language.code, {}));
  } catch (error) {
    fill(byId("standings", HTMLElement), el("p", { class: "aside" }, messageOf(error)));
  }
}

ignoreSlips();
fill(byId("drills", HTMLElement), drillNav(language, "runes.html"));
fill(byId("lettering", HTMLElement), shapesSwitch(language));
// Without a deck there is nothing to ask Python, which need not start for a look at the table.
const hasDeck = () => partsOf(language.code).size > 0;
if (hasDeck()) refresh();
else draw([...language.alphabet].map((letter) => ({ letter, read: "new", write: "new", due: 0 })));
onStale(() => !home.hidden && hasDeck() && refresh());
