// The controls for a language's rules. What they mean is the engine's business.

/** @import { Language, Rules } from "../platform/types.js" */
/** @import { Choice } from "../platform/controls.js" */
import { dropDown } from "../platform/controls.js";
import { el } from "../platform/dom.js";
import { tables } from "../platform/tables.js";

const LENGTHS = ["3", "4", "5", "6"];
/** Links may write a switch in any of the ways that the engine reads. */
const SWITCHED_ON = ["", "1", "true", "yes"];

/**
 * @param {Language} language
 * @param {Rules} initial
 * @param {(rules: Rules) => void} onChange Gets the rules that differ from the defaults.
 * @returns {HTMLElement}
 */
export function rulesForm(language, initial, onChange) {
  const rules = { ...initial };

  /**
   * @param {string} name
   * @param {string} label
   * @param {Choice[]} choices
   * @param {string} fallback
   */
  function control(name, label, choices, fallback) {
    const control = dropDown(label, choices, rules[name] ?? fallback, (value) => {
      if (value === fallback) delete rules[name];
      else rules[name] = value;
      refresh();
      onChange({ ...rules });
    });
    control.select.name = name;
    return control;
  }

  const mode = control("mode", "Mode", language.modes, language.default_mode);
  const options = language.options.map((option) => {
    if (option.default === "off" && SWITCHED_ON.includes(rules[option.name])) {
      rules[option.name] = "on";
    }
    return { option, ...control(option.name, option.label, option.choices, option.default) };
  });
  const lengths = [...new Set([...LENGTHS, rules["min-length"] ?? LENGTHS[0]])];
  const lengthChoices = lengths.map((name) => ({ name, label: `${name} letters` }));
  const shortest = control("min-length", "Minimum length", lengthChoices, LENGTHS[0]);
  const scoring = control("scoring", "Scoring", tables.scoring, tables.scoring[0].name);

  function refresh() {
    mode.help.textContent = language.modes.find((m) => m.name === mode.select.value)?.help ?? "";
    const table = tables.scoring.find(({ name }) => name === scoring.select.value);
    scoring.help.textContent = `${table?.points.slice(0, 7).join(", ")}…`;
    for (const { option, field, select, help } of options) {
      help.textContent = option.help;
      field.hidden = option.modes.length > 0 && !option.modes.includes(mode.select.value);
      if (!field.hidden) continue;
      delete rules[option.name];
      select.value = option.default;
    }
  }

  refresh();
  const wide = [mode, ...options].map(({ field }) => field);
  for (const field of wide) field.classList.add("wide");
  return el("div", { class: "fields" }, wide, shortest.field, scoring.field);
}
