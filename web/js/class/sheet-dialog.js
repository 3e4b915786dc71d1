// Typing a list from paper, or correcting one.

/** @import { Round, Sheet } from "../platform/types.js" */
/** @import { ClassDesk } from "./records.js" */
import { dropDown, field, letterKeys } from "../platform/controls.js";
import { formDialog } from "../platform/dialogs.js";
import { el } from "../platform/dom.js";
import { ask } from "../platform/engine.js";
import { notify } from "../platform/notices.js";
import { tables } from "../platform/tables.js";
import { changeRound, entrants, requireRound, writeSheet } from "./rounds.js";
import { sameName, tongueOf } from "./set-up.js";
import { tournament } from "./tournament.js";
import { undoably } from "./undo.js";

const SKIPPED_SHOWN = 10;

/**
 * @param {ClassDesk} desk
 * @param {number} at
 * @param {Sheet | null} sheet Nothing for a new list.
 */
export function sheetDialog(desk, at, sheet) {
  const round = tournament.rounds[at];
  const before = sheet?.typed.join(" ") ?? "";
  const whose = el("p", { class: "aside", role: "status" });
  const name = el("input", {
    type: "text",
    required: true,
    maxlength: tables.limits.name,
    value: sheet?.name,
    oninput: () => (whose.textContent = namesakeOf(name.value.trim(), at)),
  });
  const team = teamField(round.terms.teams, sheet?.team ?? "", () => {});
  const words = el("textarea", { rows: 5, spellcheck: "false", autocapitalize: "none" }, before);

  /** @param {Round} present */
  function write(present) {
    requireRound(at, round.board);
    const text = words.value === before ? null : words.value;
    return writeSheet(present, sheet, { name: name.value, team: team.select.value, text });
  }

  const add = () => changeRound(at, write).then(() => desk.refresh());
  const correct = () =>
    undoably(desk, async ({ rounds }) => {
      rounds[at] = await write(rounds[at]);
      return `The list of ${sheet?.name} was corrected.`;
    });
  const help = `Spaces, commas or lines between words. A heading such as “Round 1:” is skipped. ${tongueOf(round).typing}`;
  const fields = [
    el("div", { class: "fields" }, field("Name", name), round.terms.teams.length > 0 && team.field),
    whose,
    field("Words", words, help),
    letterKeys(tongueOf(round), words),
  ];
  formDialog(sheet ? "Correct a list" : "A list from paper", fields, "Save list", async () => {
    await (sheet ? correct() : add());
    if (words.value !== before) await reportSkipped(name.value.trim(), words.value);
  });
}

/**
 * @param {string} name
 * @param {string} text
 */
async function reportSkipped(name, text) {
  const skipped = await ask("classroom.skipped", { text });
  if (!skipped.length) return;
  const lines = skipped.slice(0, SKIPPED_SHOWN).map((line) => `“${line}”`);
  if (skipped.length > SKIPPED_SHOWN) lines.push(`and ${skipped.length - SKIPPED_SHOWN} more`);
  notify(
    "class",
    `Left out of the list of ${name}, as a heading or a comment: ${lines.join(", ")}.`,
  );
}

/**
 * Paper cannot tell namesakes apart, so the instructor is told whose points a name adds to.
 * @param {string} name
 * @param {number} at
 */
function namesakeOf(name, at) {
  const known = entrants().findLast((other) => other.round !== at && sameName(other.name, name));
  if (!known) return "";
  return `This counts for the ${known.name} of round ${known.round + 1}. For another student, add an initial.`;
}

/**
 * @param {string[]} teams
 * @param {string} chosen
 * @param {(team: string) => void} onChange
 */
export function teamField(teams, chosen, onChange) {
  const choices = ["", ...teams].map((name) => ({ name, label: name || "None" }));
  return dropDown("Team", choices, chosen, onChange);
}
