// The controls for a board's set-up, and its summary.

/** @import { SoloSetUp } from "./records.js" */
import { minutes } from "../board/clock.js";
import { SIZES } from "../board/dice.js";
import { rulesForm, rulesInWords } from "../board/rules-form.js";
import { dropDown, tickBox } from "../platform/controls.js";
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
  const linked = { name: String(setUp.side), label: `${setUp.side} × ${setUp.side}` };
  const sizes = tables.dealt_sides.includes(setUp.side) ? SIZES : [...SIZES, linked];
  const size = dropDown("Size", sizes, linked.name, (side) => onChange({ side: +side }));
  // A link may hold a board of a size that cannot be dealt.
  size.select.options[SIZES.length]?.setAttribute("disabled", "");
  const explain = (/** @type {string} */ chosen) =>
    (level.help.textContent = tables.levels.find(({ name }) => name === chosen)?.help ?? "");
  const level = dropDown("Level", tables.levels, setUp.level, (chosen) => {
    explain(chosen);
    onChange({ level: chosen });
  });
  explain(setUp.level);
  level.field.classList.add("wide");
  const bonus = el(
    "div",
    { class: "wide" },
    tickBox("Bonus tiles", setUp.bonus, (bonus) => onChange({ bonus })),
    el(
      "p",
      { class: "aside" },
      "In place of the scoring table, each letter has a value, and long words earn extra. " +
        "2L and 3L multiply a letter, 2W and 3W a word.",
    ),
  );
  return rulesForm(languageIn(setUp), setUp.rules, (rules) => onChange({ rules }), {
    lead: [timeField(setUp.time, onChange), level.field],
    more: [size.field, bonus],
    isChanged: setUp.bonus || !isUsualSize(setUp),
  });
}

/**
 * “90 seconds · All words”, and whatever else is not as usual.
 * @param {SoloSetUp} setUp
 */
export function optionsSummary(setUp) {
  const { side, time, level, rules, bonus } = setUp;
  return [
    timeInWords(time),
    tables.levels.find(({ name }) => name === level)?.label,
    ...rulesInWords(languageIn(setUp), rules),
    !isUsualSize(setUp) && `${side} × ${side}`,
    bonus && "Bonus tiles",
  ]
    .filter(Boolean)
    .join(" · ");
}

/** @param {number | null} time */
function timeInWords(time) {
  return usualTime(time)?.label ?? minutes(time ?? 0);
}

/** @param {SoloSetUp} setUp */
function isUsualSize({ side }) {
  return side === tables.dealt_sides[0];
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
