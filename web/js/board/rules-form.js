// The controls for a language's rules. What they mean is the engine's business.

/** @import { Language, Offer, Rules, Setting } from "../platform/types.js" */
import { dropDown } from "../platform/controls.js";
import { el } from "../platform/dom.js";
import { tables } from "../platform/tables.js";

/**
 * @param {Language} language
 * @param {Rules} initial
 * @param {(rules: Rules) => void} onChange Gets the rules that differ from the defaults.
 * @returns {HTMLElement}
 */
export function rulesForm(language, initial, onChange) {
  const rules = { ...initial };

  /** @param {Pick<Setting, "name" | "label" | "offers" | "default">} rule */
  function control({ name, label, offers, default: usual }) {
    const control = dropDown(label, offers, rules[name] ?? usual, (value) => {
      if (value === usual) delete rules[name];
      else rules[name] = value;
      refresh();
      onChange({ ...rules });
    });
    control.select.name = name;
    return { ...control, offers };
  }

  const modes = { offers: language.modes, default: language.default_mode };
  const mode = control({ ...tables.settings.mode, ...modes });
  const options = language.options.map((option) => {
    const switched = option.is_switch && tables.switch_words[rules[option.name]];
    if (switched) rules[option.name] = switched;
    return { option, ...control(option) };
  });
  const common = Object.values(tables.settings)
    .filter(({ offers }) => offers.length > 0)
    .map((setting) => control({ ...setting, offers: offersWith(setting, rules[setting.name]) }));

  function refresh() {
    for (const { offers, select, help } of [mode, ...common]) {
      help.textContent = offers.find(({ name }) => name === select.value)?.help ?? "";
    }
    for (const { option, field, select, help } of options) {
      help.textContent = option.help;
      field.hidden = option.modes.length > 0 && !option.modes.includes(mode.select.value);
      if (!field.hidden) continue;
      delete rules[option.name];
      select.value = option.default;
    }
  }

  refresh();
  for (const { field } of [mode, ...options]) field.classList.add("wide");
  const fields = [mode, ...options, ...common].map(({ field }) => field);
  return el("div", { class: "fields" }, fields);
}

/**
 * A link may give a length that the form does not offer.
 * @param {Setting} setting
 * @param {string | undefined} given
 * @returns {Offer[]}
 */
function offersWith({ kind, offers }, given) {
  if (kind !== "letters" || !given || offers.some(({ name }) => name === given)) return offers;
  return [...offers, { name: given, label: `${given} letters`, help: "" }];
}
