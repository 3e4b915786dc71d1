// The standings over all rounds, the tournament's files, and the decisions that were kept.

/** @import { Decisions, Round } from "../platform/types.js" */
/** @import { ClassDesk } from "./records.js" */
import { loadRecord } from "../platform/data.js";
import { counted, el } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { csvSeparator, datedName, download, fileButton } from "../platform/files.js";
import { languages } from "../platform/tables.js";
import { spelling } from "../words/word-view.js";
import { decided } from "./challenge.js";
import { attempt, button, redraw, standingsTable } from "./parts.js";
import { doublesView, playersButton } from "./players.js";
import { isLive, requireRound } from "./rounds.js";
import { saveTournament } from "./saving.js";
import { tongueOf } from "./set-up.js";
import { openTournament, startAnew } from "./tournament-files.js";
import { keptFor, tournament } from "./tournament.js";
import { undoably } from "./undo.js";

/**
 * @param {HTMLElement} panel
 * @param {ClassDesk} desk
 */
export async function tournamentPanel(panel, desk) {
  const rounds = tournament.rounds.filter((round) => !isLive(round));
  const { teams, players } = rounds.length
    ? await ask("classroom.standings", { rounds })
    : { teams: [], players: [] };
  const tables = [
    standingsTable("Teams", teams, { rounds: true }),
    standingsTable("Players", players, { rounds: true }),
  ];
  const scrolling = { class: "scrolls", tabindex: 0, role: "region", "aria-label": "Standings" };
  const standings = el(
    "section",
    {},
    el("h2", {}, "Standings"),
    players.length ? el("div", scrolling, tables) : el("p", {}, "No round has been scored yet."),
    await doublesView(desk),
    players.length > 0 && el("div", { class: "row" }, playersButton(desk)),
  );
  const kept = (await Promise.all(languages.map((l) => keptLines(l, desk)))).flat();
  const beside = el(
    "section",
    {},
    el("h2", {}, "Files"),
    fileButtons(rounds, desk),
    tournament.rounds.length > 0 && [
      el("h2", {}, "Rounds"),
      el(
        "ul",
        { class: "ledger" },
        tournament.rounds.map((round, at) => roundLine(round, at, desk)),
      ),
    ],
    kept.length > 0 && [el("h2", {}, "Kept for later games"), el("ul", { class: "ledger" }, kept)],
  );
  redraw(panel, el("div", { class: "halves uneven" }, standings, beside));
}

/**
 * @param {Round[]} rounds Those that are over.
 * @param {ClassDesk} desk
 */
function fileButtons(rounds, desk) {
  const separator = csvSeparator();
  const said = el("span", { class: "aside", role: "status" });
  const csv = (/** @type {"standings" | "words"} */ what) => async () => {
    said.textContent = "Making the file…";
    const text = await ask("classroom.spreadsheet", { rounds, words: what === "words", separator });
    said.textContent = "";
    download(datedName(what, "csv"), text, "text/csv");
  };
  const disabled = !rounds.length;

  return el(
    "div",
    { class: "buttons" },
    button("Standings as CSV", csv("standings"), { disabled }),
    button("All words as CSV", csv("words"), { disabled }),
    button("Save tournament", saveTournament),
    fileButton("Open tournament", (file) => attempt(() => openTournament(file, desk))),
    button("New tournament", () => startAnew(desk), { disabled: !tournament.rounds.length }),
    said,
  );
}

/**
 * @param {Round} round
 * @param {number} at
 * @param {ClassDesk} desk
 */
function roundLine(round, at, desk) {
  const title = `Round ${at + 1}`;
  const remove = () =>
    undoably(desk, ({ rounds }) => {
      requireRound(at, round.board);
      rounds.splice(at, 1);
      return `${title} was deleted.`;
    });
  return el(
    "li",
    {},
    el(
      "span",
      {},
      button(title, () => desk.go("results", at), { class: "quiet" }),
      el(
        "span",
        { class: "aside" },
        `${tongueOf(round).name}, ${counted(round.sheets.length, "list")}`,
      ),
    ),
    button("×", remove, { class: "quiet cross", "aria-label": `Delete ${title}` }),
  );
}

/**
 * @param {import("../platform/types.js").Language} language
 * @param {ClassDesk} desk
 */
async function keptLines(language, desk) {
  const lang = language.code;
  /** @type {(kind: keyof Decisions, key: string, name: string, ...said: import("../platform/dom.js").Child[]) => HTMLElement} */
  const line = (kind, key, name, ...said) => {
    const forget = () =>
      undoably(desk, ({ kept }) => {
        kept[lang] = decided(keptFor(lang), kind, key, null);
        return `Your decision on ${name} is no longer kept.`;
      });
    const attributes = { class: "quiet", "aria-label": `Forget ${name}` };
    return el("li", {}, el("span", {}, said), button("Forget", forget, attributes));
  };
  const { rulings, glosses } = keptFor(lang);
  const glossed = Object.entries(glosses).map(async ([lemma, gloss]) => {
    const headword = (await loadRecord(lang, "lemmas", lemma))?.headword ?? lemma;
    return line(
      "glosses",
      lemma,
      headword,
      el("i", { lang: language.tag }, headword),
      ` ‘${gloss}’`,
    );
  });
  return [
    ...Object.entries(rulings).map(([word, ruling]) =>
      line("rulings", word, word, ...spelling(word, language), ` ${ruling}ed`),
    ),
    ...(await Promise.all(glossed)),
  ];
}
