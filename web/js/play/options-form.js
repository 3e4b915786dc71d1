// The controls for the next board.

/** @import { SoloSetUp } from "./records.js" */
import { minutes } from "../board/clock.js";
import { SIZES } from "../board/dice.js";
import { rulesForm } from "../board/rules-form.js";
import { dropDown } from "../platform/controls.js";
import { el } from "../platform/dom.js";
import { isTime, SHORTEST_TIME, writeTime } from "../platform/link.js";
import { tables } from "../platform/tables.js";
import { languageIn, SECONDS } from "./round.js";

const TIMES = [
  { name: "90", label: "90 seconds" },
  { name: "180", label: "3 minutes" },
  { name: writeTime(null), label: "Untimed" },
];
const OTHER = { name: "other", label: "Another length" };

/**
 * @param {SoloSetUp} setUp
 * @param {(change: Partial<SoloSetUp>) => void} onChange
 */
export function optionsForm(setUp, onChange) {
  const size = dropDown("Size", SIZES, String(setUp.side), (side) => onChange({ side: +side }));
  const explain = (/** @type {string} */ chosen) =>
    (level.help.textContent = tables.levels.find(({ name }) => name === chosen)?.help ?? "");
  const level = dropDown("Level", tables.levels, setUp.level, (chosen) => {
    explain(chosen);
    onChange({ level: chosen });
  });
  explain(setUp.level);
  level.field.classList.add("wide");
  const bonus = el("input", { type: "checkbox", checked: setUp.bonus });
  bonus.addEventListener("change", () => onChange({ bonus: bonus.checked }));
  return [
    el("div", { class: "fields" }, timeField(setUp.time, onChange), size.field, level.field),
    rulesForm(languageIn(setUp), setUp.rules, (rules) => onChange({ rules })),
    el("label", { class: "tick" }, bonus, "Bonus tiles"),
    el(
      "p",
      { class: "aside" },
      "In place of the scoring table, each letter has a value, and long words earn extra. " +
        "2L and 3L multiply a letter, 2W and 3W a word.",
    ),
  ];
}

/**
 * “4 × 4 · 90 seconds · All words”, and the mode if it is not the usual one.
 * @param {SoloSetUp} setUp
 */
export function optionsSummary(setUp) {
  const { side, time, level, rules, bonus } = setUp;
  return [
    `${side} × ${side}`,
    usualTime(time)?.label ?? minutes(time ?? 0),
    tables.levels.find(({ name }) => name === level)?.label,
    languageIn(setUp).modes.find(({ name }) => name === rules.mode)?.label,
    rules["min-length"] && `${rules["min-length"]} letters or more`,
    bonus && "Bonus tiles",
  ]
    .filter(Boolean)
    .join(" · ");
}

/**
 * @param {number | null} time
 * @param {(change: Partial<SoloSetUp>) => void} onChange
 */
function timeField(time, onChange) {
  const limits = { min: SHORTEST_TIME, max: SECONDS.longest };
  const seconds = el("input", { type: "number", ...limits, value: time ?? 300, required: true });
  const other = el("label", { class: "seconds", hidden: !!usualTime(time) }, seconds, " seconds");
  const takeSeconds = () => {
    const fits = isTime(seconds.valueAsNumber, SECONDS);
    help.textContent = fits ? "" : `Give a whole number from ${limits.min} to ${limits.max}.`;
    if (fits) onChange({ time: seconds.valueAsNumber });
  };
  const chosen = (usualTime(time) ?? OTHER).name;
  const { field, help } = dropDown("Time", [...TIMES, OTHER], chosen, (name) => {
    other.hidden = name !== OTHER.name;
    help.textContent = "";
    if (other.hidden) onChange({ time: Number(name) || null });
    else takeSeconds();
  });
  seconds.addEventListener("input", takeSeconds);
  help.role = "status";
  help.before(other);
  return field;
}

/** @param {number | null} time */
function usualTime(time) {
  return TIMES.find(({ name }) => name === writeTime(time));
}
