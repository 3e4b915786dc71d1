// Typing a list from paper, or correcting one.

/** @import { Round } from "../platform/types.js" */
import { dropDown, letterKeys } from "../platform/controls.js";
import { el, fill } from "../platform/dom.js";
import { messageOf } from "../platform/notices.js";
import { tables } from "../platform/tables.js";
import { button, field, openDialog } from "./parts.js";
import { tongueOf } from "./set-up.js";

/**
 * @param {Round} round
 * @param {number | null} place
 * @param {(sheet: { name: string, team: string, text: string | null }) => Promise<void>} onSave
 */
export function sheetDialog(round, place, onSave) {
  const sheet = place === null ? { name: "", team: "", typed: [] } : round.sheets[place];
  const before = sheet.typed.join(" ");
  const name = el("input", {
    type: "text",
    required: true,
    maxlength: tables.limits.name,
    value: sheet.name,
  });
  const team = teamField(round.terms.teams, sheet.team, () => {});
  const words = el("textarea", { rows: 5, spellcheck: "false", autocapitalize: "none" }, before);
  const fault = el("div", { role: "alert" });

  async function onsubmit(/** @type {Event} */ event) {
    event.preventDefault();
    try {
      const text = words.value === before ? null : words.value;
      await onSave({ name: name.value, team: team.select.value, text });
      dialog.close();
    } catch (error) {
      fill(fault, el("p", { class: "notice" }, messageOf(error)));
    }
  }

  const title = place === null ? "A list from paper" : "Correct a list";
  const help = `Spaces, commas or lines between words. ${tongueOf(round).typing}`;
  const buttons = [
    el("button", { class: "primary" }, "Save list"),
    button("Cancel", () => dialog.close()),
  ];
  const form = el(
    "form",
    { onsubmit },
    el("div", { class: "fields" }, field("Name", name), round.terms.teams.length > 0 && team.field),
    field("Words", words, help),
    letterKeys(tongueOf(round), words),
    fault,
    el("div", { class: "row" }, buttons),
  );
  const dialog = openDialog(title, el("h2", {}, title), form);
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
