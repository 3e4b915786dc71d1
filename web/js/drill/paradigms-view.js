// The cells that a learner has practised, paradigm by paradigm.

/** @import { CellProgress, Language, ParadigmProgress } from "../platform/types.js" */
import { el } from "../platform/dom.js";
import { writeLink } from "../platform/link.js";
import { parsesInFull } from "../words/inflection.js";

/** @type {Record<CellProgress["state"], string>} */
const STATES = { known: "known", due: "due", learning: "being learned", new: "not yet practised" };

/**
 * @param {ParadigmProgress[]} paradigms
 * @param {Language} language
 * @param {string[]} unfolded The names of those whose cells are on show.
 */
export function paradigmsView(paradigms, language, unfolded) {
  const any = el("a", { href: `practice.html${writeLink({ language })}` }, "Choose a paradigm");
  if (paradigms.length === 0) return el("p", {}, "You have practised none yet. ", any);
  const rows = paradigms.map((each) => row(each, language, unfolded.includes(each.name)));
  return el("ul", { class: "paradigms-begun" }, rows);
}

/**
 * @param {ParadigmProgress} paradigm
 * @param {Language} language
 * @param {boolean} open
 */
function row({ name, title, cells }, language, open) {
  const tally = Object.entries(STATES).flatMap(([state, label]) => {
    const count = cells.filter((cell) => cell.state === state).length;
    return count ? `${count} ${label}` : [];
  });
  const strip = cells.map(({ state }) => el("i", { "data-state": state }));
  const lines = cells.map(({ parse, form, state }) =>
    el(
      "li",
      {},
      el("i", { "data-state": state }),
      el("b", { lang: language.tag }, form),
      ` ${parsesInFull([parse], language)}: ${STATES[state]}`,
    ),
  );
  const href = `practice.html${writeLink({ language, extra: { paradigm: name } })}`;
  return el(
    "li",
    {},
    el(
      "details",
      { open, "data-paradigm": name },
      el(
        "summary",
        {},
        title,
        el("span", { class: "strip" }, strip),
        el("small", {}, tally.join(", ")),
      ),
      el("ul", {}, lines),
    ),
    el("a", { href }, "Practise", el("span", { class: "unseen" }, ` ${title}`)),
  );
}
