// The form that sets up a class. Every change is saved at once.

/** @import { ClassDesk, ClassSetUp } from "./records.js" */
import { minutes } from "../board/clock.js";
import { SIZES } from "../board/dice.js";
import { rulesForm } from "../board/rules-form.js";
import { dropDown, field, languagePicker, segments } from "../platform/controls.js";
import { counted, el, fill } from "../platform/dom.js";
import { prepare } from "../platform/engine.js";
import { letteringSwitches } from "../platform/preferences.js";
import { tables } from "../platform/tables.js";
import { dealRound } from "./dealing.js";
import { attempt, button, copyButton, localLinkNotice, tickBox } from "./parts.js";
import * as setUps from "./set-up.js";
import { vocabularyOf } from "./week.js";

/** Among more sides than this, cancelling wipes out every word that the class has learnt. */
export const MOST_SIDES = 8;
const TEAM_SIZE = 6;
const TEAM_NAMES = ["Wolves", "Ravens", "Harts", "Boars", "Eagles", "Bears", "Otters", "Hawks"];
const SECONDS = [60, 90, 120, 180, 240, 300, 600];

/** What was typed and is no part of the set-up now, for as long as the page lasts. */
const aside = { board: "", teams: /** @type {string[]} */ ([]) };

/**
 * @param {HTMLElement} panel
 * @param {ClassDesk} desk
 */
export function setUpPanel(panel, desk) {
  const setUp = setUps.savedSetUp();
  prepare(setUp.language.code);
  const picker = languagePicker(setUp.language, (language) => {
    const { players, teams, cancel } = setUp;
    const sameClass = language.code in setUps.saved().links ? {} : { players, teams, cancel };
    setUps.saveSetUp({ ...setUps.savedSetUp(language), ...sameClass });
    setUpPanel(panel, desk);
    /** @type {HTMLElement} */ (panel.querySelector(":checked")).focus();
  });
  const board = el("input", {
    type: "text",
    maxlength: tables.limits.board_text,
    autocomplete: "off",
    value: aside.board,
    oninput: () => (aside.board = board.value),
  });
  const deal = el("button", { class: "primary" }, "Deal and project");
  const sheets = el("a", { class: "button", href: "worksheet.html" }, "Worksheets");
  const link = () => setUps.addressOf("class.html", setUps.setUpLink(setUp));

  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    [deal.disabled, deal.textContent] = [true, "Dealing…"];
    await attempt(async () => {
      if (await dealRound(desk, setUp, { board: board.value })) aside.board = "";
    });
    [deal.disabled, deal.textContent] = [false, "Deal and project"];
  }

  const own = field("Faces, row by row", board, "From a worksheet, say. Leave it empty to deal.");
  const game = [
    picker,
    gameFields(setUp),
    letteringSwitches(setUp.language),
    el("details", { open: aside.board !== "" }, el("summary", {}, "Your own board"), own),
  ];
  const people = [classFields(setUp), vocabularyFields(setUp, desk)];
  fill(
    panel,
    el(
      "form",
      { onsubmit },
      el(
        "div",
        { class: "halves" },
        el("section", {}, el("h2", {}, "The game"), game),
        el("section", {}, el("h2", {}, "The class"), people),
      ),
      el("div", { class: "row footing" }, deal, copyButton("Copy set-up link", link), sheets),
      localLinkNotice(),
    ),
  );
}

/**
 * @param {ClassSetUp} setUp
 * @param {Partial<ClassSetUp>} changes
 */
function update(setUp, changes) {
  setUps.saveSetUp(Object.assign(setUp, changes));
}

/** @param {ClassSetUp} setUp */
function gameFields(setUp) {
  const seconds = [...new Set([...SECONDS, setUp.time ?? SECONDS[0]])].sort((a, b) => a - b);
  const times = [
    ...seconds.map((time) => ({ name: String(time), label: minutes(time) })),
    { name: "", label: "Untimed" },
  ];
  const time = dropDown("Time", times, String(setUp.time ?? ""), (time) =>
    update(setUp, { time: Number(time) || null }),
  );
  const size = dropDown("Board", SIZES, String(setUp.side), (side) =>
    update(setUp, { side: Number(side) }),
  );
  return rulesForm(setUp.language, setUp.rules, (rules) => update(setUp, { rules }), {
    lead: [time.field],
    more: [size.field],
    isChanged: setUp.side !== tables.dealt_sides[0],
  });
}

/** @param {ClassSetUp} setUp */
function classFields(setUp) {
  const [choices, advice] = [el("div"), el("div", { role: "status" })];
  const players = el("input", {
    type: "number",
    min: 1,
    max: tables.limits.players,
    value: setUp.players || "",
    placeholder: "How many?",
    oninput() {
      if (players.validity.valid) update(setUp, { players: Number(players.value) });
      advise();
    },
  });
  const someTeams = () =>
    aside.teams.length
      ? aside.teams
      : TEAM_NAMES.slice(0, Math.max(2, Math.ceil(setUp.players / TEAM_SIZE)));

  /** @param {Partial<ClassSetUp>} changes */
  function choose(changes, focus = ":checked") {
    if (setUp.teams.length) aside.teams = setUp.teams;
    update(setUp, changes);
    draw();
    /** @type {HTMLElement} */ (choices.querySelector(focus)).focus();
  }

  function advise() {
    const crowded = setUp.cancel && !setUp.teams.length && setUp.players > MOST_SIDES;
    const warning = `Among ${setUp.players} players, cancelling would wipe out every word just taught.`;
    const offers = [
      button(`Play in ${someTeams().length} teams`, () => choose({ teams: someTeams() })),
      button("No cancelling", () => choose({ cancel: false }, "[type=checkbox]")),
    ];
    fill(advice, crowded && el("p", { class: "notice" }, el("span", {}, warning), offers));
  }

  function draw() {
    const sides = [
      { name: "alone", label: "Each alone" },
      { name: "teams", label: "In teams" },
    ];
    const teamed = setUp.teams.length > 0;
    const teams = namesInput(setUp.teams, (text) => update(setUp, { teams: setUps.teamsIn(text) }));
    const beginners = namesInput(setUps.saved().beginners, (text) =>
      setUps.save({ beginners: setUps.namesIn(text) }),
    );
    fill(
      choices,
      segments("Sides", sides, teamed ? "teams" : "alone", (side) =>
        choose({ teams: side === "teams" ? someTeams() : [] }),
      ),
      teamed && field("Team names", teams, "Each student picks one. A team pools its words."),
      tickBox("Cancel words that two sides found", setUp.cancel, (cancel) =>
        choose({ cancel }, "[type=checkbox]"),
      ),
      setUp.cancel && field("Beginners", beginners, "Names of those who keep their words anyway."),
    );
    advise();
  }

  draw();
  return el("div", {}, field("Players", players), advice, choices);
}

/**
 * @param {string[]} names
 * @param {(text: string) => void} onInput
 */
function namesInput(names, onInput) {
  const oninput = () => attempt(() => onInput(input.value));
  const input = el("input", {
    type: "text",
    maxlength: setUps.MAX_NAMES_TEXT,
    value: names.join(", "),
    oninput,
  });
  return input;
}

/**
 * @param {ClassSetUp} setUp
 * @param {ClassDesk} desk
 */
function vocabularyFields(setUp, desk) {
  const edit = (/** @type {string} */ label) =>
    button(label, () => desk.go("vocabulary"), { class: "quiet" });
  if (!setUp.list) return el("div", {}, edit("Add this week’s vocabulary"));
  const change = edit("Your list");
  attempt(async () => {
    const { title, known } = await vocabularyOf(setUp);
    change.textContent = [title, counted(known.length, "word")].filter(Boolean).join(", ");
  });
  const bonus = bonusList(setUp.bonus, (bonus) => update(setUp, { bonus }));
  const label = el("span", { class: "label" }, "This week’s vocabulary");
  return el("div", { class: "fields" }, el("div", { class: "field" }, label, change), bonus.field);
}

/**
 * @param {number} chosen
 * @param {(bonus: number) => void} onChange
 */
export function bonusList(chosen, onChange) {
  const choices = [...new Set([0, 1, 2, 3, 5, chosen])].map((points) => ({
    name: String(points),
    label: points ? `${counted(points, "point")} a word` : "None",
  }));
  return dropDown("Vocabulary bonus", choices, String(chosen), (name) => onChange(Number(name)));
}
