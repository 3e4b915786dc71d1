// Adding teams to a round that has been dealt, and renaming them.

/** @import { ClassDesk, ClassSetUp } from "./records.js" */
import { field } from "../platform/controls.js";
import { formDialog } from "../platform/dialogs.js";
import { el } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { tables } from "../platform/tables.js";
import { requireRound } from "./rounds.js";
import {
  MAX_NAMES_TEXT,
  namesIn,
  sameName,
  save,
  saved,
  savedSetUp,
  setUpLink,
  setUpsIn,
  tongueOf,
} from "./set-up.js";
import { tournament } from "./tournament.js";
import { undoably } from "./undo.js";

/**
 * @param {ClassDesk} desk
 * @param {number} at
 */
export function teamsDialog(desk, at) {
  const round = tournament.rounds[at];
  const old = round.terms.teams;
  const inputs = old.map((value) =>
    el("input", { type: "text", required: true, maxlength: tables.limits.name, value }),
  );
  const added = el("input", { type: "text", maxlength: MAX_NAMES_TEXT });
  const fields = [
    el(
      "div",
      { class: "fields" },
      inputs.map((input, place) => field(`Team ${place + 1}`, input)),
    ),
    old.length > 0 &&
      el("p", { class: "aside" }, "A team that you rename keeps its points from every round."),
    field("New teams", added, "Names between commas. Then choose each player’s team in the list."),
  ];
  formDialog("Teams", fields, "Save teams", () =>
    undoably(desk, async (all) => {
      requireRound(at, round.board);
      if (inputs.some(({ value }) => namesIn(value).length > 1)) {
        throw new Error("A team’s name cannot have a comma or a semicolon.");
      }
      const names = [
        ...inputs.map(({ value }) => namesIn(value).join("")),
        ...namesIn(added.value),
      ];
      all.rounds = await ask("class_players.set_teams", { rounds: all.rounds, at, names });
      const { teams } = all.rounds[at].terms;
      const grown = at === all.rounds.length - 1 && teams.length > old.length;
      carryOver(savedSetUp(tongueOf(round)), old, teams, grown);
      return `The teams of round ${at + 1} are ${teams.join(", ") || "none"}.`;
    }),
  );
}

/**
 * Later rounds follow, in every language, or a team would come back under its old name.
 * @param {ClassSetUp} own That of the round's language.
 * @param {string[]} old
 * @param {string[]} teams
 * @param {boolean} grown Whether teams were added to the latest round.
 */
function carryOver(own, old, teams, grown) {
  const links = [...setUpsIn(saved()), own].map((setUp) => {
    const renamed = setUp.teams.map((t) => teams[old.findIndex((was) => sameName(was, t))] ?? t);
    const follows = grown && String(setUp.teams) === String(own.teams);
    return [setUp.language.code, setUpLink({ ...setUp, teams: follows ? teams : renamed })];
  });
  save({ links: Object.fromEntries(links) });
}
