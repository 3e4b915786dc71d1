// The runes page, whose drill is at `runes.html#drill`.

/** @import { Sitting } from "../drill/sitting.js" */
/** @import { LetterStanding } from "../platform/types.js" */
import { askDeck } from "../deck/deck.js";
import { partsOf } from "../deck/parts.js";
import { onStale } from "../deck/watching.js";
import { drillNav } from "../drill/navigation.js";
import { Stage } from "../drill/stage.js";
import { button } from "../platform/controls.js";
import { byId, counted, el, fill } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { shapesSwitch } from "../platform/preferences.js";
import { ignoreSlips } from "../platform/slips.js";
import { languageOf, languages } from "../platform/tables.js";
import { drillLetters, learnLetters } from "../practice/letters.js";
import { standingsView } from "../words/letter-standings.js";

const actions = byId("actions", HTMLElement);
const language = languageOf(byId("home", HTMLElement).dataset.lang) ?? languages[0];

const stage = new Stage(async () => {
  await refresh();
  if (document.activeElement === document.body) actions.querySelector("button")?.focus();
});

/** @returns {Sitting} The table of runes gives way to it, since it has the answers. */
function sit() {
  const onFinish = async (/** @type {HTMLElement} */ place) => {
    const standings = await askDeck("letters.standings", language.code, {}).catch(() => null);
    const done = button("Done", stage.leave);
    fill(place, el("div", { class: "row" }, standings && onward(standings), done));
  };
  return stage.open({ language, leaveLabel: "Back to the runes", onFinish });
}

/**
 * The button for what is due and what is new, if there is any.
 * @param {readonly LetterStanding[]} standings
 */
function onward(standings) {
  const due = standings.filter(({ is_due }) => is_due).length;
  const isBegun = standings.some(({ stage }) => stage !== "new");
  const isUnfinished = !isBegun || standings.some(({ is_asked }) => !is_asked);
  const learn = isBegun ? "Learn more runes" : "Learn the first runes";
  const review = `Review ${counted(due, "rune")}${isUnfinished ? ", then learn more" : ""}`;
  const start = () => learnLetters(sit());
  return (due > 0 || isUnfinished) && button(due ? review : learn, start, "primary");
}

/** @param {readonly LetterStanding[]} standings */
function draw(standings) {
  const all = button("Drill them all", () => drillLetters(sit(), language.alphabet));
  const hadFocus = actions.contains(document.activeElement);
  fill(byId("standings", HTMLElement), standingsView(standings, language));
  fill(actions, onward(standings), all);
  if (hadFocus) actions.querySelector("button")?.focus();
}

async function refresh() {
  // Without a deck there is nothing to ask Python, which need not start for a look at the table.
  if (partsOf(language.code).size === 0) return draw([]);
  try {
    draw(await askDeck("letters.standings", language.code, {}));
  } catch (error) {
    fill(byId("standings", HTMLElement), el("p", { class: "aside" }, messageOf(error)));
  }
}

ignoreSlips();
fill(byId("drills", HTMLElement), drillNav(language, "runes.html"));
fill(byId("lettering", HTMLElement), shapesSwitch(language));
refresh();
onStale(() => !stage.isOpen && refresh());
